import { expect, test } from 'vitest'
import { startFromHere } from '../../../../src/experiment/edits/present'
import { admitted } from '../../../../src/experiment/edits/refusal'
import { experimentFrom } from '../../../../src/experiment/readExperiment'
import { freeBodyOf } from '../../../../src/experiment/recording/freeBody'
import { collisionHeader, collisionRows } from '../../../../src/experiment/tables/collisions'
import { UNITS } from '../../../../src/experiment/shownUnits'
import { toScene } from '../../../../src/experiment/toScene'
import { createSimulation } from '../../../../src/physics/createSimulation'
import { findOverlaps } from '../../../../src/physics/overlaps'
import { Digits } from '../../../../src/renderer/numbers/digits'
import { explainForces } from '../../../../src/renderer/panels/explain/forces'
import { solve, withContactsFirst } from '../../../../src/renderer/panels/explain/solve'
import { linkedExperiment } from '../../../physics/linkedExperiment'
import { redo } from './calculator'

const digits = new Digits(4)
const LAB = { name: 'the lab', before: [0, 0], after: [0, 0] }
const ball = (name, position, more) => ({ name, position, radius: 0.5, mass: 1, ...more })

function runOf(keys, until) {
  const experiment = experimentFrom({
    format: 'carom',
    version: 2,
    arena: { width: 10, height: 10 },
    ...keys
  })
  const scene = toScene(experiment)
  const [simulation, records] = [createSimulation(scene), []]
  simulation.advance(until, { onCollision: (record) => void records.push(record) })
  return { experiment, scene, simulation, records }
}

/** The words, and each symbol's printed value, of steps whose every line has been redone. */
function read({ steps }, seed?) {
  const { faults, shown } = redo(steps.flatMap(({ formulas }) => formulas))
  expect(faults, `seed ${seed}`).toEqual([])
  return { text: steps.map(({ text }) => text).join(' '), ...Object.fromEntries(shown) }
}

function explained(keys, until = 2) {
  const { experiment, scene, records } = runOf(keys, until)
  return read(solve(digits, { experiment, scene, collision: records[0], frame: LAB }, 'projection'))
}

const PAIR = [ball('A', [2, 5], { velocity: [2, 0] }), ball('B', [5, 5], { mass: 3 })]
const [PEAK, MEAN] = ['peak', 'mean'].map((which) => `F_{\\mathrm{${which}}}`)
const after = (name) => `\\mathbf{v}'_{\\mathrm{${name}}}`

test('a head-on soft hit is worked out as a spring', () => {
  expect(explained({ physics: { stiffness: 300 }, balls: PAIR })).toMatchObject({
    text: expect.stringContaining('half a swing'),
    ...{
      E: [1.5],
      [PEAK]: [30],
      J: [3],
      T: [expect.closeTo(Math.PI / 20, 3)],
      [MEAN]: [expect.closeTo(19.1, 2)]
    },
    ...{ [after('A')]: [-1, 0], [after('B')]: [1, 0] }
  })
  expect(explained({ physics: { stiffness: 300, restitution: 0.4 }, balls: PAIR })).toMatchObject({
    J: [2.1],
    '\\text{lost}': [1.26]
  })
})

test.each([
  ['oblique', { balls: [PAIR[0], { ...PAIR[1], position: [5, 5.6] }] }, 'Δp of each'],
  ['on the floor', { physics: { gravity: [0, -10] }, balls: [ball('A', [5, 1])] }, 'Δp is not J alone']
])('a soft hit that is %s gets no formula for a spring', (_, { physics, balls }, words) => {
  const { text } = explained({ physics: { ...physics, stiffness: 300 }, balls })
  expect(text).toContain('step by step')
  expect(text).toContain(words)
})

test('a hit that a rod takes part in is worked from its impulses', () => {
  // The rod joins B to C in line, so A meets 3 kg.
  const balls = [PAIR[0], ball('B', [5, 5]), ball('C', [7, 5], { mass: 2 })]
  expect(explained({ balls, links: [{ kind: 'rod', from: 'B', to: 'C' }] })).toMatchObject({
    text: expect.stringContaining('formulas for free balls do not hold'),
    ...{ 'J_{1}': [3], 'P_{1}': [-2], [after('A')]: [-1, 0], [after('B')]: [1, 0], [after('C')]: [1, 0] }
  })
})

test('a string that snaps taut takes the speed along it', () => {
  const links = [{ kind: 'string', from: [5, 5], to: 'A', length: 1 }]
  expect(explained({ balls: [ball('A', [5, 4.4], { velocity: [1, 0] })], links })).toMatchObject({
    w: [0.8],
    [after('A')]: [0.36, 0.48]
  })
})

test('a struck pendulum is told how high it will rise', () => {
  const balls = [
    ball('A', [4.4, 4], { velocity: [200, 0], radius: 0.1, mass: 0.01 }),
    ball('B', [5, 4], { mass: 0.99 })
  ]
  const links = [{ kind: 'string', from: [5, 5], to: 'B' }]
  expect(explained({ physics: { gravity: [0, -10], stick: true }, balls, links }, 0.1).h).toEqual([0.2])
})

test.each([
  // At the bottom, T = m (g + v²/L).
  [{ kind: 'string' }, 'on its circle', 19, [0, 9]],
  [{ kind: 'spring', length: 0.5, stiffness: 8, damping: 1 }, 'Hooke', 4, [0, -6]]
])('the forces on a ball that hangs by %j are worked out', (link, words, tension, acceleration) => {
  const { experiment, scene, simulation } = runOf(
    {
      physics: { gravity: [0, -10] },
      balls: [ball('A', [5, 4], { velocity: [3, 0] })],
      links: [{ ...link, from: [5, 5], to: 'A' }]
    },
    0
  )
  const frame = { time: 0, balls: simulation.readBalls(), forces: freeBodyOf(simulation, 0) }
  expect(read(explainForces(digits, experiment, scene, frame))).toMatchObject({
    text: expect.stringContaining(words),
    T: [tension],
    '\\mathbf{a}': acceleration
  })
})

test('in any scene with links or soft contact, every line can be redone, and a run can start again from where it is', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const digits = new Digits(4, Object.values(UNITS)[seed % 3])
    const experiment = linkedExperiment(seed)
    const scene = toScene(experiment)
    if (findOverlaps(scene).length > 0) continue
    const [simulation, records] = [createSimulation(scene), []]
    simulation.advance(1, { budget: 30_000, onCollision: (record) => records.push(record) >= 6 })
    for (const record of records.filter(({ soft, links }) => soft ?? links)) {
      read(
        solve(digits, { experiment, scene, collision: withContactsFirst(record), frame: LAB }, 'projection'),
        seed
      )
      for (const row of collisionRows(experiment, record))
        expect(row).toHaveLength(collisionHeader(experiment).length)
    }
    const [balls, joined] = [simulation.readBalls(), simulation.joined()]
    const frame = {
      time: simulation.time,
      balls,
      joined,
      turning: simulation.readTurning(),
      pocketed: simulation.pocketed()
    }
    const forces = freeBodyOf(simulation, 0)
    const worked = forces.pulls?.length && explainForces(digits, experiment, scene, { ...frame, forces })
    if (worked) read(worked, seed)
    const outcome = startFromHere(experiment, { ...frame, collisions: 0 })
    if (!outcome.refusal) expect(admitted(outcome, experiment).refusal, `seed ${seed}`).toBeUndefined()
  }
})
