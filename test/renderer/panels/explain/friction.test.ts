import fc from 'fast-check'
import katex from 'katex'
import { expect, test } from 'vitest'
import { Recording } from '../../../../src/experiment/recording/recording'
import { UNITS } from '../../../../src/experiment/shownUnits'
import { toScene } from '../../../../src/experiment/toScene'
import { createSimulation } from '../../../../src/physics/createSimulation'
import { Digits } from '../../../../src/renderer/numbers/digits'
import { explainForces } from '../../../../src/renderer/panels/explain/forces'
import { forecast } from '../../../../src/renderer/panels/explain/forecast'
import { solve, workOut } from '../../../../src/renderer/panels/explain/solve'
import { spreadsheetRows, tabulate } from '../../../../src/renderer/panels/explain/tabulate'
import { between, experimentOf, run, sixBalls, SPLIT } from '../../../physics/explain/scenes'
import { redo } from './calculator'

const [digits, ...inOtherUnits] = Object.values(UNITS).map((units) => new Digits(4, units))
const LAB = { name: 'the lab', before: [0, 0], after: [0, 0] }
const textOf = ({ steps }) => steps.map(({ text }) => text).join(' ')

/** The value that each symbol is printed with, once every line has been redone. */
function redone({ steps }) {
  const { faults, shown } = redo(steps.flatMap(({ formulas }) => formulas))
  expect(faults).toEqual([])
  return shown
}

function expectTypeset({ steps }) {
  for (const formula of steps.flatMap(({ formulas }) => formulas))
    expect(() => katex.renderToString(formula, { strict: true })).not.toThrow()
}

function subjectsOf(file, most = 8) {
  const { collisions, ...rest } = run({ version: 2, ...file }, 6, most)
  return collisions.map((collision) => ({ ...rest, collision, frame: LAB }))
}

test.each([
  ['blocks', false, undefined, false],
  ['spinning balls', true, undefined, false],
  ['spinning balls on a track', true, undefined, true],
  ['pucks on a table', false, { friction: 0.02 }, false],
  ['balls that roll on a table', true, { friction: 0.02, spinDecay: 1 }, false]
])('rough impacts of %s are worked out, redo, and end as the engine has them', (_, spin, table, track) => {
  const verdicts = new Set()
  const turns = fc.array(fc.tuple(between(-20, 20), between(-20, 20), between(0.1, 1)), { minLength: 6 })
  const grips = fc.constantFrom(0, 0.5, 1)
  const property = fc.property(
    sixBalls(track),
    turns,
    between(0.2, 1),
    between(0.01, 0.8),
    grips,
    (six, turning, e, friction, grip) => {
      const balls = six.map((ball, i) => {
        const [x, y, inertia] = turning[i]
        return { ...ball, ...(spin && { spin: x - y, inertia, ...(table && { roll: [x, y] }) }) }
      })
      const physics = {
        restitution: e,
        wallRestitution: e,
        friction,
        wallFriction: friction,
        grip,
        spin,
        track
      }
      const pegs = track ? [] : [{ position: [1.35, 1], radius: 0.1 }]
      for (const subject of subjectsOf({ balls, physics, table, pegs })) {
        const { collision } = subject
        const solution = solve(digits, subject, 'projection')
        redone(solution)
        redone(solve(inOtherUnits[collision.number % 2], subject, 'projection'))
        const { before, after } = tabulate(subject).total.kinetic
        expect(before - after).toBeCloseTo(collision.dissipated, 8)
        if (collision.contacts.length > 1 || solution.remarks.some((remark) => /do not slip/.test(remark)))
          continue

        const [verdict] = /surfaces (grip|slide)/.exec(textOf(solution))
        if (!verdicts.has(verdict)) expectTypeset(solution)
        verdicts.add(verdict)
        const worked = workOut(subject, 'projection')
        collision.balls.forEach(({ after, turning }, k) => {
          worked.after[k].value.forEach((part, axis) => expect(part).toBeCloseTo(after[axis], 8))
          if (spin) expect(worked.turned[k].spin.value[0]).toBeCloseTo(turning.after[2], 7)
        })
        expect(worked.steps.at(-1).lines.at(-1).states[0].value[0]).toBeCloseTo(collision.friction, 8)
      }
    }
  )
  fc.assert(property, { seed: 7, numRuns: 15 })
  expect(verdicts.size).toBe(2)
})

