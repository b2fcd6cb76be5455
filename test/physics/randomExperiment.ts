import { seededRandom } from '../../src/experiment/generators/random'
import { EMPTY_EXPERIMENT } from '../../src/experiment/defaults'
import { nthName } from '../../src/experiment/names'
import { toScene } from '../../src/experiment/toScene'
import { findOverlaps } from '../../src/physics/overlaps'

/**
 * A scene of a few metres, for a seed, that mixes everything the exact solver has. Many balls start
 * touching, at rest or on the floor, since that is where solvers fail. `settings` fixes any of the choices.
 */
export function randomExperiment(seed, settings = {}) {
  const random = seededRandom(seed)
  const between = (low, high) => low + (high - low) * random()
  const pick = (...options) => options[Math.floor(random() * options.length)]
  const restitution = () => pick(1, 1, 0, 0.5, random(), between(0.9, 1))

  const boundary = settings.boundary ?? pick('walls', 'walls', 'walls', 'open', 'periodic')
  const { count, sizeRatio, massRatio, touching, furnished, ownRestitutions, events, ...physics } = {
    count: pick(1, 2, 3, 5, 8, 15, 30, 45),
    sizeRatio: pick(1, 1, 3, 10),
    massRatio: pick(1, 10, 1000),
    touching: pick(0, 0.5, 0.9),
    furnished: pick(true, false),
    ownRestitutions: pick(0, 0, 0.3),
    events: pick(true, false, false),
    restitution: restitution(),
    wallRestitution: restitution(),
    gravity: boundary === 'periodic' ? [0, 0] : pick([0, 0], [0, -9.81], [0, -9.81], [between(-5, 5), -5]),
    stick: random() < 0.2,
    track: random() < 0.1,
    ...settings
  }
  delete physics.boundary
  const arena = { origin: [0, 0], width: physics.track ? 20 : between(3, 6), height: between(3, 6), boundary }
  const somewhere = () => [between(0, arena.width), between(0, arena.height)]
  const some = (make) => Array.from({ length: furnished ? pick(0, 1, 2, 4) : 0 }, make)
  const own = () => (random() < ownRestitutions ? { restitution: restitution() } : {})
  const experiment = {
    ...EMPTY_EXPERIMENT,
    arena,
    physics: { ...EMPTY_EXPERIMENT.physics, ...physics },
    walls: some(() => {
      const [from, to] = [somewhere(), somewhere()]
      return { from, to: pick(to, to, [to[0], from[1]], [from[0], to[1]]), ...own() }
    }),
    pegs: some(() => ({ position: somewhere(), radius: between(0.05, 0.6), ...own() })),
    balls: [],
    joined: [],
    bursts: []
  }

  const { balls } = experiment
  const pairs = []
  for (let tries = 0; balls.length < count && tries < 20 * count; tries++) {
    const radius = Math.min(0.7, 0.25 * sizeRatio ** (random() - 0.5))
    const neighbour = random() < touching ? pick(...balls) : undefined
    let position = somewhere()
    if (neighbour) {
      const angle = physics.track ? pick(0, Math.PI) : pick(between(0, 7), (pick(0, 1, 2, 3) * Math.PI) / 3)
      const reach = neighbour.radius + radius
      position = [
        neighbour.position[0] + reach * Math.cos(angle),
        neighbour.position[1] + reach * Math.sin(angle)
      ]
    } else if (random() < touching) position[1] = radius
    const velocity = random() < touching ? [0, 0] : [between(-3, 3), pick(0, between(-3, 3), between(-3, 3))]
    if (physics.track) [position[1], velocity[1]] = [1.5, 0]
    const mass = massRatio ** pick(0, 1, random())
    const name = nthName(balls.length)
    balls.push({ id: name, name, position, velocity, radius, mass, ...own() })
    if (findOverlaps(toScene(experiment)).length > 0) balls.pop()
    else if (neighbour) pairs.push([neighbour.name, balls.at(-1).name])
  }

  if (events && pairs.length > 0) experiment.joined.push(pick(...pairs))
  for (let k = 0; events && balls.length > 1 && k < 2; k++) {
    const pair = pick(...pairs, ...experiment.joined, [balls[0].name, balls[1].name])
    experiment.bursts.push({ time: pick(0, between(0, 5)), balls: pair, energy: between(0, 10) })
  }
  return experiment
}
