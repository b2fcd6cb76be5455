// Aiming a shot finely, by its ghost ball. A pixel of its arrow can be the whole width of a distant ball.
import { setVelocity } from '../../experiment/edits/balls'
import { distance, unit } from '../../experiment/edits/geometry'
import { soleObject } from '../../experiment/edits/objects'
import { directionOf, fromPolar, headingOf, speedOf } from '../../experiment/edits/polar'
import { isAimed } from '../../experiment/pool/cue'
import type { Ghost } from '../../experiment/recording/paths/preview'
import { cross, subtract, type Vector } from '../../physics/vector'
import type { Pointer, Press } from '../workspace/toolState'
import type { Workspace } from '../workspace/workspace'
import { holding } from './drags'
import { slackOf } from './hit'
import { describeVelocity } from './readout'
import { decimalsAt, roundTo } from './rounding'

/** The pixels of a drag that take the aim from a full hit to a miss. That is about half a degree of cut to each. */
const FULL_TO_MISS = 120

/** The selected ball's ghost at its first contact, if the pointer is on that and on no real ball. */
export function ghostAt({ results, selection, view }: Workspace, pointer: Pointer): Ghost | undefined {
  const { experiment, frame, preview } = results.state
  const sole = soleObject(selection.state)
  if (frame || sole?.list !== 'balls' || !isAimed(experiment)) return
  const ghost = preview?.contact?.ghosts.find(({ ball }) => ball === sole.index)
  const ball = experiment.balls[sole.index]
  // A ghost that has not left its ball shows no line to turn.
  if (!ghost || distance(ghost.position, ball.position) < ball.radius) return
  const gapTo = (centre: Vector, radius: number) => distance(centre, pointer.world) - radius
  if (experiment.balls.some(({ position, radius }) => gapTo(position, radius) < 0)) return
  const gap = gapTo(ghost.position, ball.radius)
  return gap * view.camera.pixelsPerMetre <= slackOf(pointer) ? ghost : undefined
}

/** The ghost goes the pointer's way, but less far, and the shot keeps its speed and its tip. */
export function cutting(workspace: Workspace, { ball: index, position }: Ghost, from: Pointer): Press {
  const ball = workspace.document.experiment.balls[index]
  const { pixelsPerMetre } = workspace.view.camera
  const line = subtract(position, ball.position)
  const reach = distance(position, ball.position)
  const gearing = Math.min(1, (2 * ball.radius * pixelsPerMetre) / FULL_TO_MISS)
  const decimals = decimalsAt(1 / directionOf([reach, gearing / pixelsPerMetre])) + 1
  return {
    gesture: 'change velocity',
    drag(pointer) {
      const aside = gearing * cross(unit(line), subtract(pointer.world, from.world))
      const aim = roundTo(headingOf(ball) + directionOf([reach, aside]), decimals)
      const velocity = fromPolar(speedOf(ball), aim)
      workspace.document.updateGesture((experiment) => setVelocity(experiment, index, velocity))
      return holding(describeVelocity(workspace, velocity), pointer)
    }
  }
}