test('a ball that grips a wall leaves rolling, at 5/7 of its speed along it', () => {
  const balls = [{ position: [1, 1], velocity: [0.7, -1], radius: 0.1, mass: 1 }]
  const [subject] = subjectsOf({ balls, physics: { spin: true, wallFriction: 1 } })
  const shown = redone(solve(digits, subject, 'projection'))
  expect(shown.get("\\mathbf{v}'_{\\mathrm{A}}")).toEqual([0.5, 1])
  expect(shown.get("\\omega'_{\\mathrm{A}}")).toEqual([-5])
  const [heads, row] = spreadsheetRows(subject, 'components')
  expect(heads.slice(-2)).toEqual(['spin before (rad/s)', 'spin after (rad/s)'])
  expect(row.at(-1)).toBeCloseTo(-5, 9)
})

test('rough contacts at one instant are listed with their friction, and a head-on hit needs none', () => {
  const physics = { friction: 0.2, spin: true }
  const split = solve(digits, subjectsOf({ ...SPLIT, physics })[0], 'projection')
  expect(textOf(split)).toMatch(/Friction gave T/)
  expect(redone(split).has('T_{2}')).toBe(true)
  const balls = [SPLIT.balls[0], { position: [2, 1], radius: 0.2 }]
  const headOn = solve(digits, subjectsOf({ balls, physics })[0], 'projection')
  expect(headOn.remarks.join()).toMatch(/do not slip/)
  expect(headOn.hasNotations).toBe(true)
})

test('balls that stick bring their own spin to the group', () => {
  const ball = { radius: 0.2, mass: 1, inertia: 0.5 }
  const balls = [
    { ...ball, position: [1, 1], velocity: [1, 0], spin: 12 },
    { ...ball, position: [2, 1] }
  ]
  const [subject] = subjectsOf({ balls, physics: { stick: true, spin: true } })
  const shown = redone(solve(digits, subject, 'projection'))
  // L = 0.02 × 12, and I = 2 × (0.04 + 0.02).
  expect(shown.get('\\omega')).toEqual([2])
  // Anticlockwise stays positive in pixels, as in the table.
  expect(redone(solve(inOtherUnits[0], subject, 'projection')).get('\\omega')).toEqual([2])
  expect(shown.get('\\text{lost}')[0]).toBeCloseTo(subject.collision.dissipated, 3)
})

test('“Will they meet?” does not follow straight paths on a table', () => {
  const experiment = experimentOf({ version: 2, balls: SPLIT.balls, table: {} })
  const solution = forecast(digits, { experiment, pair: [0, 1], freeSince: 0, writeTime: String })
  expect(solution.answer).toMatch(/table/)
  expect(textOf(solution)).not.toMatch(/quadratic/)
})

/** Explain's account of the first ball at a time, and the acceleration that it is then seen to have. */
function forcesAt(file, time) {
  const experiment = experimentOf({ version: 2, arena: { width: 40, height: 20 }, ...file })
  const scene = toScene(experiment)
  const recording = new Recording(createSimulation(scene))
  Array.from(recording.seek(time))
  const frame = { time, balls: recording.readBalls(), ...recording.extras(), forces: recording.freeBody(0) }
  const solution = explainForces(digits, experiment, scene, frame)
  if (!solution) return
  expectTypeset(solution)
  for (const other of inOtherUnits) {
    const converted = explainForces(other, experiment, scene, frame)
    redone(converted)
    expectTypeset(converted)
  }
  Array.from(recording.seek(time + 1e-6))
  const seen = [2, 3].map((at) => (recording.readBalls()[at] - frame.balls[at]) / 1e-6)
  return { answer: solution.answer, shown: redone(solution), seen }
}

