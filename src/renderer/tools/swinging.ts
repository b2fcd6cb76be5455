import { slackIn } from '../../experiment/edits/links'
import { countOf, type Objects } from '../../experiment/edits/objects'
import { angleBetween } from '../../experiment/edits/polar'
import { swingTowards } from '../../experiment/edits/swing'
import type { Experiment } from '../../experiment/experiment'
import { downOf, pendulumOf, withDependants } from '../../experiment/hanging'
import { add, magnitude, subtract, type Vector } from '../../physics/vector'
import type { Pointer, Press } from '../workspace/toolState'
import type { Workspace } from '../workspace/workspace'
import { holding } from './drags'
import { decimalsAt } from './rounding'
import { snapValue } from './snap'

/** More than these are moved as one shape. */
const MOST_SWUNG = 30
const ROUND_DEGREES = 5

/** The selected balls, the held one first, if they are to move along arcs: each hangs taut, and from none of the others. */
export function swungAmong(experiment: Experiment, objects: Objects, held: number): number[] | undefined {
  if (countOf(objects) !== objects.balls.size || objects.balls.size > MOST_SWUNG) return
  const balls = [...new Set([held, ...objects.balls])]
  const swings = (ball: number) => {
    const pendulum = pendulumOf(experiment, ball)
    if (!pendulum || slackIn(experiment, pendulum.link) > 0) return false
    return withDependants(experiment, ball).every((other) => other === ball || !objects.balls.has(other))
  }
  return balls.every(swings) ? balls : undefined
}

/** Right and left turn hanging balls by so many degrees, anticlockwise and back. */
export function swungByKey(experiment: Experiment, objects: Objects, [side]: Vector, degrees: number) {
  const [held] = objects.balls
  const balls = side !== 0 && held !== undefined && swungAmong(experiment, objects, held)
  if (!balls) return
  const { angle } = pendulumOf(experiment, held)!
  return swingTowards(experiment, balls, Number((angle + side * degrees).toFixed(9)))
}

export function describeSwing({ document, app: { digits } }: Workspace, ball: number): string {
  const { angle, height } = pendulumOf(document.experiment, ball)!
  return `${digits.given(angle)}° · height ${digits.quantity(height, 'm')}`
}

/** Pulls hanging balls aside. With Alt they come off their arcs, and go as `freely` takes them. */
export function swinging(
  workspace: Workspace,
  balls: readonly number[],
  from: Pointer,
  freely: Press
): Press {
  const before = workspace.document.experiment
  const { arm } = pendulumOf(before, balls[0])!
  const grip = subtract(arm, from.world)
  const pixels = (magnitude(arm) * workspace.view.camera.pixelsPerMetre * Math.PI) / 180
  return {
    gesture: 'pull aside',
    drag(pointer) {
      if (pointer.alt) return freely.drag(pointer)
      const wanted = angleBetween(downOf(before), add(pointer.world, grip))
      const decimals = Math.max(0, decimalsAt(pixels))
      const angle = snapValue(workspace, pointer, wanted, { step: ROUND_DEGREES, pixels, decimals })
      workspace.document.updateGesture(() => swingTowards(before, balls, angle))
      return holding(describeSwing(workspace, balls[0]), pointer)
    }
  }
}
