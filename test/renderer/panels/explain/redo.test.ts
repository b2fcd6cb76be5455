import fc from 'fast-check'
import { beforeEach, expect, test } from 'vitest'
import { EXAMPLES } from '../../../../src/experiment/examples/catalog'
import { UNITS } from '../../../../src/experiment/shownUnits'
import { toScene } from '../../../../src/experiment/toScene'
import { createSimulation } from '../../../../src/physics/createSimulation'
import { Digits } from '../../../../src/renderer/numbers/digits'
import { forecast } from '../../../../src/renderer/panels/explain/forecast'
import { solve, withContactsFirst } from '../../../../src/renderer/panels/explain/solve'
import { tabulate } from '../../../../src/renderer/panels/explain/tabulate'
import { parseNumber } from '../../../../src/renderer/numbers/parseNumber'
import { GLANCING } from '../../../experiment/recording/scenes'
import { between, experimentOf, run, sixBalls, SPLIT } from '../../../physics/explain/scenes'
import { redo } from './calculator'

let digits
beforeEach(() => void (digits = new Digits(4)))

const formulasOf = ({ steps }) => steps.flatMap((step) => step.formulas)
const anyUnits = fc.constantFrom(UNITS.si, ...Object.values(UNITS))
const NOTATIONS = ['projection', 'basis', 'vector']

/** The lab, a frame that moves steadily, and one that rides on a ball of the collision. */
const framesFor = ({ balls: [{ before, after }] }, track) =>
  [
    { before: [0, 0], after: [0, 0] },
    { before: [before[0] / 3, track ? 0 : after[0] / 7], after: [before[0] / 3, track ? 0 : after[0] / 7] },
    { before, after }
  ].map((frame) => ({ name: 'the frame', ...frame }))

/** Redoes a collision in every frame and notation, and compares its answers with the table. Returns the sums worked. */
function redoAll({ experiment, scene }, record) {
  const collision = withContactsFirst(record)
  let count = 0
  for (const frame of framesFor(collision, scene.track)) {
    const subject = { experiment, scene, collision, frame }
    const { balls, scales } = tabulate(subject)
    for (const notation of solve(digits, subject, 'projection').hasNotations ? NOTATIONS : ['projection']) {
      const { faults, worked, shown } = redo(formulasOf(solve(digits, subject, notation)))
      expect(faults).toEqual([])
      count += worked
      const marks = scene.track ? ["v'", 'v'] : ["\\mathbf{v}''", "\\mathbf{v}'"]
      const answers = marks
        .map((mark) => [...shown].filter(([name]) => name.startsWith(`${mark}_`) || name === mark))
        .find((found) => found.length > 0)
      // Balls that are only moved apart have no new velocities.
      if (!answers) expect(collision.kind).toBe('overlap')
      answers?.forEach(([, answer], k) => {
        const inTable = digits.units.turned(balls[k].velocity.after).slice(0, answer.length)
        const { show } = digits.units.of('m/s')
        expect(answer).toEqual(
          inTable.map((part) => parseNumber(digits.result(show(part), show(scales.speed))).value)
        )
      })
    }
  }
  return count
}

test('the calculator finds a line that is off, and passes one that is not', () => {
  const line = (top, bottom) => String.raw`k = \dfrac{{${top}}}{{${bottom}}} = {-4.415}`
  expect(redo([line('-0.541', '0.122')]).faults).toHaveLength(1)
  expect(redo([line('-0.5408', '0.1225')])).toMatchObject({ faults: [], worked: 1 })
  expect(redo(['a = {2.000}', 'b = {3.000}', String.raw`c = a\,b = {6.002}`]).faults).toHaveLength(1)
  expect(redo(['v = {2.000}', 'v = {1.000}']).faults).toEqual(['v has two values'])
  expect(redo(['{0.250} > {0.250}']).faults).toHaveLength(1)
})

test('the glancing blow with e = 0.6 and a smaller B divides numbers that give its k', () => {
  const balls = [GLANCING.balls[0], { ...GLANCING.balls[1], radius: 0.15 }]
  const { collisions, ...rest } = run({ ...GLANCING, balls, physics: { restitution: 0.6 } })
  const subject = { ...rest, collision: collisions[0], frame: framesFor(collisions[0], false)[0] }
  const line = formulasOf(solve(digits, subject, 'vector')).find((formula) => formula.startsWith('k ='))
  const [top, bottom, k] = [...line.matchAll(/-?\d+\.\d+/g)].map(Number)
  expect(k).toBe(-4.415)
  expect(Math.abs(top / bottom - k)).toBeLessThanOrEqual(0.001)
})

test.each(NOTATIONS)('in pixels, %s works with the numbers that a game has', (notation) => {
  const { collisions, ...rest } = run(GLANCING)
  const subject = { ...rest, collision: collisions[0], frame: framesFor(collisions[0], false)[0] }
  const solution = solve(new Digits(4, UNITS.pixels), subject, notation)
  expect(solution.steps[0].text).toMatch(/px and s, with y downward/)
  // A leaves at (−0.88, −2.16) m/s, which is down the screen.
  expect(formulasOf(solution).at(-2)).toContain(String.raw`({-88.00},\,{216.0})\,\mathrm{px/s}`)
})

const FIXED = { pegs: [{ position: [1.35, 1], radius: 0.1 }], walls: [{ from: [2.3, 0.9], to: [2.7, 1.1] }] }
const BURST = { time: 0.1, balls: ['B', 'C'], energy: 2.345678 }

