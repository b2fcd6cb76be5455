import { createStore } from 'zustand/vanilla'
import { includes, NOTHING, only, toggled } from '../../experiment/edits/objects'
import { currentFrame, onFrame } from '../run/frames'
import { fitAll } from '../run/framing'
import { currentSight } from '../run/sight'
import { currentExperiment } from '../state/document'
import { currentSelection, select, showPicked } from '../state/selection'
import { boxing } from './boxing'
import { aiming, moving, panning, resizing, stretching } from './drags'
import type { Handle } from './handles'
import { clickedAt, handleAt, objectAt, signpostAt, type Hit } from './hit'
import { describeSpan, describeVelocity } from './readout'
import type { Pointer, Press, Tool } from './tool'

export const selectTool: Tool = {
  hover(pointer) {
    const sight = currentSight()
    const signpost = signpostAt(sight, pointer)
    if (signpost) return { cursor: 'pointer', readout: { text: 'Click to bring into view', at: signpost.at } }
    const handle = handleAt(sight, pointer)
    if (handle) {
      const cursor = handle.kind === 'radius' ? 'ns-resize' : 'grab'
      return { cursor, readout: { text: hintFor(handle), at: handle.at } }
    }
    const hit = objectAt(sight, pointer)
    return hit ? { cursor: hit.moving ? 'pointer' : 'grab', hovered: hit } : {}
  },

  press(pointer) {
    const sight = currentSight()
    if (signpostAt(sight, pointer)) return { ...panning(pointer), release: (dragged) => dragged || fitAll() }
    const handle = handleAt(sight, pointer)
    if (handle) return pressHandle(handle, clickedAt(sight, pointer)!, pointer)
    const hit = objectAt(sight, pointer)
    if (hit) return pressObject(hit, pointer)
    if (!pointer.touch) return boxing(pointer)
    return {
      ...panning(pointer),
      release(dragged) {
        if (dragged) return
        select(NOTHING)
        showPicked()
      }
    }
  }
}

function hintFor({ kind, index }: Handle): string {
  if (kind === 'velocity') return describeVelocity(currentExperiment().balls[index].velocity)
  if (kind === 'from' || kind === 'to') return describeSpan(currentExperiment().walls[index])
  return kind === 'rest' ? 'Drag to draw a velocity' : 'Drag to resize'
}

const pick = (hit: Hit, { shift }: Pointer) => select(shift ? toggled(currentSelection(), hit) : only(hit))

/** A drag takes the handle, and a click what lies under it. */
function pressHandle({ kind, list, index }: Handle, clicked: Hit, from: Pointer): Press {
  const press =
    kind === 'from' || kind === 'to'
      ? stretching(index, kind)
      : kind === 'radius'
        ? resizing(list === 'pegs' ? list : 'balls', index, from)
        : aiming(index)
  const owner = only({ list, index })
  return {
    ...press,
    drag(pointer) {
      if (currentSelection() !== owner) select(owner)
      return press.drag(pointer)
    },
    release(dragged) {
      press.release?.(dragged)
      if (dragged) return
      pick(clicked, from)
      showPicked()
    }
  }
}

function pressObject(hit: Hit, pointer: Pointer): Press {
  const wasSelected = includes(currentSelection(), hit)
  if (!wasSelected) pick(hit, pointer)
  const press = hit.moving ? offeringRewind() : moving(currentSelection(), hit, pointer)
  return {
    ...press,
    // A press on part of the selection may be about to drag all of it, so only a click narrows it.
    release(dragged) {
      press.release?.(dragged)
      if (dragged) return
      if (wasSelected) pick(hit, pointer)
      showPicked()
    }
  }
}

const offeringRewind = (): Press => ({
  drag() {
    offerStore.setState({ isOffered: true })
    return { cursor: 'not-allowed' }
  }
})

/** Pulling at something that the run has moved offers Rewind and Start from here, until the run is back at its start. */
export const offerStore = createStore(() => ({ isOffered: false }))
export const withdrawOffer = (): void => offerStore.setState({ isOffered: false })
onFrame(() => currentFrame() || withdrawOffer())
