// Making a wall act, with values that suit the scene.
import { add, dot, scale, subtract, type Vector } from '../../physics/vector'
import { sumOf } from '../collections'
import type { Experiment, Setup, Wall } from '../experiment'
import { gasScales, kineticEnergy, toTwoDigits } from '../gas/scales'
import { behaviourOf, type Behaviour } from '../setup/wall'
import { arenaBox, nearestIn } from './bounds'
import { perpendicular, toDigits, unit, type Segment } from './geometry'
import { updateMany } from './objects'

export const middleOfWall = ({ from, to }: Segment): Vector => scale(add(from, to), 0.5)

/** It points to the left of `from` → `to`. */
export const normalOf = ({ from, to }: Segment): Vector => perpendicular(unit(subtract(to, from)))

/** The balls on each side of a wall, the fuller first: the way to them, their mean distance and their energy. */
function sidesOf({ balls, physics }: Setup, wall: Wall) {
  const normal = normalOf(wall)
  const sides = [1, -1].map((sign) => ({ sign, count: 0, distance: 0, energy: 0 }))
  for (const ball of balls) {
    const height = dot(subtract(ball.position, wall.from), normal)
    const side = sides[height > 0 ? 0 : 1]
    side.distance += (Math.abs(height) - side.distance) / ++side.count
    side.energy += kineticEnergy(ball, physics)
  }
  return sides.sort((a, b) => b.count - a.count)
}

function suited(setup: Setup, wall: Wall, behaviour: Behaviour): Partial<Wall> {
  const { mass, speed, energy } = gasScales(setup)
  const size = Math.max(setup.arena.width, setup.arena.height)
  const sides = sidesOf(setup, wall)
  const towards = (length: number) => toDigits(scale(normalOf(wall), sides[0].sign * length), 2)
  switch (behaviour) {
    case 'fixed':
      return {}
    case 'steady': {
      // It stops short of the balls' middle, and so leaves a gas half of its room.
      const [slow, travel] = [Number((speed / 10).toPrecision(1)), sides[0].distance || size / 4]
      return { motion: { velocity: towards(slow), stop: toTwoDigits(travel / slow) } }
    }
    case 'shaking': {
      const amplitude = Number((size / 50).toPrecision(1))
      return {
        motion: { amplitude: towards(amplitude), frequency: toTwoDigits(speed / (2 * Math.PI * amplitude)) }
      }
    }
    case 'piston': {
      // A gas of length L pushes with NkT/L, and its balls' mean distance is L/2.
      const push = sumOf(sides, ({ sign, energy, distance }) => energy && (sign * energy) / (2 * distance))
      const own = Math.max(mass / 10, mass / (setup.balls.length || 1))
      return { mass: toTwoDigits(own), force: toTwoDigits(push) }
    }
    case 'thermal':
      return { temperature: toTwoDigits(2 * energy) }
  }
}

const STILL = {
  motion: undefined,
  mass: undefined,
  force: undefined,
  speed: undefined,
  temperature: undefined
}

export function setBehaviour(
  experiment: Experiment,
  indices: readonly number[],
  behaviour: Behaviour
): Experiment {
  return updateMany(experiment, 'walls', indices, (wall) => {
    if (behaviourOf(wall) === behaviour) return {}
    if (behaviour !== 'piston') return { ...STILL, ...suited(experiment, wall, behaviour) }
    const [from, to] = [wall.from, wall.to].map((end) => nearestIn(arenaBox(experiment.arena), end))
    // Its normal is turned to the gas, so that a load which bears on that is positive.
    const ends = sidesOf(experiment, wall)[0].sign > 0 ? { from, to } : { from: to, to: from }
    return { ...STILL, ...ends, ...suited(experiment, { ...wall, ...ends }, behaviour) }
  })
}
