import { seededRandom } from '../generators/random'
import { EARTH, example } from './example'

const COUNT = 150
/** In metres. Sizes differ, since equal stones would pack as a crystal does. */
const [SMALLEST, LARGEST] = [0.02, 0.03]
const MIDDLE = 1.5
/** The stream is this many stones wide, and begins at this height. */
const [ACROSS, LOWEST] = [5, 0.2]

/** A loose stream, as from a chute. Each row is nudged aside, so that none lands squarely on the last. */
function stones() {
  const random = seededRandom(1)
  const pitch = 2.1 * LARGEST
  const tidy = (metres: number) => Number(metres.toFixed(4))
  return Array.from({ length: COUNT / ACROSS }).flatMap((_, row) => {
    const left = MIDDLE - (ACROSS / 2 - random()) * pitch
    return Array.from({ length: ACROSS }, (_, i) => ({
      position: [left + i * pitch, LOWEST + row * pitch].map(tidy),
      radius: tidy(SMALLEST + (LARGEST - SMALLEST) * random()),
      mass: 0.1
    }))
  })
}

export const POURED_HEAP = example({
  title: 'Poured heap',
  summary: 'Does it stand?',
  about:
    '150 stones are poured on level ground. Between them μ = 0.3, and on the ground 0.6. Spin is off, as for gravel that is too angular to roll. ' +
    'Do they spread out, or stand in a heap?',
  expect:
    'They come to rest in a heap over 0.35 m high, with nothing at its sides. ' +
    'Friction holds each stone on the slope, and the ground’s friction holds the foot.',
  try: 'Set the wall friction to 0. Nothing holds the foot, and the stones spread from wall to wall.',
  file: {
    arena: { width: 2 * MIDDLE, height: 2.1 },
    physics: { gravity: EARTH, restitution: 0.1, wallRestitution: 0.1, friction: 0.3, wallFriction: 0.6 },
    stop: { time: 2.5 },
    balls: stones()
  }
})
