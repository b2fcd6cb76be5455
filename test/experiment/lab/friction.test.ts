import { expect, test } from 'vitest'
import { deleteObjects, everything, only } from '../../../src/experiment/edits/objects'
import { duplicate, excerpt, paste } from '../../../src/experiment/edits/paste'
import { reverseFromHere, startFromHere } from '../../../src/experiment/edits/present'
import { admitted } from '../../../src/experiment/edits/refusal'
import { readBallTable } from '../../../src/experiment/import/ballTable'
import { ballTableRows } from '../../../src/experiment/tables/ballTable'
import { csvLines } from '../../../src/experiment/tables/csv'
import { readTrajectory } from '../../../src/experiment/import/trajectory'
import { recordRun } from '../../../src/experiment/lab/recordRun'
import { sealRun } from '../../../src/experiment/lab/sealed'
import { readKeptWork } from '../../../src/experiment/lab/readKeptWork'
import { finish } from '../../../src/experiment/recording/cursor'
import { Recording } from '../../../src/experiment/recording/recording'
import { findResult, resultsOf } from '../../../src/experiment/sweep/results'
import { takeReading } from '../../../src/experiment/sweep/takeReading'
import { collisionHeader, collisionRows } from '../../../src/experiment/tables/collisions'
import { sampleHeader, sampleRow } from '../../../src/experiment/tables/samples'
import { xyzFrame } from '../../../src/experiment/tables/trajectory'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { experimentOf, run } from '../../physics/explain/scenes'

const SIZE = { radius: 0.1, mass: 1 }

/** A rolling ball is about to hit another half-ball. */
const HALF_BALL = {
  version: 2,
  arena: { width: 40, height: 20 },
  physics: { spin: true },
  table: { gravity: 10, rollingFriction: 0.05 },
  balls: [
    { ...SIZE, position: [10, 10], velocity: [2, 0], roll: [0, 20] },
    { ...SIZE, position: [10.2, 9.9] }
  ]
}

const ROUGH = {
  ...HALF_BALL,
  physics: { spin: true, friction: 0.1 },
  balls: [{ ...HALF_BALL.balls[0], spin: 30, inertia: 0.5, friction: 0.05 }, HALF_BALL.balls[1]]
}

const POCKETED = { ...ROUGH, pockets: [{ position: [10.6, 9.65], radius: 0.15 }] }

function swept(file, id, value, ...ids) {
  const setup = experimentOf(file)
  const results = ids.map((id) => findResult(setup, id))
  return takeReading({ setup, variable: { id }, results, until: 20 }, value).results
}

function simulated(experiment, time) {
  const simulation = createSimulation(toScene(experiment))
  simulation.advance(time)
  return simulation
}

function presentOf(experiment, time) {
  const recording = new Recording(createSimulation(toScene(experiment)))
  finish(recording.seek(time))
  return recording.present()
}

const expectClose = (found, expected, digits = 8) => {
  expect(found).toHaveLength(expected.length)
  expected.forEach((value, k) => expect(found[k]).toBeCloseTo(value, digits))
}

test('a sweep finds the 90° rule, and the published 33.67° of a rolling half-ball hit', () => {
  const ids = ['partingAngle', 'balls.A.finalDirection', 'balls.A.finalDeflection', 'balls.B.finalDirection']
  expectClose(swept(HALF_BALL, 'table.friction', 0.3, ...ids), [90, 33.67, 33.67, -30], 2)
})

test('the stopping distance foreseen at the collision is where the ball is found at rest', () => {
  const ids = ['balls.B.stoppingDistance', 'end.balls.B.stoppingDistance', 'end.balls.B.spin']
  const [foreseen, found, spin] = swept(ROUGH, 'balls.A.spin', -15, ...ids)
  expect(found).toBeGreaterThan(1)
  expectClose([foreseen, spin], [found, 0])
  const puck = { ...HALF_BALL, physics: {}, balls: [{ ...SIZE, position: [1, 1], velocity: [2, 0] }] }
  expectClose(swept(puck, 'table.friction', 0.1, 'end.balls.A.stoppingDistance'), [2])
})

test('a swept shape reaches the spins and the kinetic energies', () => {
  const { table, ...file } = ROUGH
  const balls = [{ ...SIZE, position: [9, 9.9], velocity: [1, 0], spin: 10 }, file.balls[1]]
  const ids = ['spinBefore', 'spinAfter', 'kineticBefore'].map((key) => `balls.A.${key}`)
  // The normal impulse is 1, and friction's a tenth of that.
  expectClose(swept({ ...file, balls }, 'balls.A.inertia', 1, ...ids), [10, 9, 1])
})

test('a smooth scene is offered no result of spin or of a table', () => {
  const setup = experimentOf({ balls: [{ ...SIZE, position: [1, 1] }] })
  expect(resultsOf(setup, setup.balls).filter(({ id }) => /spin|roll|final|stopping/i.test(id))).toEqual([])
})

test('a kept run reads back with its spins and stopping distances', () => {
  const record = finish(recordRun({ setup: experimentOf(ROUGH), duration: 0.1, followed: [] }))
  const { text } = sealRun(record)
  const { runs } = readKeptWork({
    runs: [{ name: 'one', plotted: true, record: JSON.parse(text) }],
    sweeps: []
  })
  expect(runs[0].record.text).toBe(text)
  expect(text).toMatch(/spinAfter.*stoppingDistance/)
})

