import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findFault } from '../../../src/experiment/check'
import { EMPTY_EXPERIMENT } from '../../../src/experiment/defaults'
import { massOf } from '../../../src/experiment/experiment'
import { fill, suggestFill, withFilled } from '../../../src/experiment/generators/fill'
import { FillError, PATTERNS } from '../../../src/experiment/generators/request'
import { arenaRegion } from '../../../src/experiment/generators/room'
import { toScene } from '../../../src/experiment/toScene'
import { findOverlaps } from '../../../src/physics/overlaps'

const box = (arena = {}, physics = {}, objects = {}) => ({
  ...EMPTY_EXPERIMENT,
  arena: { width: 10, height: 10, origin: [0, 0], boundary: 'walls', ...arena },
  physics: { ...EMPTY_EXPERIMENT.physics, ...physics },
  ...objects
})
const fillAll = (request, experiment = box()) => fill(experiment, arenaRegion(experiment.arena), request)
const sum = (items, term) => items.reduce((total, item) => total + term(item), 0)

function expectRunnable(experiment, filled) {
  const whole = withFilled(experiment, filled)
  expect(findFault(whole)).toBeUndefined()
  expect(findOverlaps(toScene(whole))).toEqual([])
}

function refusalOf(attempt) {
  try {
    attempt()
  } catch (error) {
    expect(error).toBeInstanceOf(FillError)
    return error
  }
}

test('any fill lies in its region, clear of all else, or says what would fit, and that does', () => {
  const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((n) => n / 10)
  const cases = fc.record({
    boundary: fc.constantFrom('walls', 'open', 'periodic'),
    track: fc.boolean(),
    corners: fc.tuple(tenths(-1, 4), tenths(-1, 4), tenths(5, 11), tenths(6, 11)),
    pattern: fc.constantFrom('gas', ...PATTERNS),
    radius: tenths(0.2, 1),
    spread: fc.constantFrom(1, 2),
    gap: fc.constantFrom(undefined, 0, 0.3),
    count: fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 400 })),
    seed: fc.nat()
  })
  const property = fc.property(cases, ({ boundary, track, corners, spread, gap, ...rest }) => {
    // In the periodic arena this ball lies outside, and reaches across the seam.
    const ball = {
      name: 'B',
      position: [boundary === 'periodic' ? 20.2 : 2, 5],
      velocity: [0, 0],
      radius: 1.5
    }
    const fixed = { walls: [{ from: [5, 1], to: [9, 8] }], pegs: [{ position: [5, 9.5], radius: 1 }] }
    const experiment = box({ boundary }, { track }, { balls: [ball], ...fixed })
    const [left, bottom, right, top] = corners
    const region = { left, bottom, right, top }
    const request = {
      ...rest,
      ...(rest.pattern === 'gas' ? { maxRadius: spread * rest.radius } : { gap }),
      ...(rest.pattern !== 'pegs' && { temperature: 2 })
    }
    const refusal = refusalOf(() => fill(experiment, region, request))
    if (refusal && !refusal.fits)
      return void expect(refusal.message).toMatch(/track|does not fit|no free place/)

    const count = refusal?.fits ?? request.count
    const filled = fill(experiment, region, { ...request, count })
    const circles = [...filled.balls, ...filled.pegs]
    expect(circles).toHaveLength(count)
    expectRunnable(experiment, filled)
    const room = ({ position: [x, y], radius }) =>
      Math.min(x - left, right - x, ...(track ? [] : [y - bottom, top - y])) - radius
    expect(Math.min(...circles.map(room))).toBeGreaterThan(-1e-9)
  })
  fc.assert(property, { seed: 2, numRuns: 300 })
})

