import { arctangent, exponential, logarithm } from '../elementary'

/*
 * A soft contact is a spring as it is squeezed, and a spring with a damper as it recovers: F = kδ while the
 * overlap δ grows, and kδ + cδ′ while it shrinks, but never below 0. With μ the reduced mass, ω = √(k/μ) and
 * c = 2ζμω. The law is linear, so neither the restitution nor the time depends on the speed.
 */

/** Far more halvings than a double has bits, for a ζ near 0. */
const HALVINGS = 80

/** ωt from the deepest overlap until the force is gone: arccos ζ / √(1 − ζ²), and its continuation past 1. */
function recoveryAngle(ratio: number): number {
  if (ratio === 1) return 1
  const root = Math.sqrt(Math.abs((1 - ratio) * (1 + ratio)))
  if (ratio > 1) return logarithm(ratio + root) / root
  return (arctangent(root / (1 + ratio)) * Math.PI) / 90 / root
}

/** The ζ that gives a restitution above 0. The balls part at e = exp(−ζωt) of the speed at which they met. */
export function dampingRatio(restitution: number): number {
  if (restitution === 1) return 0
  let [low, high] = [0, 1 / restitution]
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2
    if (exponential(-middle * recoveryAngle(middle)) > restitution) low = middle
    else high = middle
  }
  return high
}

/** From first touch to parting, in a head-on hit. Squeezing takes a quarter of a period, whatever the restitution. */
export const contactTime = (stiffness: number, reducedMass: number, restitution: number): number =>
  (Math.PI / 2 + recoveryAngle(dampingRatio(restitution))) * Math.sqrt(reducedMass / stiffness)

/** The stiffness at which a head-on hit takes this time. */
export function stiffnessFor(time: number, reducedMass: number, restitution: number): number {
  const ratio = contactTime(1, reducedMass, restitution) / time
  return ratio * ratio
}
