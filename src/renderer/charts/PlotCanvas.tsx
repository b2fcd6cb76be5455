import { useEffect, useRef, useState, type DOMAttributes, type ReactNode, type RefObject } from 'react'
import type { Range } from '../numbers/axes'
import { useStore, useWorkspace } from '../ui/useWorkspace'
import { LineChart } from './lineChart'
import type { Plot } from './plotsOnShow'

interface Props {
  plot: Plot
  /** Is given the element that lies over the area between the axes. */
  area: RefObject<HTMLDivElement | null>
  events: DOMAttributes<HTMLElement>
  onZoom?(x: Range): void
  /** They lie in that area, so that they can move without the chart being redrawn. */
  children?: ReactNode
}

export function PlotCanvas({ plot, area, events, onZoom, children }: Props) {
  const { label, drawing } = plot
  const canvas = useRef<HTMLCanvasElement>(null)
  const chart = useRef<LineChart>(null)
  const { ink } = useStore(useWorkspace().app.theme)
  const [firstDrawing] = useState(drawing)

  useEffect(() => {
    const made = new LineChart(canvas.current!, firstDrawing, ink, {
      onZoom,
      onLayout({ left, top, width, height }) {
        const box = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }
        if (area.current) Object.assign(area.current.style, box)
      }
    })
    chart.current = made
    return () => made.destroy()
  }, [firstDrawing, ink, onZoom, area])

  useEffect(() => chart.current!.draw(drawing), [drawing, ink, onZoom])

  useEffect(() => void Object.assign(canvas.current!, { plot }))

  return (
    <div className="line-plot">
      <canvas ref={canvas} role="img" aria-label={label} {...events} />
      <div ref={area} className="line-plot-area">
        {children}
      </div>
    </div>
  )
}
