import type { Burst, Scene } from '../scene'

/** Frozen, so that checkpoints leave them out. */
export const burstsInOrder = ({ bursts }: Scene): readonly Burst[] =>
  Object.freeze(bursts.toSorted((a, b) => a.time - b.time))

/** An impulse J on a pair parting at u adds Ju + J²/2μ, so they come to part at √(u² + 2E/μ). */
export function burstImpulse(energy: number, reducedMass: number, parting: number): number {
  const after = Math.sqrt(parting * parting + (2 * energy) / reducedMass)
  // Each form adds terms of one sign, so neither cancels.
  return parting > 0 ? (2 * energy) / (after + parting) : reducedMass * (after - parting)
}