const GRAVITY = { gravity: [0, -10], wallRestitution: 0, restitution: 0 }

/** A ball on a ramp whose sine is 0.6, which falls to the right or to the left. */
const onRamp = (physics, own = {}, side = 1) => ({
  physics: { ...GRAVITY, ...physics },
  walls: [{ from: [20 - 8 * side, 16], to: [20 + 8 * side, 4] }],
  balls: [{ position: [20 + 0.3 * side, 10.4], radius: 0.5, mass: 2, ...own }]
})

test.each([
  ['It rolls without slipping.', { spin: true, wallFriction: 0.5 }, {}, 6 / 1.4],
  ['It rolls without slipping.', { spin: true, wallFriction: 0.5 }, { inertia: 1 }, 3],
  ['It slips.', { spin: true, wallFriction: 0.1 }, {}, 5.2],
  ['It slips.', { wallFriction: 0.5 }, {}, 2],
  ['It slides with no friction.', {}, {}, 6]
])('on a ramp: %s (%j, %j)', (answer, physics, own, a) => {
  for (const side of [1, -1]) {
    const found = forcesAt(onRamp(physics, own, side), 0.3)
    expect(found.answer).toBe(answer)
    expect(found.shown.get('N')).toEqual([16])
    expect(found.shown.get('a')[0]).toBeCloseTo(a, 2)
    expect(Math.hypot(...found.seen)).toBeCloseTo(a, 5)
  }
})

test('a block stands on a rough ramp, and a ball with topspin is driven down it', () => {
  const standing = forcesAt(onRamp({ wallFriction: 0.8 }), 0.3)
  expect([standing.answer, standing.shown.get('F')]).toEqual(['It stands still.', [12]])
  const driven = forcesAt(onRamp({ spin: true, wallFriction: 0.25 }, { spin: -40 }), 0.1)
  expect([driven.shown.get('a'), driven.shown.get('\\alpha')]).toEqual([[8], [10]])
})

test('on a peg or another ball the forces sum to the acceleration, and in flight there are none to show', () => {
  const physics = { ...GRAVITY, spin: true, friction: 0.8, wallFriction: 0.8 }
  const round = { position: [20, 1], radius: 1 }
  const top = { position: [20.42, 2.44], radius: 0.5, mass: 2 }
  for (const file of [{ balls: [top], pegs: [round] }, { balls: [top, { ...round, mass: 5 }] }]) {
    const { answer, shown, seen } = forcesAt({ physics, ...file }, 0.2)
    expect(answer).toMatch(/lasting contact/)
    shown.get('\\mathbf{a}').forEach((part, axis) => expect(part).toBeCloseTo(seen[axis], 1))
  }
  expect(forcesAt({ physics, balls: [top] }, 0.2)).toBeUndefined()
})

test('on a table a ball slides, rolls at 5/7 of its speed, and stops', () => {
  const file = {
    physics: { spin: true },
    table: { gravity: 10, friction: 0.2, rollingFriction: 0.1 },
    balls: [{ position: [1, 1], velocity: [1.4, 0], radius: 0.1, mass: 1 }]
  }
  const [sliding, rolling, resting] = [0.1, 0.7, 2].map((time) => forcesAt(file, time))
  const values = ({ shown }, ...symbols) => symbols.flatMap((symbol) => shown.get(symbol))
  expect(values(sliding, '\\mathbf{a}', 't', '\\mathbf{V}')).toEqual([-2, 0, 0.1, 1, 0])
  expect(values(rolling, '\\mathbf{a}', 't', 'd')).toEqual([-1, 0, 0.5, 0.125])
  expect(resting.answer).toBe('It stands still.')
})
