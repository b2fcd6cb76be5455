import { EMPTY_EXPERIMENT } from '../../src/experiment/defaults'
import { seededRandom } from '../../src/experiment/generators/random'
import { nthName } from '../../src/experiment/names'
import { toScene } from '../../src/experiment/toScene'
import { findOverlaps } from '../../src/physics/overlaps'

/**
 * A scene as people draw it with Snap on, for a seed. Every number is round, so gaps of exactly one
 * diameter, balls exactly in line and impacts at one instant are common. Chance alone never makes those.
 */
export function gridExperiment(seed) {
  const random = seededRandom(seed)
  const pick = (...options) => options[Math.floor(random() * options.length)]
  const tenths = pick(1, 1, 2)
  const upTo = (most) => (tenths * Math.floor(random() * ((10 * most) / tenths + 1))) / 10
  const restitution = () => pick(1, 0.9, 0.5, 0.5, 0)

  const boundary = pick('walls', 'walls', 'walls', 'walls', 'open', 'periodic')
  const arena = { origin: [0, 0], width: pick(2, 2, 4), height: 2, boundary }
  const somewhere = () => [upTo(arena.width), upTo(arena.height)]
  const some = (make) => Array.from({ length: pick(0, 1, 2, 4, 8) }, make)
  const gravity = boundary === 'periodic' ? [0, 0] : pick([0, 0], [0, -9.81], [0, -10])
  const experiment = {
    ...EMPTY_EXPERIMENT,
    arena,
    physics: {
      ...EMPTY_EXPERIMENT.physics,
      restitution: restitution(),
      wallRestitution: restitution(),
      gravity,
      stick: random() < 0.1
    },
    walls: some(() => {
      const [from, to] = [somewhere(), somewhere()]
      return { from, to: pick(to, [to[0], from[1]], [from[0], to[1]]) }
    }).filter(({ from, to }) => String(from) !== String(to)),
    pegs: some(() => ({ position: somewhere(), radius: pick(0.05, 0.1, 0.1, 0.2) })),
    balls: []
  }

  const { balls } = experiment
  const count = pick(1, 2, 3, 5, 8, 15, 30)
  const radii = pick([0.1], [0.1], [0.05, 0.1, 0.3], [0.1, 0.2])
  const masses = pick([1], [1, 2, 3], [1, 100])
  const speeds = gravity[1] < 0 ? pick([0], [0, 0, 1, -1, 0.5]) : [0, 0, 1, -1, 2, -0.5, 0.1]
  for (let tries = 0; balls.length < count && tries < 20 * count; tries++) {
    balls.push({
      id: nthName(balls.length),
      name: nthName(balls.length),
      position: somewhere(),
      velocity: [pick(...speeds), pick(...speeds)],
      radius: pick(...radii),
      mass: pick(...masses)
    })
    if (findOverlaps(toScene(experiment)).length > 0) balls.pop()
  }
  return experiment
}
