import type { FlatCollision } from '../../physics/ledger/flatCollision'
import { STATE_SIZE, stands, type Scene } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import { dot } from '../../physics/vector'
import { normalOf } from '../edits/wallBehaviour'
import type { Observer } from './recorder'

/** What keeps a run from retracing its steps when its velocities are reversed. The surest come first. */
const REASONS = ['inelastic', 'burst', 'stepped', 'simultaneous'] as const
export type Irreversible =
  | (typeof REASONS)[number]
  | 'friction'
  | 'damping'
  | 'squashed'
  | 'thermal'
  | 'takenAway'
  | 'piston'
  | 'pocket'
  | 'chaotic'

/** Among small balls a bounce can magnify an error a hundred times, and rounding leaves sixteen digits. */
const MOST_BOUNCES_EACH = 5

/** Notes when each reason first arose. */
export class Reversibility implements Observer {
  private readonly since: Partial<Record<Irreversible, number>> = {}
  /** The time of each ball's latest collision. */
  private readonly lastHit: Float64Array

  constructor(private readonly scene: Scene) {
    this.lastHit = new Float64Array(scene.balls.count).fill(NaN)
  }

  collide(collision: FlatCollision): void {
    const { since } = this
    const { kind, time, exact, contactCount, ballCount, restitution } = collision
    if (kind === 'burst') since.burst ??= time
    else if (kind !== 'overlap' && restitution < 1) since.inelastic ??= time
    if (this.scene.stepped && kind !== 'burst') since.stepped ??= time
    if (since.simultaneous !== undefined) return
    if (!exact || contactCount > 1) since.simultaneous = time
    for (let k = 0; k < ballCount; k++) this.hit(collision.ball(k), time)
  }

  bounce(a: number, b: number, _number: number, time: number): void {
    this.hit(a, time)
    this.hit(b, time)
  }

  private hit(ball: number, time: number): void {
    if (this.lastHit[ball] === time) this.since.simultaneous ??= time
    this.lastHit[ball] = time
  }

  /** Why the run cannot be retraced from where a simulation of it has got to, if it cannot. */
  upTo(simulation: Simulation): Irreversible | undefined {
    if (simulation.pocketed().length > 0) return 'pocket'
    const { friction, kinetic, heat } = simulation.totals()
    if (heat !== 0) return 'thermal'
    if (this.scene.walls.some((wall) => !stands(wall, simulation.time))) return 'takenAway'
    // Rolling, and a perfect grip, lose nothing but rounding.
    if (friction > 1e-12 * kinetic) return 'friction'
    if (this.scene.links?.some(({ damping }) => damping > 0)) return 'damping'
    if (simulation.softContacts().length > 0) return 'squashed'
    const reason = REASONS.find((reason) => (this.since[reason] ?? Infinity) <= simulation.time)
    if (!reason && hasStoppedDead(simulation)) return 'piston'
    return reason ?? (isChaotic(simulation) ? 'chaotic' : undefined)
  }
}

/** What a piston has lost, and its load has done, has all gone to the balls as work, unless a side has stopped it. */
function hasStoppedDead(simulation: Simulation): boolean {
  const state = simulation.readWalls()
  const given = simulation.scene.walls.flatMap((wall, i) => {
    const { mass, force = 0, speed = 0 } = wall
    const [dx, dy, vx, vy] = state.subarray(i * STATE_SIZE, (i + 1) * STATE_SIZE)
    return mass
      ? [force * dot([dx, dy], normalOf(wall)), (mass * speed * speed) / 2, (-mass * (vx * vx + vy * vy)) / 2]
      : []
  })
  const { work, kinetic } = simulation.totals()
  const size = given.reduce((sum, energy) => sum + Math.abs(energy), kinetic)
  return given.length > 0 && Math.abs(given.reduce((sum, energy) => sum + energy, -work)) > 1e-6 * size
}

/** Only round surfaces magnify an error: balls off a track, pegs, and the ends of walls. */
function isChaotic({ scene: { track, balls, walls, pegs }, collisions }: Simulation): boolean {
  const bounces = 2 * collisions.balls + (walls.length + pegs.length > 0 ? collisions.fixed : 0)
  return !track && bounces > MOST_BOUNCES_EACH * balls.count
}
