import { burstImpulse, burstsInOrder } from '../laws/burst'
import { shortestOffset } from '../periodic'
import type { Burst } from '../scene'
import { ROUNDING } from '../tolerances'
import { magnitude, subtract } from '../vector'
import { Contact } from './contact'
import { GONE } from '../state/balls'
import { ballsOf } from '../state/body'
import type { World } from '../world'
import { bodiesOf, connected } from './cluster'
import { detach } from './groups'

const MAX_SWEEPS = 1000

/** Fires the scene's bursts, in order of time. */
export class Bursts {
  /** When the next one is due, on the run's own time scale. */
  nextTime: number
  private readonly bursts: readonly Burst[]
  private fired = 0

  constructor(private readonly world: World) {
    this.bursts = burstsInOrder(world.scene)
    this.nextTime = this.bursts[0]?.time ?? Infinity
  }

  /** Fires all that are due at `nextTime`, and returns the balls whose contacts must now be resolved. */
  fire(): number[] {
    const { world } = this
    let due: Burst[] = []
    while (this.bursts[this.fired]?.time === this.nextTime) due.push(this.bursts[this.fired++])
    this.nextTime = this.bursts[this.fired]?.time ?? Infinity
    due = due.filter(({ balls }) => balls.every((ball) => world.balls.owners[ball] !== GONE))

    const affected = new Set(due.flatMap(({ balls }) => balls))
    const pushed = new Set(affected)
    for (const ball of pushed) {
      const island = world.balls.islandOf(ball)
      if (!island) continue
      world.endIsland(island)
      for (const member of island.balls) affected.add(member)
    }
    detach(world, pushed)
    const energies = new Map(due.map((burst) => [this.lineOfCentres(burst), burst.energy]))
    for (const lines of connected([...energies.keys()])) {
      const shares = lines.map((line) => energies.get(line)!)
      this.push(lines, shares)
    }
    return [...affected]
  }

  private lineOfCentres({ balls: [ball, other] }: Burst): Contact {
    const { balls, scene } = this.world
    const line = new Contact(this.world.bodyOf(ball), this.world.bodyOf(other))
    const apart = shortestOffset(scene.arena, subtract(balls.recordedPlace(ball), balls.recordedPlace(other)))
    const distance = magnitude(apart)
    return Object.assign(line, { ball, other, nx: apart[0] / distance, ny: apart[1] / distance })
  }

  /** Bursts that share a ball act together, as one record. */
  private push(lines: Contact[], energies: number[]): void {
    const { events, ledger } = this.world
    const opening = events.listener && events.open(ballsOf(bodiesOf(lines)))
    findImpulses(lines, energies)
    for (const line of lines) line.applyImpulse()
    const released = energies.reduce((sum, energy) => sum + energy)
    ledger.release(released)
    events.close(opening, lines, { kind: 'burst', exact: true, restitution: 0, dissipated: 0, released })
  }
}

/**
 * An impulse J does work J × the mean of its pair's parting speeds before and after, and each must do its
 * own burst's energy. Alone that is Ju + J²/2μ = E. Half of the other impulses' effect adds to u, so each
 * is solved in turn until none changes. The bodies' velocities are used for this, and then put back.
 */
function findImpulses(lines: Contact[], energies: number[]): void {
  const velocities = bodiesOf(lines).map((body) => ({ body, vx: body.vx, vy: body.vy }))
  const impulses = lines.map(() => 0)
  for (let sweep = 0, changed = true; changed && sweep < MAX_SWEEPS; sweep++) {
    changed = false
    lines.forEach((line, k) => {
      if (energies[k] === 0) return
      const reducedMass = 1 / (line.a.inverseMass + line.b!.inverseMass)
      const u = line.refresh().speed - impulses[k] / (2 * reducedMass)
      const impulse = burstImpulse(energies[k], reducedMass, u)
      changed ||= lines.length > 1 && Math.abs(impulse - impulses[k]) > ROUNDING * impulse
      line.impulse = (impulse - impulses[k]) / 2
      line.applyImpulse()
      impulses[k] = impulse
    })
  }
  const work = () => lines.reduce((sum, line, k) => sum + impulses[k] * line.refresh().speed, 0)
  const whole = work()
  for (const { body, vx, vy } of velocities) Object.assign(body, { vx, vy })
  // The sweeps can be slow to converge, so a last factor s makes the total exact: s·linear + s²·square = E.
  const linear = work()
  const square = whole - linear
  const energy = energies.reduce((sum, part) => sum + part)
  const root = Math.sqrt(linear * linear + 4 * square * energy)
  const factor =
    lines.length === 1 || energy === 0
      ? 1
      : linear > 0
        ? (2 * energy) / (root + linear)
        : (root - linear) / (2 * square)
  lines.forEach((line, k) => (line.impulse = factor * impulses[k]))
}
