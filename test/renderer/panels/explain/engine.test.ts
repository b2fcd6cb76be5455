import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { encounterOf } from '../../../../src/physics/explain/encounter'
import { byImpulses } from '../../../../src/physics/explain/impulses'
import { distanceTest, whenTheyMeet } from '../../../../src/physics/explain/approach'
import { subtract } from '../../../../src/physics/vector'
import { workOut } from '../../../../src/renderer/panels/explain/solve'
import { between, boundaries, expectVectors, run, sixBalls, SPLIT } from '../../../physics/explain/scenes'

const NOTATIONS = ['projection', 'basis', 'vector']
const afterOf = (collision) => collision.balls.map(({ after }) => after)
const isPair = ({ kind, contacts, balls }) => kind === 'bounce' && contacts.length === 1 && balls.length === 2

/** A solution's velocities afterwards, and the value of any of its symbols, before rounding. */
function solution(subject, notation = 'projection', velocity = [0, 0]) {
  const { steps, after } = workOut({ ...subject, frame: { before: velocity, after: velocity } }, notation)
  // That is what is printed when no formula gives the engine's result.
  expect(steps.map(({ text }) => text).join()).not.toContain('These impulses acted')
  const stated = steps.flatMap(({ lines }) => lines).flatMap(({ states }) => states)
  const valueOf = (name) => stated.find(({ symbol }) => symbol === name)?.value
  const vector = ([x, y = 0]) => [x, y]
  return { after: after.map(({ value }) => vector(value)), valueOf, loss: valueOf('\\text{lost}')?.[0] ?? 0 }
}

/** Checks each collision of the wanted sort in random files, and that there were plenty of them. */
function eachCollision(files, isWanted, check) {
  let count = 0
  const property = fc.property(files, (file) => {
    const { collisions, ...rest } = run(file)
    for (const collision of collisions.filter(isWanted)) {
      check({ ...rest, collision }, collision)
      count++
    }
  })
  fc.assert(property, { seed: 4, numRuns: 40 })
  expect(count).toBeGreaterThan(30)
}

const filesWith = (physics = {}, more = {}) =>
  fc.record({
    arena: boundaries,
    balls: sixBalls(physics.track),
    physics: fc
      .record({ restitution: between(0.3, 1), wallRestitution: between(0.3, 1) })
      .map((restitutions) => ({ ...restitutions, ...physics })),
    ...more
  })

describe('an oblique collision worked by hand', () => {
  const { collisions, ...rest } = run({
    balls: [
      { name: 'A', mass: 1, radius: 0.2, position: [1, 1], velocity: [2, 0] },
      { name: 'B', mass: 3, radius: 0.3, position: [1.4, 1.3], velocity: [-1, 0] }
    ]
  })
  const subject = { ...rest, collision: collisions[0] }

  test.each(NOTATIONS)('%s', (notation) => {
    expectVectors(solution(subject, notation).after, [
      [-0.88, -2.16],
      [-0.04, 0.72]
    ])
  })

  test('the matrix takes x and y to normal and tangent, not the other way', () => {
    const { valueOf } = solution(subject, 'basis')
    const parts = ['A', 'B'].map((name) => valueOf(`(u_{\\mathrm{${name}}},\\,s_{\\mathrm{${name}}})`))
    expectVectors([valueOf('\\mathbf{n}')], [[0.8, 0.6]])
    expectVectors(parts, [
      [1.6, -1.2],
      [-0.8, 0.6]
    ])
  })
})

