import fc from 'fast-check'
import { expect, test } from 'vitest'
import { quietSince } from '../../../../src/experiment/recording/log/collisionLog'
import { toScene } from '../../../../src/experiment/toScene'
import { createSimulation } from '../../../../src/physics/createSimulation'
import { Digits } from '../../../../src/renderer/numbers/digits'
import { forecast } from '../../../../src/renderer/panels/explain/forecast'
import { GLANCING } from '../../../experiment/recording/scenes'
import { between, experimentOf } from '../../../physics/explain/scenes'

/** What Explain says at a time, and the collisions between the two balls up to then. */
function at(time, file, concealed = false) {
  const experiment = experimentOf(file)
  const simulation = createSimulation(toScene(experiment))
  const collisions = []
  simulation.advance(time, { onCollision: (collision) => void collisions.push(collision) })
  const { from, answer, steps } = forecast(new Digits(4), {
    experiment,
    frame: { time, balls: simulation.readBalls() },
    pair: [0, 1],
    freeSince: quietSince(
      collisions.map((each) => each.time),
      time * (1 + 1e-9),
      time
    ),
    concealed,
    writeTime: (seconds) => `${seconds.toFixed(3)} s`
  })
  const words = steps.map(({ text }) => text).join('\n')
  return { from, answer, words, met: collisions.filter(({ balls }) => balls.length === 2) }
}

const stepped = (timeStep, more = {}) => ({
  ...GLANCING,
  physics: { solver: 'stepped' },
  stepped: { timeStep },
  ...more
})

test('between two frames, time is counted from the last one', () => {
  const { from, answer, words } = at(0.7, stepped(0.4))
  expect(from).toBe('A and B, looking ahead from the frame at 0.400 s')
  expect(words).toContain('from 0.533 s to 0.800 s')
  expect(answer).toMatch(/^No\. .* between two frames, those at 0.400 s and 0.800 s.* will pass through/)
})

test.each([0.8, 1, 1.2])('at %d s, balls that tunnelled are said to have, and not to touch', (time) => {
  const { answer, words, met } = at(time, stepped(0.4))
  expect(met).toEqual([])
  expect(answer).toContain('their contact fell between two frames, those at 0.400 s and 0.800 s')
  expect(words).not.toContain('touching')
})

test('a late contact is foretold with its frame, and balls that bounced did not pass through', () => {
  expect(at(0.25, stepped(0.1)).answer).toMatch(/^Yes\. .* at 0.533 s.* frame at 0.600 s/)
  for (const time of [0.6, 0.65, 0.7])
    expect(at(time, stepped(0.1)).answer).toMatch(/^No\. They will not meet/)
  expect(at(0, stepped(0.35)).answer).toMatch(/^Too late to bounce.* frame at 0.700 s/)
})

test('a contact that begins just at a frame is not promised, and if it is missed, that is said', () => {
  const outcomes = new Set()
  for (let frames = 1; frames <= 12; frames++) {
    // A moves 0.3 m in a frame, and their contact lasts for 0.2 m.
    const balls = [
      { position: [0, 1], velocity: [3, 0], radius: 0.05 },
      { position: [Number((0.3 * frames + 0.1).toFixed(1)), 1], radius: 0.05 }
    ]
    const file = stepped(0.1, { balls, arena: { width: 4, height: 2, boundary: 'open' } })
    expect(at(0, file).answer).toContain('rounding decides')
    const { answer, met } = at(2, file)
    expect(answer.includes('have passed through')).toBe(met.length === 0)
    outcomes.add(met.length)
  }
  expect(outcomes).toEqual(new Set([0, 1]))
})

test('the answer comes first, and the heading names no time of meeting', () => {
  expect(at(0.4, GLANCING).answer).toMatch(/^Yes\. They meet at 0.533 s/)
  expect(at(0.6, GLANCING)).toMatchObject({
    from: 'A and B, looking ahead from 0.600 s',
    answer: 'No. They will not meet on these paths.'
  })
})

test('concealed, it tells nothing of what is to come', () => {
  const { answer, words } = at(0.4, stepped(0.4), true)
  expect(answer).toBeUndefined()
  expect(words).not.toMatch(/0\.533|contact/)
})

test('frame by frame, what is foretold is what the solver does, and is told again afterwards', () => {
  const seen = new Set()
  const property = fc.property(
    between(0.5, 9),
    between(-0.6, 0.6),
    between(0.01, 0.5),
    (speed, y, timeStep) => {
      const balls = [
        { position: [0, 0], velocity: [speed, 0], radius: 0.2 },
        { position: [2.0001, y + 0.0001], radius: 0.3 }
      ]
      const file = stepped(timeStep, { balls, arena: { width: 4, height: 2, boundary: 'open' } })
      const [{ answer }, later] = [at(0, file), at(8, file)]
      const [first] = later.met
      const verdict = /^Yes|^Too late|pass through|miss each other/.exec(answer)[0]
      seen.add(verdict)
      expect(first?.kind).toBe({ Yes: 'bounce', 'Too late': 'overlap' }[verdict])
      if (first) expect(answer).toContain(`frame at ${first.time.toFixed(3)} s`)
      expect(later.answer.includes('have passed through')).toBe(verdict === 'pass through')
    }
  )
  fc.assert(property, { seed: 2, numRuns: 300 })
  expect(seen.size).toBe(4)
})
