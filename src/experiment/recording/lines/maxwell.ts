import { exponential } from '../../../physics/elementary'
import type { SpeedDistribution } from '../../../physics/measure/speedDistribution'
import type { Points } from './line'

const STEPS = 80

/** Maxwell and Boltzmann's density over a histogram's speeds. In two dimensions it is (mv/kT) exp(−mv²/2kT). */
export function maxwellCurve({ temperature, masses, density, binWidth }: SpeedDistribution): Points {
  const densityAt = (speed: number, mass: number) =>
    temperature && ((mass * speed) / temperature) * exponential((-mass * speed * speed) / (2 * temperature))
  const times = Float64Array.from({ length: STEPS + 1 }, (_, i) => (i * density.length * binWidth) / STEPS)
  const values = times.map(
    (speed) => masses.reduce((sum, mass) => sum + densityAt(speed, mass), 0) / masses.length
  )
  return { times, values }
}
