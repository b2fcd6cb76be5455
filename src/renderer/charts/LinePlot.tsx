import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react'
import type { Range } from '../numbers/axes'
import { useStore, useWorkspace } from '../ui/useWorkspace'
import type { Plot } from './plotsOnShow'
import { LineChart } from './lineChart'
import './LinePlot.css'

interface Props extends Plot {
  /** Called with the x under the pointer, on a press and through a drag. */
  onPick?(x: number): void
  /** Called as the wheel, a pinch or a drag with Shift changes the part shown. Must keep its identity. */
  onZoom?(x: Range): void
  /** Laid over the area between the axes, so that they can move without the chart being redrawn. */
  children?: ReactNode
}

/** In pixels. */
const FINGER_SLACK = 10

export function LinePlot({ label, drawing, remark, onPick, onZoom, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null)
  const overlay = useRef<HTMLDivElement>(null)
  const chart = useRef<LineChart>(null)
  const picking = useRef(false)
  /** Where a finger came down, until it is clear that it does not begin a pinch. */
  const unsureAt = useRef<number>(undefined)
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

  function pick({ clientX }: PointerEvent) {
    const { left, width } = overlay.current!.getBoundingClientRect()
    const { min, max } = drawing.x
    onPick?.(min + Math.min(Math.max((clientX - left) / width, 0), 1) * (max - min))
  }

  return (
    <div className="line-plot" data-picks={onPick ? true : undefined}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
        onPointerDown={(event) => {
          // Shift pans, and a second finger pinches.
          picking.current = event.button === 0 && event.isPrimary && !event.shiftKey
          if (!picking.current) return
          event.currentTarget.setPointerCapture(event.pointerId)
          // A finger may be the first of two, so it picks only once it lifts or has clearly moved.
          unsureAt.current = event.pointerType === 'touch' ? event.clientX : undefined
          if (unsureAt.current === undefined) pick(event)
        }}
        onPointerMove={(event) => {
          if (Math.abs(event.clientX - (unsureAt.current ?? Infinity)) > FINGER_SLACK)
            unsureAt.current = undefined
          if (picking.current && unsureAt.current === undefined) pick(event)
        }}
        onPointerUp={(event) => picking.current && unsureAt.current !== undefined && pick(event)}
        onLostPointerCapture={() => (picking.current = false)}
      />
      <div ref={overlay} className="line-plot-area">
        {children}
      </div>
    </div>
  )
}
