import type { Scene } from '../scene'
import { pressureGauge, type GasAverages } from './gasMeter'

export type Prediction = Partial<Record<keyof GasAverages, number>>

export interface GasTheory {
  /** The share of the arena that the balls cover. */
  readonly areaFraction: number
  /** For points that take up no room. */
  readonly ideal: Prediction
  /** For a large elastic gas of discs. Empty where that is no longer a fluid. */
  readonly hardDiscs: Prediction
}

/** Equal discs begin to freeze at about this area fraction. */
const FREEZING = 0.69

/** What theory expects of all a scene's balls at a temperature kT, if they have a plain box to themselves. */
export function gasTheory(scene: Scene, temperature: number): GasTheory | undefined {
  const { arena, balls, walls, pegs } = scene
  const { count, radius, mass } = balls
  if (!pressureGauge(scene) || walls.length + pegs.length > 0 || count === 0) return
  const area = arena.width * arena.height
  const meanRadius = radius.reduce((sum, r) => sum + r, 0) / count
  const meanSquare = radius.reduce((sum, r) => sum + r * r, 0) / count
  const areaFraction = (count * Math.PI * meanSquare) / area
  const alike = radius.every((r) => r === radius[0]) && mass.every((m) => m === mass[0])

  /** `crowding` is the pair correlation at contact: how many more neighbours touch than chance would have. */
  function predict(compressibility: number, crowding: number): Prediction {
    const pressure = (compressibility * count * temperature) / area
    if (!alike) return { pressure, compressibility }
    const freePath = area / (4 * Math.SQRT2 * count * meanRadius * crowding)
    const meanSpeed = Math.sqrt((Math.PI * temperature) / (2 * mass[0]))
    return { pressure, compressibility, freePath, frequency: meanSpeed / freePath }
  }

  // Henderson (1975) for equal discs, carried to mixed sizes after Santos, Yuste and López de Haro (1999).
  const free = 1 - areaFraction
  const equal = (1 + (areaFraction * areaFraction) / 8) / (free * free)
  const mixed = 1 / free + ((meanRadius * meanRadius) / meanSquare) * (equal - 1 / free)
  const fluid = areaFraction < FREEZING && !scene.stick && scene.joined.length === 0
  return {
    areaFraction,
    ideal: predict(1, 1),
    hardDiscs: fluid ? predict(mixed, (equal - 1) / (2 * areaFraction)) : {}
  }
}
