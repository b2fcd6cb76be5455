// What must hold of any response, judged without working out the right one.
import type { Pair } from '../../../physics/stepped/collide'
import { add, dot, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { turned } from './cases'
import { agree, apart, closes, TOLERANCE, velocitiesOf, type Trial } from './trial'

export const momentumOf = ([a, b]: Pair): Vector =>
  add(scale([a.vx, a.vy], a.mass), scale([b.vx, b.vy], b.mass))

export const energyOf = (pair: Pair): number =>
  pair.reduce((sum, { vx, vy, mass }) => sum + 0.5 * mass * (vx * vx + vy * vy), 0)

/** The most momentum, and the most energy, that velocities within the tolerance could be out by. */
function slackOf({ pair }: Trial) {
  const speed = Math.max(1, ...velocitiesOf(pair).map(magnitude))
  const momentum = 3 * TOLERANCE * (pair[0].mass + pair[1].mass) * speed
  return { momentum, energy: 3 * momentum * speed }
}

const keepsMomentum = (trial: Trial): boolean =>
  magnitude(subtract(momentumOf(trial.after), momentumOf(trial.pair))) <= slackOf(trial).momentum

export const keepsEnergy = (trial: Trial): boolean =>
  Math.abs(energyOf(trial.after) - energyOf(trial.pair)) <= slackOf(trial).energy

/** The speed at which they part, over that at which they met. */
export function restitutionOf({ pair, after }: Trial): number {
  const closing = (balls: Pair) => dot(subtract(...velocitiesOf(balls)), apart(pair))
  return -closing(after) / closing(pair)
}

function isLikeTwin(trial: Trial, by: 'order' | 'turning', trials: readonly Trial[]): boolean {
  if (trial.twin?.by !== by) return true
  const [a, b] = velocitiesOf(trials[trial.twin.of].after)
  return agree(by === 'order' ? [b, a] : [turned(a), turned(b)], velocitiesOf(trial.after), trial)
}

export const LAWS: Record<string, (trial: Trial, trials: readonly Trial[]) => boolean> = {
  'Keeps momentum': keepsMomentum,
  'Keeps energy, or loses it if e < 1': (trial) =>
    keepsEnergy(trial) || (trial.e < 1 && closes(trial.pair) && energyOf(trial.after) < energyOf(trial.pair)),
  'Same in either order': (trial, trials) => isLikeTwin(trial, 'order', trials),
  'Same when the scene is turned': (trial, trials) => isLikeTwin(trial, 'turning', trials)
}
