import type { Collision } from '../collision'
import { actingGravity, moves, STATE_SIZE, type Scene, type Wall } from '../scene'
import { cross, subtract, type Vector } from '../vector'
import { Average, estimatesOf, type Estimate } from './average'
import { sumOver, thermalEnergy, thermalSpeeds, type Group } from './heat'

/** Averages over time, for one group of balls. Each is absent until, or unless, it can be measured. */
export interface GasAverages {
  /** kT, in joules: the mean kinetic energy of a ball. */
  readonly temperature?: Estimate
  /** The group's share of the force on each metre of wall, in N/m. */
  readonly pressure?: Estimate
  /** Z = PA/NkT. */
  readonly compressibility?: Estimate
  /** How often one ball hits another, in a second. */
  readonly frequency?: Estimate
  readonly freePath?: Estimate
}

/** A wall right across the arena, with no ball behind it, takes the hits that the sides there would have measured. */
function shieldsSides({ from, to, until }: Wall, { arena, balls }: Scene): boolean {
  const [left, bottom] = arena.origin
  const isInside = ([x, y]: Vector) =>
    Math.min(x - left, left + arena.width - x, y - bottom, bottom + arena.height - y) > 1e-9 * arena.width
  if (until !== undefined || isInside(from) || isInside(to)) return false
  const isOnLeft = (ball: number) =>
    cross(
      subtract(to, from),
      subtract([balls.state[ball * STATE_SIZE], balls.state[ball * STATE_SIZE + 1]], from)
    ) > 0
  return balls.mass.every((_, ball) => isOnLeft(ball) === isOnLeft(0))
}

/** How a scene's pressure is measured. Under gravity, or with a wall that moves, it differs from place to place, and is not. */
export function pressureGauge(scene: Scene): 'walls' | 'virial' | undefined {
  const { arena, walls, pegs } = scene
  if (actingGravity(scene).some((part) => part !== 0) || walls.some(moves)) return
  if (arena.boundary === 'walls') return walls.some((wall) => shieldsSides(wall, scene)) ? undefined : 'walls'
  // The virial between balls leaves out what fixed objects, and the links of stuck groups, carry.
  const whole = walls.length + pegs.length + scene.joined.length === 0 && !scene.stick
  return arena.boundary === 'periodic' && whole ? 'virial' : undefined
}

const newAverages = () => ({
  temperature: new Average(),
  pressure: new Average(),
  compressibility: new Average(),
  frequency: new Average(),
  freePath: new Average()
})

/** Measures a two-dimensional gas. Show it every collision, and the state at times as close as suits. */
export class GasMeter {
  private readonly gauge: ReturnType<typeof pressureGauge>
  private readonly averages: ReturnType<typeof newAverages>[]
  /** By ball, since the last sample: its hits on other balls, and its part in ∫PA dt from collisions. */
  private readonly hits: Float64Array
  private readonly push: Float64Array
  private last: { time: number; sums: { energy: number; speed: number }[] } | undefined

  constructor(
    private readonly scene: Scene,
    private readonly groups: readonly Group[]
  ) {
    this.gauge = pressureGauge(scene)
    this.averages = groups.map(newAverages)
    this.hits = new Float64Array(scene.balls.count)
    this.push = new Float64Array(scene.balls.count)
  }

  collide({ kind, contacts }: Collision): void {
    if (kind !== 'bounce' && kind !== 'stick') return
    const { hits, push, gauge } = this
    const { arena, balls } = this.scene
    for (const { ball, other, impulse } of contacts) {
      if (other.kind === 'side') {
        // P is the impulse on the sides over their length and the time.
        push[ball] += (impulse * arena.width * arena.height) / (2 * (arena.width + arena.height))
      }
      if (other.kind !== 'ball') continue
      hits[ball]++
      hits[other.index]++
      if (gauge !== 'virial') continue
      // PA = NkT + ½ Σ J·d / t, and the two balls share their term.
      const share = (impulse * (balls.radius[ball] + balls.radius[other.index])) / 4
      push[ball] += share
      push[other.index] += share
    }
  }

  sample(time: number, state: Float64Array): void {
    const { scene, last } = this
    if (last && time <= last.time) return
    const speeds = thermalSpeeds(scene, state)
    const sums = this.groups.map((group) => ({
      energy: thermalEnergy(group, speeds, scene.balls.mass),
      speed: sumOver(group, speeds)
    }))
    this.last = { time, sums }
    if (!last) return
    const span = time - last.time
    this.groups.forEach((group, i) => {
      const { temperature, pressure, compressibility, frequency, freePath } = this.averages[i]
      const energy = (span * (last.sums[i].energy + sums[i].energy)) / 2
      const hits = sumOver(group, this.hits)
      temperature.add(energy, group.length * span)
      frequency.add(hits, group.length * span)
      freePath.add((span * (last.sums[i].speed + sums[i].speed)) / 2, hits)
      if (!this.gauge) return
      const push = sumOver(group, this.push) + (this.gauge === 'virial' ? energy : 0)
      pressure.add(push, scene.arena.width * scene.arena.height * span)
      compressibility.add(push, energy)
    })
    this.hits.fill(0)
    this.push.fill(0)
  }

  /** For each group, up to the last sample. */
  read(): GasAverages[] {
    return this.averages.map((averages) => estimatesOf(averages, ['temperature']))
  }
}
