import { circleBox, contains, union, type Box } from '../../experiment/edits/bounds'
import { countOf, NOTHING, type List, type Objects } from '../../experiment/edits/objects'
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
      const box = union(circleBox(from.world), circleBox(world))
      const boxed = objectsIn(box, { ...sightOf(workspace), selection: atPress })
      const all = (list: List) => new Set([...before[list], ...boxed[list]])
      workspace.selection.replace({ balls: all('balls'), pegs: all('pegs'), walls: all('walls') })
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
  const { balls, walls, pegs } = sight.experiment
  const those = (indices: Iterable<number>, isIn: (index: number) => boolean) =>
    new Set([...indices].filter(isIn))
  const solid = {
    balls: those(balls.keys(), (i) => contains(box, placeOf(sight, i))),
    pegs: those(pegs.keys(), (i) => contains(box, pegs[i].position)),
    walls: those(walls.keys(), (i) => contains(box, walls[i].from) && contains(box, walls[i].to))
  }
  if (countOf(solid) > 0) return solid
  return { ...NOTHING, balls: those(outlinedBalls(sight), (i) => contains(box, balls[i].position)) }
}
