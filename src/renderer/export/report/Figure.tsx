import { useLayoutEffect, useRef, type ReactNode } from 'react'
import type { Plot } from '../../charts/plotsOnShow'
import { printPlot } from '../../charts/printPlot'

/** The width of a page's text, in pixels of the layout. Pictures are laid out for it, or for a share of it. */
export const PAGE_WIDTH = 680
/** About 290 dots an inch. */
export const DENSITY = 3

export function Figure({ picture, children }: { picture: OffscreenCanvas; children?: ReactNode }) {
  const canvas = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => canvas.current!.getContext('2d')!.drawImage(picture, 0, 0), [picture])
  return (
    <figure>
      <canvas ref={canvas} width={picture.width} height={picture.height} />
      {children && <figcaption>{children}</figcaption>}
    </figure>
  )
}

interface PlotProps {
  plot: Plot
  width?: number
  height?: number
}

export const PlotFigure = ({ plot, width = PAGE_WIDTH, height = 170 }: PlotProps) => (
  <Figure picture={printPlot(plot, { width, height, density: DENSITY })}>
    {plot.label}. {plot.remark}
  </Figure>
)
