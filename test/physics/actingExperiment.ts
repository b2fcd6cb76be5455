import { seededRandom } from '../../src/experiment/generators/random'
import { readExperiment } from '../../src/experiment/readExperiment'
import { writeExperiment } from '../../src/experiment/writeExperiment'
import { gridExperiment } from './gridExperiment'
import { randomExperiment } from './randomExperiment'
import { roughExperiment } from './roughExperiment'

/** A random, grid or rough scene whose walls act. Some more start along its sides, as floors, lids and rams. */
export function actingExperiment(seed) {
  const random = seededRandom(11 * seed + 5)
  const pick = (...choices) => choices[Math.floor(random() * choices.length)]
  const file = JSON.parse(writeExperiment(pick(randomExperiment, gridExperiment, roughExperiment)(seed)))
  const { arena, balls, joined = [], physics: { stick, track } = {} } = file
  const { origin: [left, bottom] = [0, 0], width, height, boundary = 'walls' } = arena
  const [right, top] = [left + width, bottom + height]
  const size = Math.min(width, height)
  const some = (most) => most * pick(1, 0.5, random())
  const direction = () =>
    track ? [pick(-1, 1), 0] : pick([0, 1], [1, 0], [2 * random() - 1, 2 * random() - 1])
  const times = (vector, factor) => vector.map((part) => part * factor)

  const mayHeat = !stick && joined.length === 0
  const temperature = () => pick(1e-6, 0.1, 5, 5)
  const steady = (way) => ({
    motion: {
      velocity: times(way, some(pick(0.1, 0.1, 1) * size)),
      start: pick(0, 0, 0.5),
      stop: pick(1, 4, 8)
    }
  })
  const shaking = (way) => ({
    motion: {
      amplitude: times(way, some(0.02 * size)),
      frequency: pick(0.5, 1, 3),
      phase: pick(0, 0, -90, 40)
    }
  })
  const piston = () => ({ mass: pick(0.1, 3, 100), force: pick(0, 1, 1, -1) * some(50) })
  const isInside = ([x, y]) => x >= left && x <= right && y >= bottom && y <= top
  function act(wall, way) {
    const mayBeFree =
      boundary === 'walls' && [wall.from, wall.to].every(isInside) && (!track || wall.from[0] === wall.to[0])
    const ways = [
      {},
      ...(boundary === 'periodic' ? [] : [steady(way), shaking(way)]),
      ...(mayBeFree ? [piston(), piston()] : []),
      ...(mayHeat ? [{ temperature: temperature() }] : [])
    ]
    return { ...wall, ...pick(...ways), ...(random() < 0.15 && { until: pick(1, 2 + random()) }) }
  }

  // Each has the inside on its left.
  const sides = [
    [{ from: [left, top], to: [left, bottom] }, [1, 0]],
    [{ from: [right, bottom], to: [right, top] }, [-1, 0]],
    ...(track
      ? []
      : [
          [{ from: [left, bottom], to: [right, bottom] }, pick([0, 1], [0, 1], [1, 0], [1, 1])],
          [{ from: [right, top], to: [left, top] }, [0, -1]]
        ])
  ]
  const isClear = ({ position: [x, y], radius }) =>
    Math.min(x - left, right - x, y - bottom, top - y) >= radius
  const added = boundary !== 'periodic' && balls.every(isClear) ? sides.filter(() => random() < 0.4) : []
  file.walls = [
    ...(file.walls ?? []).map((wall) => act(wall, direction())),
    ...added.map((side) => act(...side))
  ]
  if (mayHeat && boundary === 'walls' && random() < 0.15) arena.temperature = temperature()
  return readExperiment(JSON.stringify(file))
}
