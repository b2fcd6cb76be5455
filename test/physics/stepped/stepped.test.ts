import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { accountedEnergy, accountedMomentum } from '../../../src/experiment/quantities/ledger'
import { toScene } from '../../../src/experiment/toScene'
import { takeCheckpoint } from '../../../src/physics/checkpoint'
import { createSimulation } from '../../../src/physics/createSimulation'
import { SteppedBalls } from '../../../src/physics/stepped/balls'
import { PairGrid } from '../../../src/physics/stepped/pairGrid'
import { advanceToStop } from '../../../src/physics/stop'
import { runAllPairs } from './allPairs'

function sceneOf({ arena = {}, physics = {}, ...rest }) {
  const file = { format: 'carom', version: 1, arena: { width: 10, height: 10, ...arena }, ...rest }
  return toScene(readExperiment(JSON.stringify({ ...file, physics: { solver: 'stepped', ...physics } })))
}

const ball = (position, velocity = [0, 0], more = {}) => ({
  position,
  velocity,
  radius: 0.5,
  mass: 1,
  ...more
})
const stateOf = (run) => ({ balls: run.readBalls(), totals: run.totals(), collisions: run.collisions })

function listen(scene, until) {
  const run = createSimulation(scene)
  const records = []
  run.advance(until, { onCollision: (record) => void records.push(record) })
  return { run, records }
}

// Coarse values, so that centres coincide and surfaces touch exactly.
const steps = (min, max, per) => fc.integer({ min: min * per, max: max * per }).map((n) => n / per)
const pair = (part) => fc.tuple(part, part)
const place = pair(fc.oneof(steps(0, 10, 2), steps(0, 10, 997)))
const radius = fc.oneof(
  fc.constantFrom(0.001, 0.03, 0.25, 0.5, 2.4),
  steps(1, 9, 7).map((r) => r / 10)
)
const crowds = fc
  .record({
    boundary: fc.constantFrom('walls', 'open', 'periodic'),
    track: fc.constantFrom(false, false, false, true),
    gravity: pair(steps(-10, 10, 1)),
    restitution: steps(0, 1, 4),
    stepped: fc.record({
      timeStep: fc.constantFrom(0.01, 0.1, 0.5),
      response: fc.constantFrom('impulse', 'reflect'),
      positionCorrection: fc.boolean(),
      approachTest: fc.boolean()
    }),
    balls: fc.array(
      fc.record({ position: place, velocity: pair(steps(-9, 9, 3)), radius, mass: steps(1, 50, 3) }),
      { minLength: 2, maxLength: 80, size: 'max' }
    ),
    walls: fc.array(fc.record({ from: place, to: place }).filter(({ from, to }) => `${from}` !== `${to}`)),
    pegs: fc.array(fc.record({ position: place, radius }))
  })
  .map(({ boundary, track, gravity, restitution, balls, ...rest }) => ({
    ...rest,
    arena: { boundary },
    physics: {
      track,
      gravity: boundary === 'periodic' ? [0, 0] : gravity,
      ...(rest.stepped.response === 'impulse' && { restitution, wallRestitution: restitution })
    },
    balls: balls.map((one, i) => ({
      ...one,
      name: `b${i}`,
      ...(track && { position: [one.position[0], 5], velocity: [one.velocity[0], 0] })
    }))
  }))
const withBurst = crowds.map((file) => ({
  ...file,
  bursts: [{ time: 2.5 * file.stepped.timeStep, balls: ['b1', 'b0'], energy: 30 }]
}))
const forAll = (files, check) =>
  fc.assert(
    fc.property(files, (file) => check(sceneOf(file), file.stepped.timeStep)),
    { seed: 4, numRuns: 150 }
  )

test('the grid gives the very bits of testing all pairs', () =>
  forAll(crowds, (scene, dt) => {
    const run = createSimulation(scene)
    run.advance(12 * dt)
    expect(run.readBalls().every(Number.isFinite)).toBe(true)
    expect(stateOf(run)).toEqual(runAllPairs(scene, 12))
  }))

test('both sums of the ledger keep their values, and a track keeps its line', () =>
  forAll(withBurst, (scene, dt) => {
    const run = createSimulation(scene)
    const start = run.totals()
    run.advance(12 * dt)
    const end = run.totals()
    const size = Math.max(...[start, end].flatMap((totals) => Object.values(totals).flat().map(Math.abs)))
    expect(Math.abs(accountedEnergy(end) - accountedEnergy(start))).toBeLessThan(1e-11 * size)
    for (const axis of [0, 1]) {
      expect(Math.abs(accountedMomentum(end)[axis] - accountedMomentum(start)[axis])).toBeLessThan(
        1e-11 * size
      )
    }
    expect(end.released).toBe(30)
    if (scene.stepped.response === 'impulse') expect(end.solverMomentumError).toEqual([0, 0])
    if (scene.gravity.every((part) => part === 0)) expect(end.solverError).toBe(0)
    if (scene.track) expect(run.readBalls().every((value, i) => i % 4 !== 1 || value === 5)).toBe(true)
  }))