test.each([
  ['bouncing', {}],
  ['sticking', { physics: { stick: true } }],
  ['joined', { joined: [['A', 'B']], bursts: [{ ...BURST, time: 0.9 }] }],
  ['bursting', { bursts: [BURST, { ...BURST, balls: ['A', 'B'], energy: 0.7 }] }],
  ['stepped', { physics: { solver: 'stepped' }, stepped: { approachTest: false } }],
  ['stepped, and tested for approach', { physics: { solver: 'stepped' }, stepped: { timeStep: 0.1 } }],
  [
    'reflecting',
    { physics: { solver: 'stepped', restitution: 1, wallRestitution: 1 }, stepped: { response: 'reflect' } }
  ]
])('every line for %s balls redoes from its printed numbers, and ends as the table does', (_, file) => {
  const tracks = fc.boolean().chain((track) => fc.tuple(fc.constant(track), sixBalls(track)))
  // Molecules, marbles and planets; the last ball is far lighter than the rest.
  const masses = fc.constantFrom(1, 1, 1 / 3, 4.65e-26, 6e24)
  let count = 0
  const property = fc.property(
    tracks,
    between(0, 1),
    masses,
    fc.constantFrom(3, 4, 4, 6, 8),
    anyUnits,
    ([track, six], e, unit, chosen, units) => {
      digits = new Digits(chosen, units)
      const balls = six.map((ball, i) => ({ ...ball, mass: ball.mass * unit * (i === 5 ? 1e-3 : 1) }))
      const bursts = file.bursts?.map((burst) => ({ ...burst, energy: burst.energy * unit }))
      const physics = { restitution: e, wallRestitution: 0.3 + 0.7 * e, ...file.physics, track }
      const { collisions, ...rest } = run({ ...file, ...(!track && FIXED), balls, bursts, physics }, 6, 8)
      for (const collision of collisions.slice(0, 8)) count += redoAll(rest, collision)
    }
  )
  fc.assert(property, { seed: 7, numRuns: 20 })
  expect(count).toBeGreaterThan(1000)
})

test('so does every line for contacts at one instant, a pile, a jam and a long group', () => {
  const pile = Array.from({ length: 60 }, (_, i) => ({
    position: [0.1 + 0.15 * (i % 6) + 0.001 * i, 0.1 + 0.15 * Math.floor(i / 6)],
    radius: 0.07
  }))
  const falling = { gravity: [0, -9.81], restitution: 0.3, wallRestitution: 0.3 }
  const row = Array.from({ length: 9 }, (_, i) => ({
    name: `b${i}`,
    position: [1 + 0.2 * i, 1],
    radius: 0.1
  }))
  const long = {
    balls: [...row, { name: 'S', position: [2.63, 1.5], velocity: [0.1, -1], radius: 0.1 }],
    joined: [row.map(({ name }) => name)]
  }
  const wedged = {
    arena: { width: 0.4, height: 2 },
    balls: [{ position: [0.2, 1], velocity: [1, 0], radius: 0.2 }]
  }
  const cases = [
    [SPLIT, ({ contacts }) => contacts.length > 1],
    [{ arena: { width: 1, height: 2 }, balls: pile, physics: falling }, ({ exact }) => !exact],
    [wedged, ({ kind }) => kind === 'jam'],
    [long, ({ balls }) => balls.length > 6],
    [{ ...long, physics: { stick: true } }, ({ balls }) => balls.length > 6]
  ]
  for (const [file, isWanted] of cases) {
    const { collisions, ...rest } = run(file, 6, 8000)
    const wanted = collisions.filter(isWanted).slice(0, 20)
    expect(wanted).not.toEqual([])
    for (const collision of wanted) redoAll(rest, collision)
  }
})

test.each(EXAMPLES)('so does every line for the first collisions of $title', ({ make }) => {
  const experiment = make()
  const scene = toScene(experiment)
  const collisions = []
  createSimulation(scene).advance(100, { onCollision: (collision) => collisions.push(collision) >= 4 })
  for (const [k, collision] of collisions.slice(0, 4).entries()) {
    for (const units of k === 0 ? Object.values(UNITS) : [UNITS.si]) {
      digits = new Digits(4, units)
      redoAll({ experiment, scene }, collision)
    }
  }
})

test('so does every line of “Will they meet?”', () => {
  const answers = new Set()
  const tracks = fc.boolean().chain((track) => fc.tuple(fc.constant(track), sixBalls(track)))
  const solvers = fc.constantFrom('exact', 'stepped')
  const property = fc.property(
    tracks,
    solvers,
    fc.constantFrom(3, 4, 8),
    anyUnits,
    ([track, balls], solver, count, units) => {
      digits = new Digits(count, units)
      const experiment = experimentOf({ balls, physics: { track, solver }, stepped: { timeStep: 0.2 } })
      const { answer, steps } = forecast(digits, {
        experiment,
        pair: [0, 1],
        freeSince: 0,
        writeTime: () => 'then'
      })
      const { faults, worked } = redo(formulasOf({ steps }))
      expect(faults).toEqual([])
      expect(worked).toBeGreaterThan(4)
      answers.add(answer)
    }
  )
  fc.assert(property, { seed: 7, numRuns: 400 })
  expect(answers.size).toBe(7)
})

test.each([
  [3e-7, /^\{0\.1600002\d*\} > \{0\.160\}$/m],
  [1e-10, /^\{0\.160\} = \{0\.160\}$/m]
])('a gap of %d m gets the digits that show whether they touch', (gap, line) => {
  const balls = [1, 1.4 + gap].map((x) => ({ position: [x, 1], radius: 0.2 }))
  const { steps } = forecast(digits, { experiment: experimentOf({ balls }), pair: [0, 1], writeTime: String })
  expect(formulasOf({ steps }).join('\n')).toMatch(line)
  expect(redo(formulasOf({ steps })).faults).toEqual([])
})
