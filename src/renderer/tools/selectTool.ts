import { includes, NOTHING, only, toggled } from '../../experiment/edits/objects'
import { resetCommand } from '../commands/run'
import { currentExperiment } from '../state/document'
import { showNotice } from '../state/notices'
import { currentSelection, select } from '../state/selection'
import { aiming, boxing, moving, panning, resizing } from './drags'
import type { Handle } from './handles'
import { handleAt, objectAt, type Hit } from './hit'
import { describeVelocity } from './readout'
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
      select(only({ list: 'balls', index: handle.ball }))
      return handle.kind === 'radius' ? resizing(handle.ball, pointer) : aiming(handle.ball)
    }
    const hit = objectAt(pointer)
    if (hit) return pressObject(hit, pointer)
    if (pointer.shift) return boxing(pointer)
    return { ...panning(pointer), release: (dragged) => dragged || select(NOTHING) }
  }
}

function hintFor({ kind, ball }: Handle): string {
  if (kind === 'velocity') return describeVelocity(currentExperiment().balls[ball].velocity)
  return kind === 'rest' ? 'Drag to draw a velocity' : 'Drag to resize'
}

function pressObject(hit: Hit, pointer: Pointer): Press {
  const wasSelected = includes(currentSelection(), hit)
  if (!wasSelected) select(pointer.shift ? toggled(currentSelection(), hit) : only(hit))
  return {
    ...(hit.moving ? offeringRewind() : moving(currentSelection(), hit, pointer)),
    // A press on part of the selection may be about to drag all of it, so only a click narrows it.
    release(dragged) {
      if (wasSelected && !dragged) select(pointer.shift ? toggled(currentSelection(), hit) : only(hit))
    }
  }
}

function offeringRewind(): Press {
  let offered = false
  return {
    drag() {
      if (!offered)
        showNotice('Edits change how the run starts. Rewind, or drag the ball’s outline.', {
          label: 'Rewind',
          run: resetCommand.run
        })
      offered = true
      return { cursor: 'not-allowed' }
    }
  }
}
