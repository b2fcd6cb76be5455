import type { CollidingBall, Contact, WallVelocity } from '../collision'
import type { Scene, Target } from '../scene'
import { add, dot, type Vector } from '../vector'

/** An impulse along (nx, ny) on `ball`, and its opposite on `other`: a ball, or `~index` if fixed. */
export interface Push {
  readonly ball: number
  readonly other: number
  readonly nx: number
  readonly ny: number
  readonly impulse: number
  /** μ; friction's impulse along the tangent, whose x part is `tx`; and its impulse upwards. */
  readonly friction?: number
  readonly rub?: number
  readonly tx?: number
  readonly lift?: number
  /** The index of the link, if it is one's pull and not a contact's push. */
  readonly link?: number
  /** If `other` is a moving wall; and what it gave, if it is a thermal one. */
  readonly wallVelocity?: WallVelocity
  readonly heat?: number
}

/** Whether it has more to it than a record's flat numbers hold. */
export const hasDetails = ({ friction, wallVelocity, heat }: Push): boolean =>
  Boolean(friction) || wallVelocity !== undefined || heat !== undefined

/** What turns a record's indices into places and things. */
export interface Setting {
  readonly scene: Scene
  /** What each surface is part of. */
  readonly targets: readonly Target[]
}

/** A push may be a solver's own contact, which it goes on changing. */
export function copyOf({
  ball,
  other,
  nx,
  ny,
  impulse,
  friction,
  rub,
  tx,
  lift,
  wallVelocity,
  heat
}: Push): Push {
  return { ball, other, nx, ny, impulse, friction, rub, tx, lift, wallVelocity, heat }
}

/** What these give to all that is fixed. */
export function fixedImpulseOf(pushes: readonly Push[], track: boolean): Vector {
  let [x, y] = [0, 0]
  for (const { other, nx, ny, impulse, rub, tx } of pushes) {
    if (other >= 0) continue
    x -= impulse * nx
    y -= impulse * ny
    if (!rub) continue
    x -= rub * tx!
    if (!track) y -= rub * nx
  }
  return [x, y]
}

/** A wall's work is its impulse on the ball times its own mean velocity. */
export function energiesOf(rubbed: number, pushes: readonly Push[], track: boolean) {
  const energies: { friction?: number; work?: number; heat?: number } = {}
  for (const { nx, ny, impulse, friction, rub = 0, tx = 0, wallVelocity, heat } of pushes) {
    if (friction) energies.friction = rubbed
    if (heat !== undefined) energies.heat = (energies.heat ?? 0) + heat
    if (!wallVelocity) continue
    const given: Vector = [impulse * nx + rub * tx, track ? 0 : impulse * ny + rub * nx]
    energies.work = (energies.work ?? 0) + dot(given, add(wallVelocity.before, wallVelocity.after)) / 2
  }
  return energies
}

export function contactOf(push: Push, balls: readonly CollidingBall[], { scene, targets }: Setting): Contact {
  const { ball, other, nx, ny, impulse, friction, rub = 0, lift = 0 } = push
  // On a track a slanted normal has lost its y part, and so its unit length.
  const length = scene.track ? Math.abs(nx) : 1
  const swap = other >= 0 && other < ball
  const first = swap ? other : ball
  const second = swap ? ball : other
  const normal: Vector = swap ? [nx / length + 0, ny + 0] : [0 - nx / length, 0 - ny]
  const place = placeOf(first, balls)
  const radius = scene.balls.radius[first]
  return {
    ball: first,
    other: second >= 0 ? { kind: 'ball', index: second } : targets[~second],
    point: [place[0] + radius * normal[0], place[1] + radius * normal[1]],
    normal,
    impulse: impulse * length,
    ...(friction ? { friction: { coefficient: friction, impulse: rub, lift: swap ? lift : 0 - lift } } : {}),
    ...(push.wallVelocity && { wallVelocity: push.wallVelocity }),
    ...(push.heat !== undefined && { thermal: true })
  }
}

/** By bisection, since the balls are in order and may be thousands. */
function placeOf(ball: number, balls: readonly CollidingBall[]): Vector {
  let low = 0
  for (let high = balls.length - 1; low < high;) {
    const middle = (low + high) >> 1
    if (balls[middle].index < ball) low = middle + 1
    else high = middle
  }
  return balls[low].position
}
