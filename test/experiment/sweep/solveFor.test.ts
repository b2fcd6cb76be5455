import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aimBall } from '../../../src/experiment/edits/aim'
import { starter } from '../../../src/experiment/starter'
import { planSweep } from '../../../src/experiment/sweep/plan'
import { solveFor } from '../../../src/experiment/sweep/solveFor'
import { takeReading } from '../../../src/experiment/sweep/takeReading'
import { changed, recordOf } from '../lab/kept'

const inputs = ({ solutions }) => solutions.map(({ input }) => input)
const solve = (law, ends, wanted) => solveFor(async (x) => law(x), ends, wanted)

function solveScene(setup, vary, ends, result, wanted) {
  const plan = planSweep(setup, { vary, from: ends[0], to: ends[1], count: 2, results: [result], until: 1.5 })
  return solve((value) => takeReading(plan, value).results[0], ends, wanted)
}

test('textbook questions get their answers', async () => {
  // The loss is 2.16 (1 − e²) J.
  expect(inputs(await solveScene(starter, 'physics.restitution', [0, 1], 'energyLost', 1.62))).toEqual([0.5])
  // Head on, vA = (2 (m − 3) − 6) / (m + 3). Its size only touches 0.
  const headOn = changed({ 'balls.A.position.y': 1.2 })
  expect(inputs(await solveScene(headOn, 'balls.A.mass', [10, 0.7], 'balls.A.speedAfter', 0))).toEqual([6])
})

test('every root of a parabola is found, however close the two', async () => {
  const root = fc.integer({ min: 1, max: 99 }).map((n) => n / 10)
  const property = fc.asyncProperty(root, root, async (a, b) => {
    const found = inputs(await solve((x) => (x - a) * (x - b) + 3, [0, 10], 3))
    expect(found).toEqual([...new Set([a, b])].sort((p, q) => p - q).map((x) => expect.closeTo(x, 5)))
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

test('a jump, a gap, a level and a result out of reach are not taken for solutions', async () => {
  expect(await solve((x) => (x < 0.3 ? 0 : 2), [0, 1], 1)).toMatchObject({
    solutions: [],
    leap: expect.closeTo(0.3, 9)
  })
  expect(await solve((x) => x, [0, 1], 2)).toMatchObject({ solutions: [], seen: [0, 1] })
  expect(await solve(() => 2, [0, 1], 2)).toMatchObject({ solutions: [], isEverywhere: true })
  expect(await solve(() => null, [0, 1], 2)).toEqual({ solutions: [] })
  // Just short of where the results cease.
  expect(inputs(await solve((x) => (x > 0.51 ? null : x), [0, 1], 0.509))).toEqual([0.509])
})

test('an aimed ball meets the other with that normal, and that offset', () => {
  const slanting = changed({
    'arena.boundary': 'open',
    'balls.A.velocity': [3, 0.5],
    'balls.B.velocity': [0, 0]
  })
  const normalOf = ({ experiment }) => {
    const [x, y] = recordOf(experiment, 2).collisions[0].normal
    return ((Math.atan2(y, x) - Math.atan2(0.5, 3)) * 180) / Math.PI
  }
  for (const angle of [-75, -30, 0, 45])
    expect(normalOf(aimBall(slanting, 0, 'normalAngle', angle))).toBeCloseTo(angle, 9)
  // The radii come to 0.5 m, and a line that passes to the left turns the normal to the right.
  expect(normalOf(aimBall(slanting, 0, 'offset', 0.25))).toBeCloseTo(-30, 9)
  expect(aimBall(starter, 0, 'normalAngle', 30).experiment.balls[0].position).toEqual([1, 0.95])
  expect(aimBall(starter, 0, 'offset', 0.7).refusal).toContain('no room')
})
