import { square } from '../../physics/elementary'
import { sum } from '../collections'
import { seededRandom } from '../generators/random'
import { firstCollision, fitMotion } from '../measured/analyse'
import type { Fitted } from '../measured/fit/fitCollision'
import type { Motion } from '../measured/motion'
import { withSimulated } from '../measured/simulate'
import { example, type Example } from './example'

/** From each of these times on, a cart has this velocity and this acceleration. */
type Phases = readonly (readonly [time: number, velocity: number, acceleration: number])[]

const DRAG = 0.03

// A waits, is pushed, and meets B at 0.5 m/s with a restitution of 0.8. B goes on to the end stop.
const A: Phases = [
  [0, 0, 0],
  [0.4, 0, 0.53 / 0.4],
  [0.8, 0.53, -DRAG],
  [1.8, -0.1, DRAG]
]
const B: Phases = [
  [0, 0, 0],
  [1.8, 0.3, -DRAG],
  [3.2, -0.1, DRAG]
]

const placeAt = (phases: Phases, time: number) =>
  sum(
    phases.map(([from, velocity, acceleration], at) => {
      const lasted = Math.max(Math.min(time, phases[at + 1]?.[0] ?? time) - from, 0)
      return velocity * lasted + (acceleration * square(lasted)) / 2
    })
  )

/** What two sensors would give, 25 times a second, to a tenth of a millimetre. */
function madeUp(): Motion {
  const random = seededRandom(3)
  // Twelve even draws add up to nearly a normal one.
  const noise = () => 0.0005 * (sum(Array.from({ length: 12 }, random)) - 6)
  const times = Float64Array.from({ length: 95 }, (_, row) => (4 * row) / 100)
  const sensed = (phases: Phases, zero: number) => [
    times.map((time) => Math.round(1e4 * (zero + placeAt(phases, time) + noise())) / 1e4)
  ]
  return {
    times,
    bodies: [
      { name: 'A', mass: 0.25, axes: sensed(A, 0.2) },
      { name: 'B', mass: 0.5, axes: sensed(B, 0.99) }
    ]
  }
}

const notes = example({
  title: 'Carts, with simulated data',
  summary: 'Fit noisy points, as in a lab.',
  about:
    'The dots are simulated data: no real carts were measured. They were calculated, with noise, as if two sensors ' +
    'had watched a 0.25 kg cart being pushed into a 0.5 kg cart. The set-up was fitted to them. ' +
    'Were momentum and energy kept?',
  expect:
    'Fit…, under the plots, gives a restitution within two standard errors of the 0.8 that the data was made with. ' +
    'Momentum was kept, and 24% of the kinetic energy was lost. The residuals scatter by under 1 mm.',
  try:
    'Set the restitution between balls to 1, and play: the dots fall behind by more than 3 cm. In Fit…, drag the ' +
    'stretch after over the end stop, and Carom gives no numbers. To use your own data, drop its file on the window.',
  file: {}
})

export const MEASURED_LAB: Example = {
  ...notes,
  make() {
    const motion = madeUp()
    const { colliding, stretches } = firstCollision(motion)
    const choice = { colliding, stretches: stretches! }
    const source = 'simulated data, not from real carts'
    return withSimulated(notes.make(), source, motion, choice, fitMotion(motion, choice) as Fitted)
  }
}
