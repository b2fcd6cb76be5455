import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react'
import { TimeChart, type Drawing } from './timeChart'
import './TimePlot.css'

interface Props {
  label: string
  drawing: Drawing
  /** Called with the time under the pointer, on a press and through a drag. */
  onPick(time: number): void
  /** Laid over the area between the axes, so that they can move without the chart being redrawn. */
  children: ReactNode
}

export function TimePlot({ label, drawing, onPick, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null)
  const overlay = useRef<HTMLDivElement>(null)
  const chart = useRef<TimeChart>(null)
  const [firstDrawing] = useState(drawing)

  useEffect(() => {
    const made = new TimeChart(canvas.current!, firstDrawing, ({ left, top, width, height }) => {
      const box = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }
      if (overlay.current) Object.assign(overlay.current.style, box)
    })
    chart.current = made
    return () => made.destroy()
  }, [firstDrawing])

  useEffect(() => chart.current!.draw(drawing), [drawing])

  function pick({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect()
    onPick(Math.min(Math.max((clientX - left) / width, 0), 1) * drawing.time.ticks.at(-1)!)
  }

  return (
    <div className="time-plot">
      <canvas ref={canvas} role="img" aria-label={label} />
      <div
        ref={overlay}
        className="time-plot-area"
        onPointerDown={(event) => {
          if (event.button !== 0) return
          event.currentTarget.setPointerCapture(event.pointerId)
          pick(event)
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && pick(event)}
      >
        {children}
      </div>
    </div>
  )
}
