import { useState, type DOMAttributes, type PointerEvent, type RefObject } from 'react'
import { createPortal } from 'react-dom'
import { largestSize } from '../../../experiment/collections'
import { capitalised } from '../../../experiment/wording'
import { withError } from '../../numbers/withError'
import { useDigits } from '../../ui/useWorkspace'
import type { Drawing } from '../drawing'
import { LegendKey } from '../LegendKey'
import { inUnit, plainUnit } from './axisUnits'
import { readSpot, scaleOf, type Spot } from './readings'

interface Pointed {
  readonly spot: Spot
  /** In the window. */
  readonly x: number
  readonly y: number
}

/** In pixels: how far outside the axes a pointer still reads a plot, and the card's distance from it. */
const [MARGIN, GAP] = [6, 14]
const MOST_LINES = 10

/** The values under the pointer, or where a finger last tapped. `events` go round the plot, and `hover` in its area. */
export function useHover(label: string, drawing: Drawing, area: RefObject<HTMLElement | null>) {
  const [pointed, point] = useState<Pointed>()
  function follow({ clientX: x, clientY: y, target, buttons, type }: PointerEvent): void {
    const { left, right, top, bottom, width, height } = area.current!.getBoundingClientRect()
    const isOver =
      Math.max(left - x, x - right, top - y, y - bottom) < MARGIN && target instanceof HTMLCanvasElement
    const isDragging = buttons !== 0 && type === 'pointermove'
    const across = Math.min(Math.max((x - left) / width, 0), 1)
    point(isOver && !isDragging ? { spot: [across, (bottom - y) / height], x, y } : undefined)
  }
  const events: DOMAttributes<HTMLElement> = {
    onPointerMove: follow,
    onPointerDown: follow,
    onPointerLeave({ pointerType }) {
      // A finger hides what it points at, so the values stay until the next touch.
      if (pointerType === 'touch')
        addEventListener('pointerdown', () => point(undefined), { capture: true, once: true })
      else point(undefined)
    }
  }
  return { events, hover: pointed && <Hover {...{ label, drawing, pointed }} /> }
}

function Hover({ label, drawing, pointed }: { label: string; drawing: Drawing; pointed: Pointed }) {
  const digits = useDigits()
  const { x, xError, values } = readSpot(drawing, pointed.spot)
  if (values.length === 0) return null
  function write(axis: 'x' | 'y', value: number, error?: number): string {
    const { unit, size } = plainUnit(drawing[axis])
    const scale = drawing[axis === 'x' ? 'logX' : 'logY']
      ? 0
      : largestSize([drawing[axis].min, drawing[axis].max]) / size
    return inUnit(
      withError(digits, { value: value / size, error: error ? error / size : undefined }, scale),
      unit
    )
  }
  const [isLeft, isHigh] = [pointed.x < innerWidth / 2, pointed.y < innerHeight / 3]
  const place = {
    ...(isLeft ? { left: pointed.x + GAP } : { right: innerWidth - pointed.x + GAP }),
    ...(isHigh ? { top: pointed.y + GAP } : { bottom: innerHeight - pointed.y + GAP })
  }
  const card = (
    <table className="plot-values" aria-label="Values" style={place}>
      <tbody>
        <tr>
          <th>{capitalised(label.split(' against ').at(-1)!)}</th>
          <td>{write('x', x, xError)}</td>
        </tr>
        {values.slice(0, MOST_LINES).map(({ curve, value, error }, at) => (
          <tr key={at}>
            <th>
              <LegendKey
                label={curve.label}
                color={curve.color}
                stroke={curve.stroke.width ? curve.stroke : { width: 4, dash: [] }}
              />
            </th>
            <td>{write('y', value, error)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
  return (
    <>
      <div
        className="plot-pointer"
        style={{ left: `${100 * scaleOf(drawing.x, drawing.logX).shareOf(x)}%` }}
      />
      {createPortal(card, document.body)}
    </>
  )
}
