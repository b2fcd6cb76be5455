import { EMPTY_EXPERIMENT } from '../../../src/experiment/defaults'
import { nthName } from '../../../src/experiment/names'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'

/** An experiment in a 4 m by 2 m arena, with a ball for each `[x, y, radius]`. */
export const sample = (balls, { arena = {}, physics = {}, ...lists } = {}) => ({
  ...EMPTY_EXPERIMENT,
  arena: { ...EMPTY_EXPERIMENT.arena, ...arena },
  physics: { ...EMPTY_EXPERIMENT.physics, ...physics },
  balls: balls.map(([x, y, radius, velocity = [0, 0]], i) => ({
    id: nthName(i),
    name: nthName(i),
    position: [x, y],
    velocity,
    radius
  })),
  ...lists
})

/** The deepest overlap as a share of the radii, by looking at every pair. */
export function worstOverlap({ arena, balls, walls, pegs }) {
  const laps = arena.boundary === 'periodic' ? [-1, 0, 1] : [0]
  const depths = balls.flatMap(({ position, radius }, i) => {
    const [left, bottom] = [position[0] - arena.origin[0], position[1] - arena.origin[1]]
    const sides = arena.boundary === 'walls' ? [left, bottom, arena.width - left, arena.height - bottom] : []
    const images = laps.flatMap((a) =>
      laps.map((b) => [position[0] + a * arena.width, position[1] + b * arena.height])
    )
    return [
      ...sides.map((gap) => 1 - gap / radius),
      ...images.flatMap(([x, y]) => [
        ...[...balls.slice(0, i), ...pegs].map(
          (other) => 1 - Math.hypot(x - other.position[0], y - other.position[1]) / (radius + other.radius)
        ),
        ...walls.map(({ from: [ax, ay], to: [bx, by] }) => {
          const share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)
          const t = Math.min(Math.max(share, 0), 1)
          return 1 - Math.hypot(x - ax - t * (bx - ax), y - ay - t * (by - ay)) / radius
        })
      ])
    ]
  })
  return depths.reduce((a, b) => Math.max(a, b), 0)
}

/** The run at a time, as Start from here takes it. */
export function runTo(experiment, time, options = {}) {
  const simulation = createSimulation(toScene(experiment))
  simulation.advance(time, options)
  return {
    time: simulation.time,
    balls: simulation.readBalls(),
    joined: simulation.joined(),
    collisions: simulation.collisions.balls
  }
}