describe('the engine agrees with', () => {
  test('each notation, and the energy lost', () => {
    eachCollision(filesWith(), isPair, (subject, collision) => {
      for (const notation of NOTATIONS) expectVectors(solution(subject, notation).after, afterOf(collision))
      for (const notation of NOTATIONS)
        expect(solution(subject, notation).loss).toBeCloseTo(collision.dissipated, 9)
    })
  })

  test('each notation in a moving frame', () => {
    const frame = [1.5, -7]
    eachCollision(filesWith(), isPair, (subject, collision) => {
      const seen = afterOf(collision).map((velocity) => subtract(velocity, frame))
      for (const notation of NOTATIONS) expectVectors(solution(subject, notation, frame).after, seen)
    })
  })

  test('the school method', () => {
    eachCollision(filesWith({ track: true }), isPair, (subject, collision) =>
      expectVectors(solution(subject).after, afterOf(collision))
    )
  })

  test.each(['exact', 'stepped'])('a bounce off a side, a wall or a peg, when %s', (solver) => {
    const fixed = {
      pegs: fc.constant([{ position: [1.35, 1], radius: 0.1 }]),
      walls: fc.constant([{ from: [2.3, 0.9], to: [2.7, 1.1] }])
    }
    const isFixed = ({ kind, balls, contacts }) =>
      kind === 'bounce' && balls.length === 1 && contacts.length === 1
    eachCollision(filesWith({ solver }, fixed), isFixed, (subject, collision) => {
      const { after, valueOf, loss } = solution(subject)
      expectVectors(
        [...after, [...valueOf('J'), loss]],
        [...afterOf(collision), [collision.contacts[0].impulse, collision.dissipated]]
      )
    })
  })

  test('a burst', () => {
    const burst = fc.record({ time: between(0, 0.3), energy: between(0, 9), balls: fc.constant(['A', 'E']) })
    const files = filesWith({}, { bursts: fc.tuple(burst) })
    eachCollision(
      files,
      ({ kind }) => kind === 'burst',
      (subject, collision) => expectVectors(solution(subject).after, afterOf(collision))
    )
  })

  test('sticking', () => {
    const files = filesWith({ stick: true }, { arena: fc.constant({ width: 4, height: 2 }) })
    eachCollision(
      files,
      ({ kind }) => kind === 'stick',
      (subject, collision) => {
        const { after, loss } = solution(subject)
        expectVectors(after, afterOf(collision))
        expect(loss).toBeCloseTo(collision.dissipated, 9)
      }
    )
  })

  test.each([
    ['that has stuck', { stick: true }, []],
    [
      'that starts joined',
      {},
      [
        ['A', 'B'],
        ['E', 'F']
      ]
    ]
  ])('the bounce of a group %s', (_, physics, joined) => {
    const files = filesWith(physics, {
      joined: fc.constant(joined),
      arena: fc.constant({ width: 4, height: 2 })
    })
    const isOneContact = ({ kind, exact, contacts }) => kind === 'bounce' && exact && contacts.length === 1
    eachCollision(files, isOneContact, (subject, collision) =>
      expectVectors(solution(subject).after, afterOf(collision))
    )
  })

  test('each notation frame by frame, with no approach test', () => {
    const files = filesWith({ solver: 'stepped' }, { stepped: fc.constant({ approachTest: false }) })
    eachCollision(files, isPair, (subject, collision) => {
      for (const notation of NOTATIONS) expectVectors(solution(subject, notation).after, afterOf(collision))
    })
  })

  test('plain reflection, and the momentum that it makes', () => {
    const physics = { solver: 'stepped', restitution: 1, wallRestitution: 1 }
    const files = filesWith(physics, { stepped: fc.constant({ response: 'reflect' }) })
    eachCollision(files, isPair, (subject, collision) => {
      const { after, valueOf } = solution(subject)
      const momentumError = valueOf('\\Delta \\mathbf{p}')
      expectVectors([...after, momentumError], [...afterOf(collision), collision.step.solverMomentumError])
    })
  })

  test('the time at which two balls meet, under gravity too', () => {
    const outcomes = new Set()
    const property = fc.property(sixBalls(), between(-10, 0), ([a, b], g) => {
      const arena = { width: 4, height: 2, boundary: 'open' }
      const { collisions } = run({ arena, balls: [a, b], physics: { gravity: [0, g] } }, 100)
      const { outcome, contact } = whenTheyMeet([a, b])
      outcomes.add(outcome)
      expect(collisions).toHaveLength(outcome === 'meet' ? 1 : 0)
      if (outcome === 'meet') expect(contact.from).toBeCloseTo(collisions[0].time, 9)
    })
    fc.assert(property, { seed: 4, numRuns: 200 })
    expect([...outcomes].sort()).toEqual(['meet', 'miss', 'notApproaching'])
  })
})

test('two contacts at once: the stopping impulses leave neither closing, and the striker comes back at v/5', () => {
  const { scene, collisions } = run(SPLIT)
  const { contacts, after } = byImpulses(encounterOf(scene, collisions[0]), 1)
  expect(contacts).toHaveLength(2)
  for (const { closing, closingWhenStopped } of contacts)
    expectVectors([[closing, closingWhenStopped]], [[Math.sqrt(3) / 2, 0]])
  expectVectors(after, [
    [-0.2, 0],
    [0.6, Math.sqrt(3) / 5],
    [0.6, -Math.sqrt(3) / 5]
  ])
})

test('a group longer than half a periodic arena is still taken as one piece', () => {
  const row = [2.5, 3, 3.5, 0, 0.5, 1].map((x, i) => ({ name: `b${i}`, position: [x, 1], radius: 0.25 }))
  const { collisions, ...rest } = run({
    arena: { width: 4, height: 4, boundary: 'periodic' },
    physics: { stick: true },
    balls: [...row, { position: [1.1, 2], velocity: [0, -1], radius: 0.25 }],
    joined: [row.map(({ name }) => name)]
  })
  expectVectors(solution({ ...rest, collision: collisions[0] }).after, afterOf(collisions[0]).slice(0, 6))
})

test('(3, 4) r 2 and (7, 8) r 3 give 32 > 25', () => {
  const circles = [
    { position: [3, 4], radius: 2 },
    { position: [7, 8], radius: 3 }
  ]
  expect(distanceTest(circles)).toMatchObject({ squared: 32, reachSquared: 25, verdict: 'apart' })
})
