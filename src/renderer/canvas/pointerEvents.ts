import type { DOMAttributes, MouseEvent } from 'react'
import { toWorld, zoomed } from '../state/camera'
import { currentCamera, moveCamera } from '../state/view'
import { panning } from '../tools/drags'
import { cancelPress, pointerDown, pointerLeave, pointerMove, pointerUp } from '../tools/pointing'
import type { Pointer } from '../tools/tool'

const [MAIN_BUTTON, MIDDLE_BUTTON] = [0, 1]

/** The logarithm of the zoom, per pixel scrolled. A pinch arrives as a slow scroll with Ctrl held. */
const ZOOM_RATE = { wheel: 0.0015, pinch: 0.01 }

export function pointerOf(event: MouseEvent): Pointer {
  const { left, top } = event.currentTarget.getBoundingClientRect()
  const screen = { x: event.clientX - left, y: event.clientY - top }
  return { screen, world: toWorld(currentCamera(), screen), shift: event.shiftKey }
}

/** Hands the canvas's events to the tools, in pixels and in metres. */
export const pointerEvents: DOMAttributes<HTMLElement> = {
  onPointerDown(event) {
    if (!event.isPrimary || (event.button !== MAIN_BUTTON && event.button !== MIDDLE_BUTTON)) return
    // A field being typed in commits now, to the object that it was typed for.
    event.currentTarget.focus()
    event.currentTarget.setPointerCapture(event.pointerId)
    pointerDown(pointerOf(event), event.button === MIDDLE_BUTTON ? panning : undefined)
  },
  onPointerMove: (event) => event.isPrimary && pointerMove(pointerOf(event)),
  onPointerUp: (event) => event.isPrimary && pointerUp(pointerOf(event)),
  onPointerCancel: cancelPress,
  onPointerLeave: pointerLeave,
  onWheel(event) {
    const rate = event.ctrlKey && Math.abs(event.deltaY) < 50 ? ZOOM_RATE.pinch : ZOOM_RATE.wheel
    moveCamera(zoomed(currentCamera(), Math.exp(-event.deltaY * rate), pointerOf(event).screen))
    pointerMove(pointerOf(event))
  }
}