test.each([
  [0.05, 0.1],
  [0.5, 0.1],
  [0.7, 0.1],
  [0.87, 0.1],
  [0.75, 0.25]
])('a gas reaches the area fraction %f with radii from 0.1 to %f', (areaFraction, maxRadius) => {
  const filled = fillAll({ pattern: 'gas', radius: 0.1, maxRadius, areaFraction })
  expect(sum(filled.balls, ({ radius }) => Math.PI * radius ** 2) / 100).toBeCloseTo(areaFraction, 2)
  expectRunnable(box(), filled)
})

test('a temperature gives kT a ball whatever its mass, Maxwell’s spread, and no drift', () => {
  const { balls } = fillAll({ pattern: 'gas', radius: 0.01, maxRadius: 0.03, count: 8000, temperature: 3 })
  const mass = (ball) => massOf(ball, box().physics)
  const energy = (ball) => (mass(ball) * (ball.velocity[0] ** 2 + ball.velocity[1] ** 2)) / 2
  expect(sum(balls, energy) / 8000).toBeCloseTo(3, 9)
  expect(sum(balls, (ball) => mass(ball) * ball.velocity[0])).toBeCloseTo(0, 9)
  const small = balls.filter(({ radius }) => radius < 0.02)
  expect(sum(small, energy) / small.length / 3).toBeCloseTo(1, 1)
  // In two dimensions energies are exponential, so 1/e of them are above kT.
  expect(balls.filter((ball) => energy(ball) > 3).length / 8000 / Math.exp(-1)).toBeCloseTo(1, 1)
})

test('a seed repeats a gas, and one speed is everyone’s', () => {
  const gas = (seed) => fillAll({ pattern: 'gas', radius: 0.1, count: 50, speed: 2, seed }).balls
  expect(gas(7)).toEqual(gas(7))
  expect(gas(7)).not.toEqual(gas(8))
  for (const { velocity } of gas(7)) expect(Math.hypot(...velocity)).toBeCloseTo(2, 12)
})

test('patterns have the spacing asked for', () => {
  const places = (request) => fillAll({ radius: 1, ...request }).balls.map(({ position }) => position)
  expect(places({ pattern: 'row', gap: 0 })).toEqual([1, 3, 5, 7, 9].map((x) => [x, 5]))
  expect(places({ pattern: 'lattice', count: 4 })).toEqual([
    [2.5, 2.5],
    [7.5, 2.5],
    [2.5, 7.5],
    [7.5, 7.5]
  ])
  const second = expect.closeTo(1 + Math.sqrt(3), 12)
  expect(places({ pattern: 'rack', count: 3 })).toEqual([
    [1, 5],
    [second, 4],
    [second, 6]
  ])
})

test.each([
  [{ pattern: 'lattice', radius: 1, count: 26 }, /26 balls do not fit here. 25 would/],
  [{ pattern: 'lattice', radius: 1, areaFraction: 0.9 }, /an area fraction of 0.785/],
  [{ pattern: 'row', radius: 6 }, /Up to 5 m would/],
  [{ pattern: 'gas', radius: 1e-9, areaFraction: 0.5 }, /room for 500,000 more/],
  [{ pattern: 'pegs', radius: 1e-9 }, /room for 20,000 more/],
  [{ pattern: 'gas', radius: NaN, count: 1 }, /radius is NaN/],
  [{ pattern: 'gas', radius: 1, count: 1, color: 'red' }, /color is "red"/],
  [{ pattern: 'gas', radius: 1, count: 2, speed: 1, temperature: 1 }, /not both/]
])('%o is refused', (request, message) => {
  expect(refusalOf(() => fillAll(request)).message).toMatch(message)
})

test.each(PATTERNS)('the suggested %s fits any shape and scale of region', (pattern) => {
  for (const [width, height] of [
    [4, 2],
    [1e-8, 1e-7],
    [3e6, 1e5]
  ]) {
    const experiment = box({ width, height })
    const request = suggestFill(experiment, arenaRegion(experiment.arena), pattern)
    expectRunnable(experiment, fillAll(request, experiment))
  }
})
