import fc from 'fast-check'
import katex from 'katex'
import { expect, test } from 'vitest'
import { EXAMPLES } from '../../../../src/experiment/examples/catalog'
import { tabbedLines } from '../../../../src/experiment/tables/csv'
import { toScene } from '../../../../src/experiment/toScene'
import { createSimulation } from '../../../../src/physics/createSimulation'
import { Digits } from '../../../../src/renderer/numbers/digits'
import { describeSetting } from '../../../../src/renderer/panels/explain/describeCollision'
import { solve, withContactsFirst } from '../../../../src/renderer/panels/explain/solve'
import { spreadsheetRows } from '../../../../src/renderer/panels/explain/tabulate'
import { veiledCollision } from '../../../../src/renderer/run/veil'
import { run, sixBalls, SPLIT } from '../../../physics/explain/scenes'
import { GLANCING } from '../../../experiment/recording/scenes'

const LAB = { name: 'the lab frame', before: [0, 0], after: [0, 0] }
const UNEXPLAINED = /These impulses acted|undefined|NaN|\?/

function subjects(file, frame = LAB, most = 12) {
  const { collisions, ...rest } = run(file, 6, most)
  return collisions.map((collision) => ({ ...rest, collision, frame }))
}

/** All of a solution's words and TeX. It throws if a formula cannot be typeset. */
function read(subject, notation = 'projection') {
  const { remarks, steps } = solve(new Digits(4), subject, notation)
  const formulas = steps.flatMap((step) => step.formulas)
  for (const formula of formulas) katex.renderToString(formula, { strict: true, output: 'mathml' })
  return [...remarks, ...steps.map((step) => step.text), ...formulas].join('\n')
}

test.each([
  ['bouncing', { physics: { restitution: 0.8, wallRestitution: 0.9 } }],
  ['sticking', { physics: { stick: true } }],
  ['joined', { joined: [['A', 'B']], bursts: [{ time: 0.4, balls: ['B', 'C'], energy: 2 }] }],
  ['stepped', { physics: { solver: 'stepped' }, stepped: { approachTest: false } }],
  [
    'reflecting',
    { physics: { solver: 'stepped' }, stepped: { response: 'reflect', positionCorrection: false } }
  ]
])('every collision of %s balls has a formula that gives its result', (_, file) => {
  const frames = fc.constantFrom(LAB, { name: 'A’s frame', before: [1, 0], after: [-2, 0] })
  const tracks = fc.boolean().chain((track) => fc.tuple(fc.constant(track), sixBalls(track)))
  const notations = fc.constantFrom('projection', 'basis', 'vector')
  const property = fc.property(tracks, frames, notations, ([track, balls], frame, notation) => {
    const all = subjects({ ...file, balls, physics: { ...file.physics, track } }, frame)
    for (const subject of all.filter(({ collision }) => collision.kind !== 'jam'))
      expect(read(subject, notation)).not.toMatch(UNEXPLAINED)
  })
  fc.assert(property, { seed: 5, numRuns: 12 })
})

const WITHOUT_COLLISIONS = ['Heap of logs', 'Galileo’s pendulum', 'Carts and a spring', 'Double pendulum']

test.each(EXAMPLES.filter(({ title }) => !/tunnel/i.test(title)))(
  'so has each of the first collisions of $title',
  ({ title, make }) => {
    const experiment = make()
    const scene = toScene(experiment)
    const collisions = []
    const onCollision = (collision) => collisions.push(collision) >= 10
    createSimulation(scene).advance(scene.links ? 2 : 100, { onCollision })
    expect(collisions.length === 0).toBe(WITHOUT_COLLISIONS.includes(title))
    // A tight rack has rough contacts at one instant. No formula gives those, so the solver's impulses are listed.
    const worked = collisions.filter(({ contacts }) => title !== 'Pool break' || contacts.length === 1)
    for (const collision of worked.slice(0, 10))
      expect(read({ experiment, scene, collision, frame: LAB })).not.toMatch(UNEXPLAINED)
  }
)

