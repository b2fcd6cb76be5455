import { useLayoutEffect, useRef, type ReactNode } from 'react'
import type { GraphChoices } from '../../../experiment/analysis/analysis'
import { plotChoices } from '../../../experiment/analysis/edits'
import { analysed, inSentences } from '../../charts/analysis/analysed'
import type { Drawing } from '../../charts/drawing'
import type { Plot } from '../../charts/plotsOnShow'
import { printPlot } from '../../charts/printPlot'
import { useDigits, useExperiment } from '../../ui/useWorkspace'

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
  /** By default, those that the document keeps under its label. */
  choices?: GraphChoices
  width?: number
  height?: number
}

const RESIDUALS_HEIGHT = 90

/** With its fit and that fit's residuals, the user's curve, and the axes that were chosen. */
export function PlotFigure({ plot, choices, width = PAGE_WIDTH, height = 170 }: PlotProps) {
  const kept = useExperiment((experiment) => plotChoices(experiment, plot.label))
  const result = analysed(plot, choices ?? kept, useDigits())
  const { drawing, fit } = result
  const print = (label: string, drawing: Drawing, height: number) =>
    printPlot({ label, drawing }, { width, height, density: DENSITY })
  const across = plot.label.split(' against ').at(-1)
  return (
    <>
      <Figure picture={print(plot.label, drawing, height)}>
        {plot.label}. {plot.remark} {inSentences(result) && <strong>{inSentences(result)}</strong>}
      </Figure>
      {fit && (
        <Figure picture={print(`Residual against ${across}`, fit.residuals, RESIDUALS_HEIGHT)}>
          Residuals: each point less the fit. Errors of a fit are one standard error.
        </Figure>
      )}
    </>
  )
}