test('budgets, pauses and checkpoints change neither the run nor its records', () =>
  forAll(withBurst, (scene, dt) => {
    const whole = listen(scene, 4 * dt)
    const run = createSimulation(scene)
    const records = []
    const onCollision = (record) => records.push(record) % 7 === 0
    run.advance(4 * dt, { budget: 3, onCollision })
    const checkpoint = takeCheckpoint(run)
    run.advance(9 * dt)
    checkpoint.restore()
    while (!run.advance(4 * dt, { budget: 1, onCollision }) || run.time < 4 * dt);
    expect(stateOf(run)).toEqual(stateOf(whole.run))
    expect(JSON.stringify(records)).toBe(JSON.stringify(whole.records))
  }))

test('a falling ball loses ½mg²dt² a frame, and waits between frames', () => {
  const scene = sceneOf({ physics: { gravity: [0, -10] }, stepped: { timeStep: 0.1 }, balls: [ball([5, 9])] })
  const { run } = listen(scene, 0.35)
  expect(run.time).toBe(0.35)
  expect(run.readBalls()[1]).toBeCloseTo(9 - 0.1 * (1 + 2 + 3), 12)
  expect(run.totals().solverError).toBeCloseTo(-1.5, 12)
})

test('a record shows the overlap and its correction', () => {
  const balls = [ball([3, 5], [1, 0]), ball([4.6, 5], [0, 0], { mass: 3 })]
  const [record, ...rest] = listen(sceneOf({ stepped: { timeStep: 0.5 }, balls }), 2).records
  expect(rest).toEqual([])
  expect(record).toMatchObject({ kind: 'bounce', time: 1, exact: false, step: { frame: 2, responded: true } })
  expect(record.balls.map(({ position, after }) => [position[0], after[0]])).toEqual([
    [4, -0.5],
    [4.6, 0.5]
  ])
  expect(record.step.overlap).toBeCloseTo(0.4, 12)
  expect(record.step.corrected.map(([x]) => x)).toEqual([expect.closeTo(3.7, 12), expect.closeTo(4.7, 12)])
})

test('coincident centres part along x, with no impulse', () => {
  const { run, records } = listen(sceneOf({ balls: [ball([5, 5]), ball([5, 5])] }), 1)
  expect([...run.readBalls()]).toEqual([4.5, 5, 0, 0, 5.5, 5, 0, 0])
  expect(records.map(({ kind }) => kind)).toEqual(['overlap'])
  expect(run.collisions).toEqual({ balls: 0, fixed: 0 })
})

test('balls meet across the seam of a periodic arena', () => {
  const balls = [ball([0.6, 5], [-1, 0]), ball([9.2, 5])]
  const { run } = listen(sceneOf({ arena: { boundary: 'periodic' }, stepped: { timeStep: 0.5 }, balls }), 1)
  expect([...run.readBalls()]).toEqual([0.15, 5, 0, 0, 8.65, 5, -1, 0].map((n) => expect.closeTo(n, 12)))
})

test('on a track a ball backs out of a peg along the line', () => {
  const pegs = [{ position: [5, 5.6], radius: 0.5 }]
  const file = { physics: { track: true }, stepped: { timeStep: 1 }, balls: [ball([3.5, 5], [1, 0])], pegs }
  expect([...listen(sceneOf(file), 1).run.readBalls()]).toEqual([expect.closeTo(4.2, 12), 5, -1, 0])
})

test('a search stays small among thousands of boulders and grains', () => {
  const balls = Array.from({ length: 8000 }, (_, i) =>
    i % 4 === 0
      ? ball([3 * ((i / 4) % 50), 3 * Math.floor(i / 200)], [0, 0], { radius: 1 })
      : ball([((i * 0.618034) % 1) * 150, (i / 8000) * 120], [0, 0], { radius: 1e-4 })
  )
  const scene = sceneOf({ arena: { boundary: 'open' }, balls })
  const grid = new PairGrid(new SteppedBalls(scene), scene.arena)
  balls.forEach((_, i) => grid.place(i))
  balls.forEach((_, i) => grid.search(i, i))
  expect(grid.visits / balls.length).toBeLessThan(40)
})

test('a frame of a heap in one place costs no more than trying every pair', () => {
  const scene = sceneOf({ arena: { boundary: 'open' }, balls: Array(600).fill(ball([5, 5])) })
  const run = createSimulation(scene)
  // A pair's test and its correction are counted as under 0.2 µs.
  expect(run.advance(1 / 60, { budget: (0.2 * 600 * 600) / 2 })).toBe(true)
  expect(stateOf(run)).toEqual(runAllPairs(scene, 1))
})

test.each([
  ['exact', 3.25],
  ['stepped', 3.6]
])('the %s solver stops at the second collision, and stays there', (solver, time) => {
  const balls = [ball([1, 5], [1, 0]), ball([3, 5]), ball([6.25, 5])]
  const stepped = { timeStep: 0.3, positionCorrection: false }
  const run = createSimulation(sceneOf({ physics: { solver }, stepped, balls }))
  for (const until of [50, 60]) while (!advanceToStop(run, until, { collisions: 2 }, { budget: 0.01 }));
  // The stepped solver hands the speed on at 1.2 s, late by 0.2 s, and then needs 2.25 s, rounded up to 2.4.
  expect(run.time).toBeCloseTo(time, 12)
  expect(run.collisions.balls).toBe(2)
})
