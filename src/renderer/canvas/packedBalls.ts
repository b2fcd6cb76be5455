import { massOf, type Experiment } from '../../experiment/experiment'
import { STATE_SIZE } from '../../physics/scene'
import { ballColor, type Color } from '../state/colors'

/** The set-up's balls as flat arrays, which a crowd is drawn from many times faster than from objects. */
export interface PackedBalls {
  readonly of: Experiment
  readonly start: Float64Array
  readonly radius: Float64Array
  readonly mass: Float64Array
  readonly largestRadius: number
  /** A momentum is drawn as long as the velocity of a ball of this mass. */
  readonly arrowMass: number
  /** Each ball's index into `palette`. */
  readonly color: Uint32Array
  readonly palette: readonly Color[]
}

/** The longest momentum arrow against the longest velocity arrow. They differ, so that one ball's two can be told apart. */
const MOMENTUM_LENGTH = 0.8

/** Whatever is as it was in the `last` is taken from that. */
export function packedBalls(experiment: Experiment, last?: PackedBalls): PackedBalls {
  const { balls, physics } = experiment
  if (last?.of.balls === balls && last.of.physics === physics) return last
  // Colours are the slow part, and a drag leaves them as they were.
  const looksTheSame =
    last?.of.balls.length === balls.length &&
    last.of.balls.every((was, i) => {
      const now = balls[i]
      return was === now || (was.color === now.color && was.kind === now.kind && was.name === now.name)
    })
  const { color, palette } = looksTheSame ? last : packColors(experiment)
  return { ...packNumbers(experiment), color, palette, of: experiment }
}

function packNumbers({ balls, physics }: Experiment) {
  const start = new Float64Array(balls.length * STATE_SIZE)
  const [radius, mass] = [new Float64Array(balls.length), new Float64Array(balls.length)]
  let [largestRadius, totalMass, speedSquared, momentumSquared] = [0, 0, 0, 0]
  for (let i = 0; i < balls.length; i++) {
    const { position, velocity } = balls[i]
    for (let axis = 0; axis < 2; axis++) {
      start[i * STATE_SIZE + axis] = position[axis]
      start[i * STATE_SIZE + 2 + axis] = velocity[axis]
    }
    radius[i] = balls[i].radius
    mass[i] = massOf(balls[i], physics)
    largestRadius = Math.max(largestRadius, radius[i])
    totalMass += mass[i]
    const squared = velocity[0] * velocity[0] + velocity[1] * velocity[1]
    speedSquared = Math.max(speedSquared, squared)
    momentumSquared = Math.max(momentumSquared, squared * mass[i] * mass[i])
  }
  const typicalMass = speedSquared > 0 ? Math.sqrt(momentumSquared / speedSquared) : totalMass / balls.length
  return { start, radius, mass, largestRadius, arrowMass: typicalMass / MOMENTUM_LENGTH }
}

function packColors(experiment: Experiment) {
  const palette = new Map<string, number>()
  const color = Uint32Array.from(experiment.balls, (_, i) => {
    const own = ballColor(experiment, i)
    if (!palette.has(own)) palette.set(own, palette.size)
    return palette.get(own)!
  })
  return { color, palette: [...palette.keys()] }
}
