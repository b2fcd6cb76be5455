import type { Collision } from '../../physics/collision'
import type { Experiment } from '../experiment'
import { targetName } from '../names'
import { xy, type Row } from './csv'

const velocities = (who: string) =>
  ['before', 'after'].flatMap((when) => [`${who} vx ${when} (m/s)`, `${who} vy ${when} (m/s)`])

export const COLLISION_HEADER: Row = [
  ...['collision', 'time (s)', 'kind', 'timing', 'ball', 'other', 'other is', 'restitution'],
  ...xy('point', 'm'),
  ...['normal x', 'normal y', 'impulse (kg m/s)'],
  ...velocities('ball'),
  ...velocities('other'),
  ...['kinetic before (J)', 'kinetic after (J)', 'lost (J)', 'released (J)'],
  ...xy('momentum before', 'kg m/s'),
  ...xy('momentum after', 'kg m/s'),
  ...xy('given to walls', 'kg m/s')
]

/** A row for each contact. What belongs to the whole collision stands in the first, so that columns sum. */
export function collisionRows(experiment: Experiment, collision: Collision): Row[] {
  const { number, time, kind, exact, restitution, before, after } = collision
  const velocitiesOf = new Map(collision.balls.map((ball) => [ball.index, [...ball.before, ...ball.after]]))
  const whole = [
    ...[before.kinetic, after.kinetic, collision.dissipated, collision.released],
    ...[...before.momentum, ...after.momentum, ...collision.fixedImpulse]
  ]
  return collision.contacts.map(({ ball, other, point, normal, impulse }, index) => [
    ...[number, time, kind, exact ? 'exact' : 'step'],
    ...[experiment.balls[ball].name, targetName(experiment, other), other.kind, restitution],
    ...[...point, ...normal, impulse],
    ...velocitiesOf.get(ball)!,
    ...(other.kind === 'ball' ? velocitiesOf.get(other.index)! : [0, 0, 0, 0]),
    ...whole.map((value) => (index === 0 ? value : undefined))
  ])
}
