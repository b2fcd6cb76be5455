import type { DOMAttributes, MouseEvent, PointerEvent } from 'react'
import type { Objects } from '../../experiment/edits/objects'
import { pinned, pixelsBetween, toWorld, zoomed, type ScreenPoint } from '../state/view/camera'
import { panning } from '../tools/drags'
import { pointerDown, pointerMove, pointerUp } from '../tools/pointing'
import { HOLD_TIME } from '../ui/hold'
import type { Pointer } from '../workspace/toolState'
import type { Workspace } from '../workspace/workspace'
import { hold } from './holding'

const [MAIN_BUTTON, MIDDLE_BUTTON] = [0, 1]

/** The logarithm of the zoom, per pixel scrolled. A trackpad's pinch arrives as a slow scroll with Ctrl held. */
const ZOOM_RATE = { wheel: 0.0015, pinch: 0.01 }

type Where = Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey' | 'altKey'> & { pointerType?: string }

export function pointerOn({ view }: Workspace, canvas: Element, event: Where): Pointer {
  const { left, top } = canvas.getBoundingClientRect()
  const screen = { x: event.clientX - left, y: event.clientY - top }
  const keys = { shift: event.shiftKey, alt: event.altKey }
  return { screen, world: toWorld(view.camera, screen), ...keys, touch: event.pointerType === 'touch' }
}

/** Hands the canvas's events to the tools, in pixels and in metres. A hold gives `openMenu` what was selected before it. */
export function pointerEvents(
  workspace: Workspace,
  openMenu: (pointer: Pointer, earlier?: Objects) => void
): DOMAttributes<HTMLElement> {
  const pointerOf = (event: MouseEvent): Pointer => pointerOn(workspace, event.currentTarget, event)

  /** The fingers on the canvas. From the second until all have lifted, they move the view and no tool. */
  const fingers = new Map<number, ScreenPoint>()
  let isPinching = false
  /** The pointer that is pressed. A palm that comes down beside a pen must not take over. */
  let owner: { id: number; type: string; pans: boolean } | undefined
  let holdTimer: number | undefined

  /** A press may edit or select, so it waits behind an edit that a worker is making. One that pans need not. */
  function inItsTurn(act: () => void, series?: string): void {
    if (owner?.pans) act()
    else void workspace.turns.inOrder(act, series)
  }

  function follow(pointer: Pointer): void {
    if (owner || !workspace.turns.mustWait) inItsTurn(() => pointerMove(workspace, pointer), 'drag')
  }

  function spread() {
    const [a, b] = fingers.values()
    return { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, width: Math.max(pixelsBetween(a, b), 1) }
  }

  function pinch(event: PointerEvent): void {
    if (fingers.size < 2) return
    const before = spread()
    fingers.set(event.pointerId, pointerOf(event).screen)
    const after = spread()
    const camera = zoomed(workspace.view.camera, after.width / before.width, before.middle)
    workspace.view.moveCamera(pinned(camera, toWorld(camera, before.middle), after.middle))
  }

  function lift(event: PointerEvent, end: () => void): void {
    fingers.delete(event.pointerId)
    isPinching &&= fingers.size > 0
    if (owner?.id !== event.pointerId) return
    clearTimeout(holdTimer)
    inItsTurn(end)
    owner = undefined
  }

  return {
    onPointerDown(event) {
      if (event.button !== MAIN_BUTTON && event.button !== MIDDLE_BUTTON) return
      if (event.pointerType === 'touch' && owner?.type === 'pen') return
      // A field being typed in commits now, to the object that it was typed for.
      event.currentTarget.focus({
        preventScroll: true,
        ...(event.pointerType !== 'mouse' && { focusVisible: false })
      })
      event.currentTarget.setPointerCapture(event.pointerId)
      if (event.pointerType === 'touch') fingers.set(event.pointerId, pointerOf(event).screen)
      isPinching ||= fingers.size > 1
      const pans = event.button === MIDDLE_BUTTON || event.ctrlKey || event.metaKey
      owner = isPinching ? undefined : { id: event.pointerId, type: event.pointerType, pans }
      const pointer = pointerOf(event)
      clearTimeout(holdTimer)
      if (owner && owner.type !== 'mouse') {
        const earlier = workspace.selection.state
        holdTimer = window.setTimeout(() => hold(workspace, (at) => openMenu(at, earlier)), HOLD_TIME)
      }
      inItsTurn(
        isPinching
          ? () => workspace.tools.cancelPress()
          : () => pointerDown(workspace, pointer, pans ? panning : undefined)
      )
    },
    onPointerMove(event) {
      if (isPinching) return void (fingers.has(event.pointerId) && pinch(event))
      if (owner && owner.id !== event.pointerId) return
      if (fingers.has(event.pointerId)) fingers.set(event.pointerId, pointerOf(event).screen)
      follow(pointerOf(event))
    },
    onPointerUp(event) {
      const pointer = pointerOf(event)
      lift(event, () => pointerUp(workspace, pointer))
    },
    onPointerCancel: (event) => lift(event, () => workspace.tools.cancelPress()),
    onPointerLeave: () => workspace.tools.isPressed || workspace.tools.show({}),
    onContextMenu(event) {
      event.preventDefault()
      // Some systems send this for a hold too, and Safari does not.
      const isHold = pointerOf(event).touch || (owner && owner.type !== 'mouse')
      if (isHold) return
      event.currentTarget.focus()
      openMenu(pointerOf(event))
    },
    onWheel(event) {
      const camera = workspace.view.camera
      const { screen, world } = pointerOf(event)
      const rate = event.ctrlKey && Math.abs(event.deltaY) < 50 ? ZOOM_RATE.pinch : ZOOM_RATE.wheel
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
        workspace.view.moveCamera(pinned(camera, world, { x: screen.x - event.deltaX, y: screen.y }))
      } else workspace.view.moveCamera(zoomed(camera, Math.exp(-event.deltaY * rate), screen))
      follow(pointerOf(event))
    }
  }
}
