import { useEffect, useRef, useState, type ReactNode } from 'react'
import { useStore, useWorkspace } from '../ui/useWorkspace'
import type { Plot } from './plotsOnShow'
import { LineChart } from './lineChart'
import { usePlotPointer, type PlotActions } from './usePlotPointer'
import './LinePlot.css'

interface Props extends Plot, PlotActions {
  /** Laid over the area between the axes, so that they can move without the chart being redrawn. */
  children?: ReactNode
}

export function LinePlot({ label, drawing, remark, onPick, onZoom, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null)
  const overlay = useRef<HTMLDivElement>(null)
  const chart = useRef<LineChart>(null)
  const { ink } = useStore(useWorkspace().app.theme)
  const [firstDrawing] = useState(drawing)

  useEffect(() => {
    const made = new LineChart(canvas.current!, firstDrawing, ink, {
      onZoom,
      onLayout({ left, top, width, height }) {
        const box = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }
        if (overlay.current) Object.assign(overlay.current.style, box)
      }
    })
    chart.current = made
    return () => made.destroy()
  }, [firstDrawing, ink, onZoom])

  useEffect(() => chart.current!.draw(drawing), [drawing, ink, onZoom])

  useEffect(() => void Object.assign(canvas.current!, { plot: { label, drawing, remark } }))

  const events = usePlotPointer(drawing.x, () => overlay.current!.getBoundingClientRect(), { onPick, onZoom })

  return (
    <div className="line-plot" data-picks={onPick ? true : undefined}>
      <canvas ref={canvas} role="img" aria-label={label} {...events} />
      <div ref={overlay} className="line-plot-area">
        {children}
      </div>
    </div>
  )
}
