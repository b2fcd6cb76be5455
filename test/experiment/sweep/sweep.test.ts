import { expect, test } from 'vitest'
import { EXAMPLES } from '../../../src/experiment/examples/catalog'
import { starter } from '../../../src/experiment/starter'
import { planSweep, runSweep } from '../../../src/experiment/sweep/plan'
import { resultsOf } from '../../../src/experiment/sweep/results'
import { takeReading } from '../../../src/experiment/sweep/takeReading'
import { suggestRange, variablesOf } from '../../../src/experiment/sweep/variables'
import { changed } from '../lab/kept'

const near = (value) => expect.closeTo(value, 10)
const headOn = changed({ 'balls.A.position.y': 1, 'balls.B.position.y': 1, 'balls.B.velocity.x': 0 })

function sweep(setup, vary, [from, to, count], result, more = {}) {
  const plan = planSweep(setup, { vary, from, to, count, results: [result].flat(), ...more })
  // The first reader is the slower, so that readings come out of order.
  const readers = [3, 0].map(
    (delay) => (value) => new Promise((done) => setTimeout(done, delay, takeReading(plan, value)))
  )
  return runSweep(plan, readers, () => {})
}

async function expectLaw(swept, law) {
  const { varied, results, gaps } = await swept
  expect(gaps).toEqual([])
  expect(results[0].values).toEqual(varied.values.map((value) => near(law(value))))
}

test('restitution: the loss is ½μ(1 − e²)(u₁ − u₂)²', () =>
  expectLaw(
    sweep(starter, 'physics.restitution', [0, 1, 21], 'energyLost'),
    (e) => 0.5 * 0.75 * (1 - e * e) * 2.4 ** 2
  ))

test('mass: a resting target leaves at 2m₁u₁ / (m₁ + m₂)', () =>
  expectLaw(
    sweep(headOn, 'balls.A.mass', [0.1, 100, 7], 'balls.B.speedAfter', { log: true }),
    (m) => (4 * m) / (m + 3)
  ))

test('speed: the time of impact is the gap over the speed', () =>
  expectLaw(sweep(headOn, 'balls.1.speed', [1, 5, 5], 'time'), (speed) => 1.5 / speed))

test('offset: the target leaves along the line of centres, at an angle whose sine is b / (r₁ + r₂)', () =>
  expectLaw(
    sweep(headOn, 'balls.A.offset', [-0.45, 0.45, 7], 'balls.B.directionAfter'),
    (b) => (-Math.asin(b / 0.5) * 180) / Math.PI
  ))

test('time step: a stepped fall loses ½mg²dt² a frame', () => {
  const falling = changed({
    'physics.solver': 'stepped',
    'physics.gravity.y': -10,
    'arena.boundary': 'open',
    'balls.B': null
  })
  const swept = sweep(falling, 'stepped.timeStep', [0.001, 0.1, 3], 'end.solverError', {
    log: true,
    until: 1
  })
  return expectLaw(swept, (dt) => (-0.5 * 100 * dt * dt) / dt)
})

test('results at the collision and at the end come from one run', async () => {
  const { results } = await sweep(headOn, 'balls.B.mass', [1, 3, 2], ['time', 'end.balls.B.position.x'], {
    until: 1
  })
  expect(results.map(({ values }) => values)).toEqual([
    [near(0.75), near(0.75)],
    [near(3.5), near(3.25)]
  ])
})

test('a run with no result leaves a gap that says why', async () => {
  const { varied, results, gaps } = await sweep(headOn, 'balls.A.offset', [-0.3, 0.9, 5], 'time', {
    until: 1
  })
  expect(varied).toMatchObject({ label: 'Offset, A', unit: 'm', values: [-0.3, 0, 0.3, 0.6, 0.9] })
  expect(results[0].values).toEqual([near(0.8), near(0.75), near(0.8), null, null])
  expect(gaps).toEqual([
    { value: 0.6, reason: 'No collision between balls by 1 s.' },
    { value: 0.9, reason: 'A crosses the top side at the start.' }
  ])
})

test.each([
  ['physics.restitition', [0, 1, 3], 'time', 'unknown key "restitition"'],
  ['physics.restitution', [0, 2, 3], 'time', 'It must be a number from 0 to 1.'],
  ['physics.restitution', [0, 1, 1e9], 'time', 'from 2 to 10,000'],
  ['physics.restitution', [0, 1, 3], 'balls.Z.mass', 'There is no result "balls.Z.mass"'],
  ['balls.A.direction', [-5e-324, 5e-324, 3], 'time', 'Each end of the range must be 0, or from'],
  ['stepped.timeStep', [0.1, 1, 3], 'time', 'the solver is exact'],
  ['balls.B.speed', [1, 2, 3], 'time', 'the ball is at rest']
])('%s over %j for %s is refused before it runs', (vary, range, result, message) => {
  expect(() => sweep(headOn, vary, range, result)).toThrow(message)
})

test.each(EXAMPLES)('whatever the window offers for “$title” can be planned', ({ make }) => {
  const setup = make()
  const balls = setup.balls.slice(0, 2)
  const results = resultsOf(setup, balls.slice(0, 1)).map(({ id }) => id)
  for (const variable of variablesOf(setup, balls)) {
    const [from, to] = suggestRange(setup, variable)
    expect(planSweep(setup, { vary: variable.id, from, to, count: 2, results }).values).toEqual([from, to])
  }
})

test('among balls that stick, a mass is the first quantity offered', () => {
  const setup = { ...starter, physics: { ...starter.physics, stick: true } }
  expect(variablesOf(setup, setup.balls)[0].id).toBe('balls.A.mass')
})