test('contacts at one instant, a jam and an impact in a pile each say what they are', () => {
  expect(read(subjects(SPLIT)[0])).toContain('all are solved together')

  const wedged = {
    arena: { width: 0.4, height: 2 },
    balls: [{ position: [0.2, 1], velocity: [1, 0], radius: 0.2 }]
  }
  expect(read(subjects(wedged, LAB, 1000).find(({ collision }) => collision.kind === 'jam'))).toContain(
    'wedged'
  )

  const balls = Array.from({ length: 60 }, (_, i) => ({
    position: [0.1 + 0.15 * (i % 6) + 0.001 * i, 0.1 + 0.15 * Math.floor(i / 6)],
    radius: 0.07
  }))
  const physics = { gravity: [0, -9.81], restitution: 0.3, wallRestitution: 0.3 }
  const inPile = subjects({ arena: { width: 1, height: 2 }, balls, physics }, LAB, 8000).filter(
    ({ collision }) => !collision.exact
  )
  expect(inPile.length).toBeGreaterThan(0)
  for (const subject of inPile.slice(0, 20))
    expect(read(subject)).toMatch(/in a heap[^]*takes the sum of the impulses/)
})

test('the solution for a thousand balls is no longer than that for ten', () => {
  const row = (count) => {
    const balls = Array.from({ length: count }, (_, i) => ({
      name: `b${i}`,
      position: [1 + 0.002 * i, 1],
      radius: 0.001
    }))
    const striker = { name: 'S', position: [1, 1.5], velocity: [0, -1], radius: 0.001 }
    return subjects(
      { balls: [striker, ...balls], physics: { stick: true }, joined: [balls.map(({ name }) => name)] },
      LAB,
      1
    )[0]
  }
  const lines = (subject) =>
    solve(new Digits(4), subject, 'projection').steps.flatMap((step) => step.formulas).length
  expect(row(1000).collision.balls).toHaveLength(1001)
  expect(lines(row(1000))).toBe(lines(row(10)))
  expect(read(row(1000))).toContain('The first 6 of 1,001 balls')
})

test('among many balls, those that touch are listed first, and the formulas still hold', () => {
  const row = Array.from({ length: 9 }, (_, i) => ({
    name: `b${i}`,
    position: [1 + 0.2 * i, 1],
    radius: 0.1
  }))
  const striker = { name: 'S', position: [2.6, 1.5], velocity: [0, -1], radius: 0.1 }
  const [subject] = subjects({ balls: [...row, striker], joined: [row.map(({ name }) => name)] })
  const collision = withContactsFirst(subject.collision)
  expect(collision.balls.map(({ index }) => index)).toEqual([8, 9, 0, 1, 2, 3, 4, 5, 6, 7])
  expect(read({ ...subject, collision })).toContain('Stuck balls move as one body')
})

test('a name is never read as TeX, nor as a spreadsheet’s formula', () => {
  const names = ['=1+1', '\\frac{']
  const [subject] = subjects({ balls: GLANCING.balls.map((ball, i) => ({ ...ball, name: names[i] })) })
  expect(read(subject)).toContain('1 is =1+1, 2 is \\frac{.')
  expect(tabbedLines(spreadsheetRows(subject, 'components')).split('\n')[1]).toMatch(/^"'=1\+1"\t1\t2\t0\t/)
})

test('concealed, the copied table has nothing from after the collision', () => {
  const [subject] = subjects(GLANCING)
  const rows = spreadsheetRows({ ...subject, collision: veiledCollision(subject.collision) }, 'polar')
  expect(rows[0].join()).not.toMatch(/after|Δp/)
  expect(rows[2]).toEqual(['B', 3, 1, 180, 3, 180, 1.5])
})

test('bursts that share a ball are each shown to do their own work', () => {
  const ball = (x, y, mass, velocity = [0, 0]) => ({ position: [x, y], radius: 0.2, mass, velocity })
  const balls = [ball(1, 1, 1, [0.2, 0]), ball(2, 1, 2), ball(2.6, 1.4, 3)].map((each, i) => ({
    ...each,
    name: 'ABC'[i]
  }))
  const bursts = [
    { time: 0.5, balls: ['A', 'B'], energy: 1.25 },
    { time: 0.5, balls: ['C', 'B'], energy: 2.5 }
  ]
  const text = read(subjects({ balls, bursts })[0])
  expect(text).not.toMatch(UNEXPLAINED)
  expect([...text.matchAll(/^E_.* = \{([\d.]+)\}/gm)].map(([, joules]) => Number(joules))).toEqual([
    1.25, 2.5
  ])
})

test('a bounce is headed with its restitution, but not at a hot wall', () => {
  const balls = [{ position: [1, 1], velocity: [2, 0], radius: 0.1 }]
  const settingAt = (sides) => {
    const arena = { width: 4, height: 2, ...sides }
    const [{ collision }] = subjects({ version: 2, arena, physics: { wallRestitution: 0.5 }, balls })
    return describeSetting(new Digits(4), collision)
  }
  expect(settingAt({})).toBe('e = 0.5')
  expect(settingAt({ temperature: 1 })).toBeUndefined()
})
