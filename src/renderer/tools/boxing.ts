import { boxBetween, contains, type Box } from '../../experiment/edits/bounds'
import { countOf, NOTHING, type Objects } from '../../experiment/edits/objects'
import { byList, endsOf } from '../../experiment/setup/kinds'
import { seenEnd } from '../objects/link'
import { placeOf, sightOf, type Sight } from '../run/sight'
import type { Workspace } from '../workspace/workspace'
import { outlinedBalls } from './handles'
import type { Pointer, Press } from '../workspace/toolState'

/** Selects what is in a box. With Shift, it adds to the selection. */
export function boxing(workspace: Workspace, from: Pointer): Press {
  const atPress = workspace.selection.state
  const before = from.shift ? atPress : NOTHING
  return {
    drag({ world }) {
      const box = boxBetween(from.world, world)
      const boxed = objectsIn(box, { ...sightOf(workspace), selection: atPress })
      workspace.selection.replace(byList((list) => new Set([...before[list], ...boxed[list]])))
      return { cursor: 'crosshair', box }
    },
    release(dragged) {
      if (!dragged) workspace.selection.replace(before)
      workspace.selection.showPicked()
    },
    cancel: () => workspace.selection.replace(atPress)
  }
}

/** Whatever is seen with its centre, or both its ends, in the box. Outlines count only where nothing solid does. */
function objectsIn(box: Box, sight: Sight): Objects {
  const { experiment } = sight
  const those = (indices: Iterable<number>, isIn: (index: number) => boolean) =>
    new Set([...indices].filter(isIn))
  const solid = byList((list) =>
    those(experiment[list].keys(), (i) =>
      list === 'balls'
        ? contains(box, placeOf(sight, i))
        : endsOf(list, experiment[list][i]).every((end) => contains(box, seenEnd(sight, end).place))
    )
  )
  if (countOf(solid) > 0) return solid
  return {
    ...NOTHING,
    balls: those(outlinedBalls(sight), (i) => contains(box, experiment.balls[i].position))
  }
}
