import { seededRandom } from '../../src/experiment/generators/random'
import { readExperiment } from '../../src/experiment/readExperiment'
import { writeExperiment } from '../../src/experiment/writeExperiment'
import { gridExperiment } from './gridExperiment'
import { randomExperiment } from './randomExperiment'
import { roughExperiment } from './roughExperiment'

const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v)

/** A scene of any other kind, with links in it, or soft contact, or both. Links often make chains and loops. */
export function linkedExperiment(seed) {
  const base = [roughExperiment, randomExperiment, roughExperiment, gridExperiment, randomExperiment][
    seed % 5
  ]
  const file = JSON.parse(writeExperiment(base(seed)))
  const random = seededRandom(11 * seed + 3)
  const pick = (...choices) => choices[Math.floor(random() * choices.length)]
  const { arena, balls, walls = [], pegs = [] } = file
  const physics = (file.physics ??= {})
  const isSoft = arena.boundary === 'periodic' || random() < 0.3
  const heaviest = Math.max(...balls.map(({ mass = 1 }) => mass))
  const lightest = Math.min(...balls.map(({ mass = 1 }) => mass))

  if (isSoft) {
    Object.assign(physics, { stick: false, grip: 0, stiffness: heaviest * pick(3e3, 3e4) })
    file.joined = []
    // A light ball among heavy ones swings quickly, and would only make the campaign slow.
    for (const ball of balls) if (ball.mass < heaviest / 30) ball.mass = heaviest / 30
    for (const each of [physics, ...balls, ...walls, ...pegs])
      for (const key of ['restitution', 'wallRestitution']) if (each[key] < 0.1) each[key] = 0.1
  }
  if (arena.boundary === 'periodic' || balls.length === 0) return readExperiment(JSON.stringify(file))

  file.links = []
  let last = pick(...balls)
  for (let left = isSoft ? pick(0, 0, 1, 3) : pick(1, 1, 2, 3, 5, 9); left > 0; left--) {
    const from = pick(last, last, pick(...balls))
    const nearest = balls.toSorted(
      (a, b) => distance(a.position, from.position) - distance(b.position, from.position)
    )
    const other = pick(undefined, nearest[1], nearest[2], pick(...balls))
    const [x, y] = from.position
    const point = pick([x, y + 1], [x + 1, y], [x + 2 * random() - 1, y + 2 * random() - 0.5])
    const to = other && other !== from ? other : undefined
    const span = distance(from.position, to?.position ?? point)
    const stiffness = Math.min(from.mass ?? 1, to?.mass ?? Infinity, 30 * lightest) * pick(3, 50, 2000)
    file.links.push({
      from: from.name,
      to: to?.name ?? point,
      ...pick(
        { kind: 'rod' },
        { kind: 'string', restitution: pick(0, 0, 0.5, 1), ...pick({}, { length: span * (1 + random()) }) },
        {
          kind: 'spring',
          stiffness,
          damping: pick(0, 0, stiffness / 50),
          ...pick({}, { length: span * (0.9 + random() / 5) })
        }
      )
    })
    last = to ?? from
  }
  return readExperiment(JSON.stringify(file))
}