test('Start from here carries on with the same spin and roll, and without a pocketed ball', () => {
  const before = experimentOf(POCKETED)
  const early = startFromHere(before, presentOf(before, 0.1)).experiment
  const [carried, whole] = [simulated(early, 0.1), simulated(before, 0.2)]
  expectClose(carried.readBalls(), whole.readBalls())
  expectClose(carried.readTurning(), whole.readTurning())
  const late = startFromHere(before, presentOf(before, 1))
  expect(late.experiment.balls.map(({ name }) => name)).toEqual(['A'])
  expect(late.adjustments.join()).toMatch(/Left out .*B/)
})

test('Reverse turns spin round, and says when friction or a pocket bars the way back', () => {
  const reversed = (file, time) => reverseFromHere(experimentOf(file), presentOf(experimentOf(file), time))
  expect(reversed(ROUGH, 0.005).adjustments.join()).toMatch(/friction/)
  expect(reversed(POCKETED, 1).adjustments.join()).toMatch(/pocket/)
  const superball = {
    version: 2,
    physics: { spin: true, wallFriction: 5, grip: 1 },
    balls: [{ ...SIZE, position: [1, 1], velocity: [0.5, -1], spin: 3 }]
  }
  const { experiment, adjustments } = reversed(superball, 1.5)
  expect(adjustments.join()).toMatch(/gets back to the start/)
  const back = simulated(experiment, 1.5)
  expectClose([...back.readBalls(), back.readTurning()[2]], [1, 1, -0.5, 1, -3])
})

test('a copy keeps its spin, roll, shape and friction', () => {
  const source = experimentOf(ROUGH)
  const copied = excerpt(source, only({ list: 'balls', index: 0 }))
  const smooth = experimentOf({ balls: [] })
  const emptied = deleteObjects(source, everything(source))
  for (const [edit, host] of [
    [duplicate, source],
    [paste, emptied],
    [paste, smooth]
  ]) {
    const { experiment } = admitted(edit(host, copied), host)
    expect(experiment.balls.at(-1)).toMatchObject({ spin: 30, roll: [0, 20], inertia: 0.5, friction: 0.05 })
  }
})

const byHead = (header, row) => {
  expect(row).toHaveLength(header.length)
  return Object.fromEntries(header.map((head, k) => [head, row[k]]))
}

test('tables keep a smooth scene’s columns in their places, and add those of spin and friction after them', () => {
  const smooth = experimentOf({ balls: HALF_BALL.balls.map(({ roll, ...ball }) => ball), arena: ROUGH.arena })
  const { experiment, collisions } = run(POCKETED)
  for (const header of [sampleHeader, collisionHeader]) {
    expect(header(smooth).join()).not.toMatch(/spin|friction|pocket/)
    const places = header(smooth).filter((head) => !head.endsWith('mass (kg)'))
    expect(header(experiment).slice(0, places.length)).toEqual(places)
  }
  const start = byHead(sampleHeader(experiment), sampleRow(experiment, simulated(experiment, 0)))
  expect(start).toMatchObject({
    'A spin (rad/s)': 30,
    'A roll y (rad/s)': 20,
    'B pocketed at (s)': undefined
  })
  expect(start['kinetic in spin (J)']).toBeCloseTo(3.25, 9)
  const end = byHead(sampleHeader(experiment), sampleRow(experiment, simulated(experiment, 1)))
  expect(end['B pocketed at (s)']).toBeGreaterThan(0)

  const hit = byHead(collisionHeader(experiment), collisionRows(experiment, collisions[0])[0])
  const [rub, lift] = [hit['friction impulse (kg m/s)'], hit['friction impulse up (kg m/s)']]
  expect(Math.hypot(rub, lift)).toBeCloseTo(0.05 * hit['impulse (kg m/s)'], 9)
  expect(hit['other spin after (rad/s)']).toBeCloseTo(-rub / 0.04, 9)
})

test('the table of balls reads back with spin, roll, shape and friction', () => {
  const text = csvLines([...ballTableRows(experimentOf(ROUGH))], false)
  const { experiment } = readBallTable(text)
  expect(experiment.balls[0]).toMatchObject({ spin: 30, roll: [0, 20], inertia: 0.5, friction: 0.05 })
})

test('a shape is imported as a word or a number, and one that only describes is passed over', () => {
  const read = (...shapes) =>
    readBallTable(['x,y,radius,Shape', ...shapes.map((shape, i) => `${i},1,0.1,${shape}`)].join('\n'))
  const { balls, physics } = read('Disc', '0.9', 'ring', '').experiment
  expect([physics.spin, ...balls.map(({ inertia }) => inertia)]).toEqual([true, 0.5, 0.9, 1, undefined])
  expect(() => read('disc', 'cube')).toThrow(/Row 3.*one of ball, disc, shell, ring/)
  expect(read('round', 'round').remarks.join()).toMatch(/Passed over column .Shape/)
})

test('a frame of a trajectory reads back with its table, spins and shapes', () => {
  const experiment = experimentOf(ROUGH)
  const simulation = simulated(experiment, 0.1)
  const read = readTrajectory(xyzFrame(experiment, simulation))
  expect(read.remarks.join()).not.toMatch(/Passed over/)
  expect(read.experiment).toMatchObject({ table: experiment.table, physics: experiment.physics })
  expect(read.experiment.balls[0]).toMatchObject({ inertia: 0.5, friction: 0.05 })
  expectClose(toScene(read.experiment).balls.turning, simulation.readTurning(), 12)
})
