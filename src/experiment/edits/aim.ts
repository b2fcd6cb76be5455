// Aiming a ball as textbooks do: by how far its line passes from the other's centre, or by the normal at contact.
import { cosine } from '../../physics/elementary'
import { add, scale, type Vector } from '../../physics/vector'
import type { Ball, Experiment, Setup } from '../experiment'
import { aimOf } from '../lab/settings'
import { perpendicular, toDigits } from './geometry'
import { updateObject } from './objects'
import type { Outcome } from './outcome'
import { settle } from './room/makeRoom'

export type AimKey = 'offset' | 'normalAngle'

/** Where a ball must start, to the side of where it does, to have this aim. Or why it cannot. */
export function aimedPosition(setup: Setup, ball: Ball, key: AimKey, value: number): Vector | string {
  const aim = aimOf(setup, ball)
  if (!aim) return 'the ball does not move relative to its nearest neighbour.'
  if (key === 'normalAngle' && Math.abs(value) > 90) return 'the angle of the normal is from −90° to 90°.'
  const offset = key === 'offset' ? value : -(ball.radius + aim.target.radius) * cosine(90 - value)
  return toDigits(add(ball.position, scale(perpendicular(aim.heading), offset - aim.offset)))
}

export function aimBall(experiment: Experiment, index: number, key: AimKey, value: number): Outcome {
  const ball = experiment.balls[index]
  const position = aimedPosition(experiment, ball, key, value)
  if (typeof position === 'string') return { refusal: `It cannot be aimed: ${position}` }
  const aimed = updateObject(experiment, 'balls', index, { position })
  const settled = settle(aimed, [index])?.balls[index].position
  if (!settled || settled.some((part, axis) => part !== position[axis]))
    return { refusal: `There is no room for ${ball.name} where that would put it.` }
  const nearer = aimOf(aimed, aimed.balls[index])?.target
  const isAnother = nearer && nearer.id !== aimOf(experiment, ball)!.target.id
  return {
    experiment: aimed,
    adjustments: isAnother ? [`${nearer.name} is now the nearest ball, so the aim shown is at it.`] : []
  }
}
