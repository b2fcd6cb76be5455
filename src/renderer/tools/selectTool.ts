import { createStore } from 'zustand/vanilla'
import { includes, NOTHING, only, toggled } from '../../experiment/edits/objects'
import { currentFrame, onFrame } from '../run/frames'
import { currentExperiment } from '../state/document'
import { currentSelection, select, showPicked } from '../state/selection'
import { aiming, boxing, moving, panning, resizing, stretching } from './drags'
import type { Handle } from './handles'
import { handleAt, objectAt, type Hit } from './hit'
import { describeSpan, describeVelocity } from './readout'
import type { Pointer, Press, Tool } from './tool'

export const selectTool: Tool = {
  hover(pointer) {
    const handle = handleAt(pointer)
    if (handle) {
      const cursor = handle.kind === 'radius' ? 'ns-resize' : 'grab'
      return { cursor, readout: { text: hintFor(handle), at: handle.at } }
    }
    const hit = objectAt(pointer)
    return hit ? { cursor: hit.moving ? 'pointer' : 'grab', hovered: hit } : {}
  },

  press(pointer) {
    const handle = handleAt(pointer)
    if (handle) {
      const { kind, list, index } = handle
      select(only({ list, index }))
      if (kind === 'from' || kind === 'to') return stretching(index, kind)
      return kind === 'radius' ? resizing(list === 'pegs' ? list : 'balls', index, pointer) : aiming(index)
    }
    const hit = objectAt(pointer)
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

function pressObject(hit: Hit, pointer: Pointer): Press {
  const wasSelected = includes(currentSelection(), hit)
  const pick = () => select(pointer.shift ? toggled(currentSelection(), hit) : only(hit))
  if (!wasSelected) pick()
  const press = hit.moving ? offeringRewind() : moving(currentSelection(), hit, pointer)
  return {
    ...press,
    // A press on part of the selection may be about to drag all of it, so only a click narrows it.
    release(dragged) {
      press.release?.(dragged)
      if (dragged) return
      if (wasSelected) pick()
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

/** Pulling at a moving ball offers Rewind and Start from here, until the run is back at its start. */
export const offerStore = createStore(() => ({ isOffered: false }))
export const withdrawOffer = (): void => offerStore.setState({ isOffered: false })
onFrame(() => currentFrame() || withdrawOffer())
