import { turningFrom } from '../pool/cue'
import { POOL_BALL, rackedTable } from '../pool/table'
import { example } from './example'

const { radius } = POOL_BALL
/** Every shot here is struck at this speed, in m/s, and goes this many metres to its object ball. */
const [SPEED, REACH] = [2, 0.3]

/** Heights of the tip. A stun shot has just the backspin that the cloth, with μg = 1.962 m/s², wears off on the way. */
const FOLLOW = 0.4
const STUN = Math.sqrt(1 - (2 * 1.962 * REACH) / (SPEED * SPEED)) - 1
const DRAW = -0.5

/** A cue ball, and an object ball that lies some radii to the left of its path. */
function shot(name: string, [x, y]: readonly number[], height: number, left = 0) {
  const velocity = [SPEED, 0] as const
  const { roll } = turningFrom([0, height], velocity, radius, 0.4)
  const ahead = REACH + radius * Math.sqrt(4 - left * left)
  return [
    { name, position: [x, y], velocity, roll, ...POOL_BALL },
    { position: [x + ahead, y + left * radius], ...POOL_BALL }
  ]
}

const CLOTH = {
  arena: { width: 2, height: 1, boundary: 'open' },
  physics: { spin: true },
  table: {}
}

/** A hard break, a little off centre, as a player's is. */
function hardBreak() {
  const table = rackedTable()
  const [cue, ...rack] = table.balls
  return { ...table, balls: [{ ...cue, position: [cue.position[0], 0.01], velocity: [10, 0] }, ...rack] }
}

export const POOL = [
  example({
    title: 'Stun, follow and draw',
    summary: 'One shot, three heights.',
    trails: true,
    about:
      'Three cue balls are struck at 2 m/s: above the centre, a little below it, and far below it. ' +
      'Each hits a ball full on. Here the balls are smooth and elastic. What does each cue ball do next?',
    expect:
      'The impact stops each one dead, but leaves its roll, which the cloth then turns into a speed of two sevenths of rω. ' +
      'Follow goes on at 0.567 m/s. Stun arrives with no roll, and stays. Draw comes back at 0.486 m/s.',
    try: 'Lower the table’s friction to 0.1. More backspin lasts, and Draw comes back at 0.605 m/s.',
    file: {
      ...CLOTH,
      stop: { time: 1.4 },
      balls: [
        ...shot('Follow', [0.3, 0.75], FOLLOW),
        ...shot('Stun', [0.3, 0.5], STUN),
        ...shot('Draw', [0.3, 0.25], DRAW)
      ]
    }
  }),
  example({
    title: 'The 90° and 30° rules',
    summary: 'Where does the cue ball go?',
    trails: true,
    about:
      'Two cue balls each hit half of a ball, which is a cut of 30°. One arrives sliding, and the other rolling. ' +
      'Here the balls are smooth and elastic. Which way does each cue ball go?',
    expect:
      'Stun leaves at 90° to its object ball, and keeps that line. Roll starts the same way, but its roll bends its path ' +
      'forwards. It ends up 33.7° from the way that it came.',
    try: 'Move B to y = 0.257 m, for a much thinner hit. Roll is still turned by 27°.',
    file: {
      ...CLOTH,
      arena: { ...CLOTH.arena, height: 1.2 },
      stop: { time: 1 },
      balls: [...shot('Stun', [0.2, 0.9], STUN, 1), ...shot('Roll', [0.6, 0.3], FOLLOW, -1)]
    }
  }),
  example({
    title: 'Throw',
    summary: 'Balls are not quite smooth.',
    trails: true,
    about:
      'A sliding cue ball cuts a ball at 30°. Between real balls μ = 0.06 and e = 0.94. ' +
      'Does the object ball leave along the line of centres?',
    expect:
      'Not quite. Friction drags it along with the cue ball, by the angle whose tangent is μ, 3.43°. ' +
      'So it leaves at 26.57°, and the two paths part at 83.26°.',
    try: 'Set the friction between the balls to 0. It leaves at 30°, along the line of centres.',
    file: {
      ...CLOTH,
      physics: { spin: true, friction: 0.06, restitution: 0.94 },
      stop: { time: 1.2 },
      balls: shot('Cue', [0.3, 0.45], STUN, 1)
    }
  }),
  example({
    title: 'Pool break',
    summary: 'Cushions, cloth, pockets.',
    about:
      'The cue ball breaks at 10 m/s. Click it to aim, and to choose where the tip meets it. Where does its energy go?',
    expect:
      'The balls slide, curve, roll and stop. All 8.5 J goes to the cloth, the impacts and the pockets.',
    try: 'Raise the rolling friction to 0.05, for a slow cloth. The balls stop much sooner.',
    file: { ...hardBreak(), stop: { time: 15 } }
  })
]
