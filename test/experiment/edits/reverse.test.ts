import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reverseFromHere } from '../../../src/experiment/edits/present'
import { finish } from '../../../src/experiment/recording/cursor'
import { Recording } from '../../../src/experiment/recording/recording'
import { starter } from '../../../src/experiment/starter'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { runTo, sample, worstOverlap } from './sample'

/** Goes to each time in turn, and reverses at the last. */
function reverseAt(before, ...times) {
  const recording = new Recording(createSimulation(toScene(before)))
  for (const time of times) finish(recording.seek(time))
  const { experiment, adjustments } = reverseFromHere(before, recording.present())
  return { experiment, said: adjustments.join(' ') }
}

const withPhysics = (experiment, physics) => ({
  ...experiment,
  physics: { ...experiment.physics, ...physics }
})

/** The farthest that a ball ends from its start, once the reversed run has gone on for as long. */
function strayed(before, reversed, time) {
  const { balls } = runTo(reversed, time)
  return Math.max(
    ...before.balls.map(({ position: [x, y] }, i) => Math.hypot(balls[4 * i] - x, balls[4 * i + 1] - y))
  )
}

test.each([1.8, 2])('reversing at %s s leaves a stop at 2 s, and says when the start is reached', (time) => {
  const { experiment, said } = reverseAt({ ...starter, stop: { time: 2 } }, time)
  expect(experiment.stop).toEqual({ time: 2 })
  expect(said).toContain(`back to the start at ${time} s`)
})

test('a count of collisions stays too, unless it would end the way back at once', () => {
  expect(reverseAt({ ...starter, stop: { collisions: 2 } }, 0.6).experiment.stop).toEqual({ collisions: 2 })
  const { experiment, said } = reverseAt({ ...starter, stop: { collisions: 1 } }, 0.6)
  expect([experiment.stop, said]).toEqual([undefined, expect.stringContaining('now has none')])
})

const bursting = (time) => ({
  ...sample([1, 1.4].map((x) => [x, 1, 0.2, [0.5, 0]])),
  bursts: [{ time, balls: ['A', 'B'], energy: 0.1 }]
})
const row = sample(
  [
    [1, 1, 0.1, [1, 0]],
    [2, 1, 0.1],
    [2.2, 1, 0.1]
  ],
  { physics: { track: true } }
)
const unevenRow = { ...row, balls: row.balls.map((ball, i) => ({ ...ball, mass: [1, 5, 0.5][i] })) }

test.each([
  ['inelastic', withPhysics(starter, { restitution: 0.5 })],
  ['inelastic', withPhysics(starter, { stick: true })],
  ['through a burst', bursting(0.5)],
  ['Frame by frame', withPhysics(starter, { solver: 'stepped' })],
  ['simultaneous', unevenRow],
  [
    'simultaneous',
    sample([
      [1, 1, 0.1, [1, 0]],
      [2, 0.9, 0.1],
      [2, 1.1, 0.1]
    ])
  ]
])('it warns of what lies behind the playhead, and of nothing ahead: %s', (words, before) => {
  const { said } = reverseAt(before, 0.9)
  expect(said).toContain(words)
  expect(said).not.toContain('back to the start')
  expect(reverseAt(before, 0.9, 0.3).said).toContain('back to the start')
})

test('a burst that was still to come does not spoil the way back', () => {
  const { experiment, said } = reverseAt(bursting(1), 0.8)
  expect(strayed(bursting(1), experiment, 0.8)).toBeLessThan(1e-9)
  expect(said).toContain('bursts have been dropped')
})

test('whenever it promises the start, it gets there', () => {
  const whole = (min, max, step) => fc.integer({ min, max }).map((n) => n * step)
  const ball = fc.tuple(
    whole(1, 9, 0.4),
    whole(1, 4, 0.4),
    whole(1, 2, 0.1),
    fc.tuple(whole(-3, 3, 0.5), whole(-3, 3, 0.5))
  )
  const verdicts = new Set()
  fc.assert(
    fc.property(
      fc.array(ball, { minLength: 2, maxLength: 6 }),
      whole(1, 60, 0.5),
      fc.constantFrom(1, 1, 0.8),
      (balls, time, restitution) => {
        const before = sample(balls, { physics: { restitution } })
        fc.pre(worstOverlap(before) < 1e-12)
        const { experiment, said } = reverseAt(before, time)
        const [verdict] = said.match(/back to the start|inelastic|simultaneous|rounding/)
        verdicts.add(verdict)
        if (verdict === 'back to the start') expect(strayed(before, experiment, time)).toBeLessThan(1e-3)
      }
    ),
    { seed: 1, numRuns: 200 }
  )
  expect(verdicts.size).toBe(4)
})
