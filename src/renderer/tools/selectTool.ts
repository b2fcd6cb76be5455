import { includes, NOTHING, only, toggled } from '../../experiment/edits/objects'
import { sightOf } from '../run/sight'
import type { Workspace } from '../workspace/workspace'
import { boxing } from './boxing'
import { cutting, ghostAt } from './cueing'
import { moving, panning, spinning } from './drags'
import { handlingOf } from './grips'
import type { Handle } from './handles'
import { clickedAt, handleAt, objectAt, signpostAt, type Hit } from './hit'
import { describeSpin } from './readout'
import type { Pointer, Press } from '../workspace/toolState'
import { swinging, swungAmong } from './swinging'
import type { Tool } from './tool'

export const selectTool: Tool = {
  hover(workspace, pointer) {
    const sight = sightOf(workspace)
    const signpost = signpostAt(sight, pointer)
    if (signpost) return { cursor: 'pointer', readout: { text: 'Click to bring into view', at: signpost.at } }
    const handle = handleAt(sight, pointer)
    if (handle) {
      const cursor = handle.kind === 'radius' ? 'ns-resize' : 'grab'
      return { cursor, readout: { text: hintFor(workspace, handle), at: handle.at } }
    }
    const hit = objectAt(sight, pointer)
    if (ghostAt(workspace, pointer))
      return { cursor: 'grab', readout: { text: 'Drag sideways for a fine aim', at: pointer.screen } }
    return hit ? { cursor: hit.moving ? 'pointer' : 'grab', hovered: hit } : {}
  },

  press(workspace, pointer) {
    const sight = sightOf(workspace)
    if (signpostAt(sight, pointer))
      return { ...panning(workspace, pointer), release: (dragged) => dragged || workspace.framing.fitAll() }
    const handle = handleAt(sight, pointer)
    if (handle) return pressHandle(workspace, handle, clickedAt(sight, pointer)!, pointer)
    const ghost = ghostAt(workspace, pointer)
    if (ghost) return cutting(workspace, ghost, pointer)
    const hit = objectAt(sight, pointer)
    if (hit) return pressObject(workspace, hit, pointer)
    if (!pointer.touch) return boxing(workspace, pointer)
    return {
      ...panning(workspace, pointer),
      release(dragged) {
        if (dragged) return
        workspace.selection.replace(NOTHING)
        workspace.selection.showPicked()
      }
    }
  }
}

function hintFor(workspace: Workspace, { kind, ...object }: Handle): string {
  const { experiment } = workspace.document
  if (kind === 'rest') return 'Drag to draw a velocity'
  if (kind === 'spin') {
    const { spin } = experiment.balls[object.index]
    return spin ? describeSpin(workspace, spin) : 'Drag round the ball to spin it'
  }
  const { hint, read } = handlingOf(workspace, object, kind)
  return hint ?? read(experiment)[1]
}

const pick = ({ selection }: Workspace, hit: Hit, { shift }: Pointer) =>
  selection.replace(shift ? toggled(selection.state, hit) : only(hit))

/** A drag takes the handle, and a click what lies under it. */
function pressHandle(workspace: Workspace, { kind, ...object }: Handle, clicked: Hit, from: Pointer): Press {
  const press =
    kind === 'spin'
      ? spinning(workspace, object.index, from)
      : handlingOf(workspace, object, kind === 'rest' ? 'velocity' : kind).drag(from)
  const owner = only(object)
  return {
    ...press,
    drag(pointer) {
      if (workspace.selection.state !== owner) workspace.selection.replace(owner)
      return press.drag(pointer)
    },
    release(dragged) {
      press.release?.(dragged)
      if (dragged) return
      pick(workspace, clicked, from)
      workspace.selection.showPicked()
    }
  }
}

function pressObject(workspace: Workspace, hit: Hit, pointer: Pointer): Press {
  const wasSelected = includes(workspace.selection.state, hit)
  if (!wasSelected) pick(workspace, hit, pointer)
  const objects = workspace.selection.state
  const freely = hit.moving ? offeringRewind(workspace) : moving(workspace, objects, hit, pointer)
  const swung =
    !hit.moving && hit.list === 'balls' && swungAmong(workspace.document.experiment, objects, hit.index)
  const press = swung ? swinging(workspace, swung, pointer, freely) : freely
  return {
    ...press,
    // A press on part of the selection may be about to drag all of it, so only a click narrows it.
    release(dragged) {
      press.release?.(dragged)
      if (dragged) return
      if (wasSelected) pick(workspace, hit, pointer)
      workspace.selection.showPicked()
    }
  }
}

const offeringRewind = ({ tools }: Workspace): Press => ({
  drag() {
    tools.set({ offersRewind: true })
    return { cursor: 'not-allowed' }
  }
})
