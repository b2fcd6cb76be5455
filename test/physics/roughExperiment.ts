import { seededRandom } from '../../src/experiment/generators/random'
import { readExperiment } from '../../src/experiment/readExperiment'
import { writeExperiment } from '../../src/experiment/writeExperiment'
import { gridExperiment } from './gridExperiment'
import { randomExperiment } from './randomExperiment'

/** A random scene, on a grid if the seed is even, with friction; and often with spin, a table or a pocket. */
export function roughExperiment(seed) {
  const file = JSON.parse(writeExperiment((seed % 2 ? randomExperiment : gridExperiment)(seed)))
  const random = seededRandom(7 * seed + 1)
  const pick = (...choices) => choices[Math.floor(random() * choices.length)]
  const { arena, balls, joined = [], physics = {} } = file
  const { gravity = [0, 0], stick, track } = physics

  const onTable = gravity.every((part) => part === 0) && random() < 0.6
  const spin = random() < 0.7 && !(onTable && (stick || joined.length > 0))
  const friction = pick(0.06, 0.3, 0.3, 1)
  file.physics = {
    ...physics,
    spin,
    friction,
    wallFriction: pick(0, friction, 0.3),
    grip: pick(0, 0, 0.5, 1)
  }
  if (onTable)
    file.table = {
      friction: pick(0.2, 0.2, 0.05, 0),
      rollingFriction: pick(0.01, 0.01, 0),
      spinDecay: pick(10.9, 0)
    }
  if (random() < 0.2) {
    const [left, bottom] = arena.origin ?? [0, 0]
    const position = [left + arena.width * random(), bottom + (arena.height * random()) / 2]
    file.pockets = [{ position, radius: Math.min(arena.width, arena.height) / 20 }]
  }

  const turning = () => pick(0, 0, 20 * (random() - 0.5))
  for (const ball of spin ? balls : []) {
    Object.assign(ball, { inertia: pick(0.4, 0.5, 1), spin: turning() })
    if (onTable) ball.roll = [track ? 0 : turning(), turning()]
  }
  return readExperiment(JSON.stringify(file))
}
