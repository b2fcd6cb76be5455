import { add, magnitude, scale, subtract, type Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import { downOf, pendulumOf, withDependants } from '../hanging'
import { perpendicular, samePoint, toDigits } from './geometry'
import { NOTHING, updateMany } from './objects'
import { fromPolar } from './polar'
import { nearestShift } from './room/nearestShift'

/** Moves a ball to a place, and with it all that hang from it. */
export function carryTo(experiment: Experiment, ball: number, place: Vector): Experiment {
  const { id, position: was } = experiment.balls[ball]
  return updateMany(experiment, 'balls', withDependants(experiment, ball), (other) => ({
    position: other.id === id ? place : add(other.position, subtract(place, was))
  }))
}

/** Takes hanging balls along their arcs to an angle, whatever is in their way. */
export function swingTo(experiment: Experiment, balls: readonly number[], degrees: number): Experiment {
  const down = downOf(experiment)
  return balls.reduce((swung, ball) => {
    const { pivot, arm } = pendulumOf(swung, ball)!
    const [along, across] = fromPolar(magnitude(arm), degrees)
    const place = add(pivot, add(scale(down, along), scale(perpendicular(down), across)))
    // So that straight down from a round place is a round place.
    return carryTo(swung, ball, toDigits(place))
  }, experiment)
}

const HALVINGS = 36

/** The same; but if there is no room there, only as far as they touch what is in the way. */
export function swingTowards(experiment: Experiment, balls: readonly number[], degrees: number): Experiment {
  const moved = { ...NOTHING, balls: new Set(balls.flatMap((ball) => withDependants(experiment, ball))) }
  function at(angle: number): Experiment | undefined {
    const swung = swingTo(experiment, balls, angle)
    const shift = nearestShift(swung, moved, [0, 0])
    return shift && samePoint(shift, [0, 0]) ? swung : undefined
  }
  let best = at(degrees)
  if (best) return best
  let [free, blocked] = [pendulumOf(experiment, balls[0])!.angle, degrees]
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (free + blocked) / 2
    const swung = at(middle)
    if (swung) [free, best] = [middle, swung]
    else blocked = middle
  }
  return best ?? experiment
}
