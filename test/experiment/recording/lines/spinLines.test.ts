import { expect, it } from 'vitest'
import { sealRun, unseal } from '../../../../src/experiment/lab/sealed'
import { BALL_LINES } from '../../../../src/experiment/quantities/lines'
import { readExperiment } from '../../../../src/experiment/readExperiment'
import { finish } from '../../../../src/experiment/recording/cursor'
import { writeExperiment } from '../../../../src/experiment/writeExperiment'
import { recordOf } from '../../lab/kept'
import { BALL, bowling, onTable, rough, roughExperiment, TABLE } from '../roughScenes'
import { GLANCING, record, sceneOf } from '../scenes'

const near = (...values) => values.map((value) => expect.closeTo(value, 8))
const last = ({ values }) => values.at(-1)

function seriesOf(scene, until, reference = 'lab') {
  const recording = record(scene)
  finish(
    recording.follow({ reference, balls: [0], quantities: Object.keys(BALL_LINES), angularMomentum: true })
  )
  finish(recording.seek(until))
  return recording.series()
}

/** The first and the last value that a line has at one time. */
function stepAt({ times, values }, time) {
  const then = values.filter((_, i) => Math.abs(times[i] - time) < 1e-9)
  return [then[0], then.at(-1)]
}

function expectLevel({ values }, level = values[0]) {
  for (const value of values) expect(value).toBeCloseTo(level, 8)
}

it('gives a smooth scene none of these lines', () => {
  const { totals, balls } = seriesOf(sceneOf(GLANCING), 1, 'centre')
  for (const name of ['travel', 'rotational', 'impacts', 'friction', 'removed'])
    expect(totals).not.toHaveProperty(name)
  expect(Object.keys(balls.get(0)).filter((name) => /spin|roll/.test(name))).toEqual([])
})

it('leaves a bowling ball 5/7 of its energy, and 2/7 of that in spin', () => {
  const { totals, balls } = seriesOf(bowling(), 1)
  expect([totals.travel, totals.rotational, totals.friction, totals.impacts].map(last)).toEqual(
    near(1, 0.4, 0.56, 0)
  )
  expect([balls.get(0).spin, balls.get(0).kinetic].map(last)).toEqual(near(-10, 1.4))
  expect(balls.get(0)).not.toHaveProperty('rollX')
})

it('steps at a frictional impact, by Walton’s impulse', () => {
  // Jₙ = 4 at 0.9 s. The slip of 1 m/s needs 1 / 1.75 = 4/7, which is within μJₙ.
  const { totals, balls } = seriesOf(rough({ balls: [{ ...BALL, velocity: [0, -1], spin: 10 }] }), 1)
  expect(stepAt(balls.get(0).spin, 0.9)).toEqual(near(10, 20 / 7))
  expect(stepAt(totals.rotational, 0.9)).toEqual(near(0.4, 1.6 / 49))
  expect(stepAt(totals.travel, 0.9)).toEqual(near(1, 1 + 4 / 49))
  expect(stepAt(totals.friction, 0.9)).toEqual(near(0, 2 / 7))
})

it.each(['lab', 'centre'])(
  'keeps angular momentum, with spin, through a rough collision: %s',
  (reference) => {
    const [a, b] = GLANCING.balls
    const { angularMomentum, balls } = seriesOf(rough({ balls: [{ ...a, spin: 5 }, b] }), 0.7, reference)
    expect(Math.abs(last(balls.get(0).spin) - 5)).toBeGreaterThan(1)
    // Σ m r × v is −1.8 + 3.6 in the lab, and ¾ × 0.9 about the centre. Iω is 0.08.
    expectLevel(angularMomentum, (reference === 'lab' ? 1.8 : 0.675) + 0.08)
  }
)

it.each(['lab', 'centre', 1])('accounts for everything on a table with a pocket, from %s', (reference) => {
  const balls = [
    { ...BALL, velocity: [2, 0], spin: 8 },
    { ...BALL, position: [1.6, 1] }
  ]
  const { totals } = seriesOf(
    onTable(balls, { pockets: [{ position: [2.6, 1], radius: 0.3 }] }),
    3,
    reference
  )
  expect(last(totals.removed)).toBeGreaterThan(0.5)
  for (const name of ['accountedEnergy', 'accountedX', 'accountedY']) expectLevel(totals[name])
  expect(last(totals.travel) + last(totals.rotational)).toBeCloseTo(last(totals.kinetic), 9)
  const { values } = totals.dissipated
  for (let i = 1; i < values.length; i++) expect(values[i]).toBeGreaterThan(values[i - 1] - 1e-12)
})

it('saves these lines with a kept run, and on a track only the roll along it', () => {
  const experiment = roughExperiment({
    physics: { track: true },
    table: TABLE,
    balls: [{ ...BALL, velocity: [1.4, 0] }]
  })
  const record = sealRun(recordOf(experiment, 0.2))
  const [run] = readExperiment(
    writeExperiment({ ...experiment, runs: [{ name: 'Run', plotted: false, record }] })
  ).runs
  const ends = Object.fromEntries(
    unseal(run.record).series.map(({ quantity, values }) => [quantity, values.at(-1)])
  )
  expect([ends.rollY, ends.spin, ends.travel, ends.rotational, ends.friction]).toEqual(
    near(10, 0, 1, 0.4, 0.56)
  )
  expect(ends).not.toHaveProperty('rollX')
})

it('plots a pocketing as a step at its exact time', () => {
  // It rolls at 1 m/s, slows at 0.1 m/s², and has 0.95 m to go: 1 s, and 0.9 m/s.
  const scene = onTable([{ ...BALL, velocity: [1, 0], roll: [0, 10] }], {
    pockets: [{ position: [2.15, 1], radius: 0.2 }]
  })
  const { totals, balls } = seriesOf(scene, 2)
  expect(stepAt(totals.kinetic, 1)).toEqual(near(1.4 * 0.81, 0))
  expect(stepAt(totals.removed, 1)).toEqual(near(0, 1.4 * 0.81))
  expect(stepAt(totals.momentumX, 1)).toEqual(near(1.8, 0))
  expect(stepAt(balls.get(0).kinetic, 1)).toEqual(near(1.4 * 0.81, 0))
})
