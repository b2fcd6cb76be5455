import { useRef, type DOMAttributes, type PointerEvent } from 'react'
import type { Range } from '../numbers/axes'
import { pixelsBetween, type ScreenPoint } from '../state/view/camera'
import { scaleOf, type Spot } from './analysis/readings'
import type { Drawing } from './drawing'

export interface PlotActions {
  /** Called with the x under the pointer, on a press and through a drag. */
  onPick?(x: number): void
  /** Called as the wheel, two fingers or a drag with Shift changes the part shown. Must keep its identity. */
  onZoom?(x: Range): void
}

interface Actions extends PlotActions {
  /** Called with the x that a drag has covered and where it began, and with no range on a press. */
  onRange(x: Range | undefined, start: Spot): void
}

/** In pixels. */
const FINGER_SLACK = 10
const LEAST_RANGE = 5

/** One pointer picks, and marks a range. Two fingers zoom and pan, keeping hold of the x between them. `area` is that between the axes. */
export function usePlotPointer(
  { x: { min, max }, logX }: Drawing,
  area: () => DOMRect,
  { onPick, onZoom, onRange }: Actions
): DOMAttributes<HTMLElement> {
  const picking = useRef(false)
  const press = useRef<{ x: number; pixel: number; spot: Spot }>(undefined)
  /** Where a finger came down, until it is clear that it does not begin a pinch. */
  const unsureAt = useRef<number>(undefined)
  const fingers = useRef(new Map<number, ScreenPoint>())
  /** As the second finger came down. */
  const pinch = useRef<{ x: number; span: number; apart: number }>(undefined)

  const shareAt = (clientX: number) => (clientX - area().left) / area().width

  const xAt = (clientX: number) =>
    scaleOf({ min, max }, logX).valueAt(Math.min(Math.max(shareAt(clientX), 0), 1))

  function pick({ clientX }: PointerEvent): void {
    const { x, pixel, spot } = press.current!
    const here = xAt(clientX)
    onPick?.(here)
    onRange(
      Math.abs(clientX - pixel) < LEAST_RANGE
        ? undefined
        : { min: Math.min(x, here), max: Math.max(x, here) },
      spot
    )
  }

  /** Notes where a finger is. If there are two, gives their middle and how far apart they are. */
  function spread({ pointerId, clientX, clientY }: PointerEvent) {
    const [a, b] = fingers.current.set(pointerId, { x: clientX, y: clientY }).values()
    return b && { share: shareAt((a.x + b.x) / 2), apart: Math.max(pixelsBetween(a, b), 1) }
  }

  return {
    onPointerDown(event) {
      const isFinger = event.pointerType === 'touch'
      const two = isFinger && spread(event)
      if (two) pinch.current = { x: min + two.share * (max - min), span: max - min, apart: two.apart }
      // Shift pans.
      picking.current = event.button === 0 && event.isPrimary && !event.shiftKey
      if (!picking.current) return
      event.currentTarget.setPointerCapture(event.pointerId)
      const spot: Spot = [shareAt(event.clientX), (area().bottom - event.clientY) / area().height]
      press.current = { x: xAt(event.clientX), pixel: event.clientX, spot }
      // A finger may be the first of two, so it picks only once it lifts or has clearly moved.
      unsureAt.current = isFinger ? event.clientX : undefined
      if (!isFinger) pick(event)
    },
    onPointerMove(event) {
      const two = fingers.current.has(event.pointerId) && spread(event)
      if (two && pinch.current) {
        const { x, span, apart } = pinch.current
        const width = (span * apart) / two.apart
        onZoom?.({ min: x - two.share * width, max: x + (1 - two.share) * width })
      }
      if (Math.abs(event.clientX - (unsureAt.current ?? Infinity)) > FINGER_SLACK)
        unsureAt.current = undefined
      if (picking.current && unsureAt.current === undefined) pick(event)
    },
    onPointerUp: (event) => picking.current && unsureAt.current !== undefined && pick(event),
    onPointerOut({ pointerId }) {
      if (fingers.current.delete(pointerId)) pinch.current = undefined
    },
    onLostPointerCapture: () => (picking.current = false)
  }
}
