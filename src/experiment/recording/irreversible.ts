import type { Collision } from '../../physics/collision'
import type { Simulation } from '../../physics/simulation'
import type { Observer } from './recorder'

/** What keeps a run from retracing its steps when its velocities are reversed. The surest come first. */
const REASONS = ['inelastic', 'burst', 'stepped', 'simultaneous'] as const
export type Irreversible = (typeof REASONS)[number] | 'chaotic'

/** Among small balls a bounce can magnify an error a hundred times, and rounding leaves sixteen digits. */
const MOST_BOUNCES_EACH = 5

/** Notes when each reason first arose. */
export class Reversibility implements Observer {
  private readonly since: Partial<Record<Irreversible, number>> = {}
  private previous: Collision | undefined

  collide(collision: Collision): void {
    const { since, previous } = this
    const { kind, time, exact, contacts, balls, restitution, step } = collision
    if (kind === 'burst') since.burst ??= time
    else if (kind !== 'overlap' && restitution < 1) since.inelastic ??= time
    if (step) since.stepped ??= time
    if (since.simultaneous !== undefined) return
    const isPassedOn =
      previous?.time === time && previous.balls.some((a) => balls.some((b) => a.index === b.index))
    if (!exact || contacts.length > 1 || isPassedOn) since.simultaneous = time
    this.previous = collision
  }

  /** Why the run cannot be retraced from where a simulation of it has got to, if it cannot. */
  upTo(simulation: Simulation): Irreversible | undefined {
    const reason = REASONS.find((reason) => (this.since[reason] ?? Infinity) <= simulation.time)
    return reason ?? (isChaotic(simulation) ? 'chaotic' : undefined)
  }
}

/** Only round surfaces magnify an error: balls off a track, pegs, and the ends of walls. */
function isChaotic({ scene: { track, balls, walls, pegs }, collisions }: Simulation): boolean {
  const bounces = 2 * collisions.balls + (walls.length + pegs.length > 0 ? collisions.fixed : 0)
  return !track && bounces > MOST_BOUNCES_EACH * balls.count
}
