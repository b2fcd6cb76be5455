import { seededRandom } from '../generators/random'
import { EARTH, example } from './example'

const COUNT = 2000
const RADIUS = 0.5
/** In metres from the middle of the neck: its right side, the upper cone's right corner, and the top. */
const NECK = 4
const [SHOULDER_X, SHOULDER_Y] = [32, 26]
const TOP = 50

/** Four quarters, each a cone's side and an upright. The arena's floor and ceiling close the ends. */
const glass = [1, -1].flatMap((right) =>
  [1, -1].flatMap((up) => {
    const shoulder = [right * SHOULDER_X, up * SHOULDER_Y]
    return [
      { from: [right * NECK, 0], to: shoulder },
      { from: shoulder, to: [right * SHOULDER_X, up * TOP] }
    ]
  })
)

/** Loose rows that fill the upper half from the neck up, in stripes. Each ball is nudged out of line. */
function sand() {
  const random = seededRandom(1)
  const pitch = 2.15 * RADIUS
  const balls = []
  for (let row = 0; balls.length < COUNT; row++) {
    const y = 0.87 * pitch * row
    const room = Math.min(SHOULDER_X, NECK + ((SHOULDER_X - NECK) * y) / SHOULDER_Y) - 1.6 * RADIUS
    const shift = (row % 2) / 2
    const half = Math.floor(room / pitch - shift) + shift
    for (let column = -half; column <= half; column++) {
      const position = [(column + 0.06 * (random() - 0.5)) * pitch, y].map((part) => Number(part.toFixed(3)))
      balls.push({ position, radius: RADIUS, mass: 1, kind: row % 12 < 6 ? 'sand' : 'stripe' })
    }
  }
  return balls.slice(0, COUNT)
}

export const HOURGLASS = example({
  title: 'Hourglass',
  summary: 'Does it run steadily?',
  about:
    '2000 smooth balls run through the neck of a giant hourglass. Does the flow slow down as the top empties?',
  expect:
    'Only a little. Collisions in the cone use up most of what the balls gain by sinking, ' +
    'so depth adds little to their speed at the neck. ' +
    'With a quarter of them left, the flow is still over 75% of what it was at first. ' +
    'In the end the heap lies level, since smooth balls hold no slope.',
  try: 'Weaken gravity to a quarter, 2.45 m/s². Every speed is halved, so the glass runs twice as long.',
  file: {
    arena: { width: 80, height: 2 * TOP, origin: [-40, -TOP] },
    physics: { gravity: EARTH, restitution: 0.3, wallRestitution: 0.3 },
    stop: { time: 32 },
    walls: glass,
    balls: sand()
  }
})
