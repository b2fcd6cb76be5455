import { describe, expect, test } from 'vitest'
import { sum } from '../../../src/experiment/collections'
import { findFault } from '../../../src/experiment/check'
import { EMPTY_EXPERIMENT } from '../../../src/experiment/defaults'
import { setUnits } from '../../../src/experiment/edits/units'
import { seededRandom } from '../../../src/experiment/generators/random'
import { firstCollision, fitMotion } from '../../../src/experiment/measured/analyse'
import { fitOf, tracesOf } from '../../../src/experiment/measured/compare'
import { describeFit } from '../../../src/experiment/measured/describeFit'
import { unsealMeasured } from '../../../src/experiment/measured/measured'
import { withSimulated } from '../../../src/experiment/measured/simulate'
import { partText, Split } from '../../../src/experiment/parts'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { recoveredExperiment, workOf } from '../../../src/experiment/recoveredExperiment'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { createSimulation } from '../../../src/physics/createSimulation'
import { shareWithin, trial } from './coverage'

test('in 140 untidy runs, the truth is within two stated errors about 95% of the time', () => {
  const trials = Array.from({ length: 140 }, (_, seed) => trial(seed + 1))
  const misses = trials.flatMap(({ misses }) => misses)
  expect(trials.filter(({ flaw }) => flaw).length).toBeLessThanOrEqual(3)
  expect(shareWithin(misses, 2)).toBeGreaterThan(0.93)
  // Errors that were merely large would pass that, but not this: 68% lie within one.
  expect(shareWithin(misses, 1)).toBeLessThan(0.78)
  const pairs = trials.filter(({ fit }) => fit?.massRatio)
  expect(pairs.filter(({ fit }) => fit.momentum.kept).length / pairs.length).toBeGreaterThan(0.9)
  expect(shareWithin(misses, 5)).toBeGreaterThan(0.998)
})

/** Each body is a list of its axes, as functions of time. */
function sampled(bodies, { noise = 3e-4, masses = [], rows = 100, rate = 50 } = {}) {
  const random = seededRandom(5)
  const gauss = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random())
  const times = Float64Array.from({ length: rows }, (_, row) => row / rate)
  return {
    times,
    bodies: bodies.map((axes, body) => ({
      name: 'ABC'[body],
      mass: masses[body],
      axes: axes.map((place) => times.map((time) => place(time) + noise * gauss()))
    }))
  }
}

/** It is at `place` at 1.01 s, with one velocity and acceleration before, and others after. */
const bent =
  (place, before, after, [early, late] = [0, 0]) =>
  (time) => {
    const t = time - 1.01
    return place + (t < 0 ? before * t + (early * t * t) / 2 : after * t + (late * t * t) / 2)
  }

// 1 kg at 0.6 m/s meets 2 kg at rest, with e = 0.75, against a drag of 0.04 m/s².
const CARTS = [[bent(0.5, 0.6, -0.1, [-0.04, 0.04])], [bent(0.7, 0, 0.35, [0, -0.04])]]
// A spring of 0.27 J parts the same two from rest.
const SPRUNG = [[bent(0.5, 0, -0.6, [0, 0.04])], [bent(0.7, 0, 0.3, [0, -0.04])]]
const fitted = (motion, stretches?) =>
  fitMotion(motion, { ...firstCollision(motion), ...(stretches && { stretches }) })
const within = (truth) =>
  expect.toSatisfy(({ value, error }) => Math.abs(value - truth) < 3 * error && error < 0.01)

describe('a fit', () => {
  test('of exact points is exact', () => {
    const { fit } = fitted(sampled(CARTS, { noise: 0 }))
    const values = [fit.time, fit.restitution, fit.massRatio, fit.bodies[0].after[0], fit.bodies[1].drag]
    expect(values.map(({ value }) => value)).toEqual(
      [1.01, 0.75, 2, -0.1, 0.04].map((each) => expect.closeTo(each, 7))
    )
  })

  test('says whether momentum and energy were kept', () => {
    const { fit } = fitted(sampled(CARTS, { masses: [1, 2], noise: 0 }))
    expect(fit).toMatchObject({
      momentum: { kept: true, after: [within(0.6), {}] },
      energy: { kept: false, change: within(-0.0525) }
    })
    expect(fitted(sampled(CARTS, { masses: [1, 2.2] })).fit.momentum.kept).toBe(false)
    const elastic = [[bent(0.5, 0.6, -0.2)], [bent(0.7, 0, 0.4)]]
    expect(fitted(sampled(elastic, { masses: [1, 2], noise: 0 })).fit.energy.kept).toBe(true)
  })

  test('of carts that spring apart has their momentum and the energy released, and no restitution', () => {
    const { fit } = fitted(sampled(SPRUNG, { masses: [1, 2] }))
    expect(fit).toMatchObject({
      time: within(1.01),
      massRatio: { value: expect.closeTo(2, 1) },
      momentum: { kept: true, after: [within(0), {}] },
      energy: { change: within(0.27) }
    })
    expect(fit.restitution).toBeUndefined()
    expect(describeFit(fit).facts[0]).toEqual([
      'Energy released',
      expect.stringMatching(/^0\.2[67]\d+ ± .* J$/)
    ])
  })

  test('takes a burst before the collision that follows it, but passes over two hands’ push', () => {
    const kicked = (...kicks) => [
      (time) => sum(kicks.map(([when, change]) => change * Math.max(time - when, 0)))
    ]
    const timeOf = (...bodies) => fitted(sampled(bodies, { rows: 250 })).fit.time
    // Each comes back from its end stop.
    const sprung = [kicked([1, -0.6], [2, 1.1], [4, -0.8]), kicked([1, 0.3], [2.6, -0.5], [4, 0.4])]
    expect(timeOf(...sprung)).toEqual(within(1))
    const stopped = [kicked([1, -0.6], [2, 0.8]), kicked([1, 0.3], [2.04, -0.4])]
    expect(timeOf(...stopped)).toEqual(within(1))
    expect(timeOf(kicked([1, 0.6], [3, -1]), kicked([1, -0.3], [3, 0.5]))).toEqual(within(3))
  })

  test('passes over a false echo, and a body that takes no part', () => {
    const motion = sampled([[() => 3], ...CARTS])
    motion.bodies[1].axes[0][30] += 0.4
    const { fit } = fitted(motion)
    expect(fit).toMatchObject({ restitution: within(0.75), bodies: [{ name: 'B' }, { name: 'C' }] })
    expect(fit.remarks).toEqual(['Left out 1 stray point of "B".'])
  })

  test('finds two seconds of collision among 100,000 rows', () => {
    const held = (place) => (time) => place(Math.min(Math.max(time - 60, 0), 2))
    const { fit } = fitted(
      sampled(
        CARTS.map(([x]) => [held(x)]),
        { rows: 100_000, rate: 1000 }
      )
    )
    expect(fit).toMatchObject({ time: within(61.01), restitution: within(0.75) })
  })

  const struckTwice = (time) => CARTS[1][0](time) - 0.6 * Math.max(time - 1.6, 0)
  test.each([
    ['none', [[(time) => 0.3 * time], [() => 1]]],
    ['none', [[() => 0], [() => 1]]],
    ['none', [[bent(0.5, 0, 0.4)], [() => 2]]],
    ['none', [[bent(0.5, -0.2, -0.6)], [bent(0.7, 0.1, 0.3)]]],
    ['facing', [SPRUNG[0], [(time) => -SPRUNG[1][0](time)]]],
    ['none', [[(time) => 0.2 * Math.sin(6 * time)]]],
    ['facing', [CARTS[0], [(time) => -CARTS[1][0](time)]]],
    [
      'origin',
      [
        [...CARTS[0], () => 0],
        [...CARTS[1], () => 1]
      ]
    ],
    ['few', CARTS, { before: [0.5, 0.56], after: [1.1, 1.9] }],
    ['unsteady', CARTS, { before: [0, 1.2], after: [1.3, 1.9] }],
    ['unsteady', [CARTS[0], [struckTwice]], { before: [0, 0.9], after: [1.1, 1.9] }],
    ['unchanged', CARTS, { before: [0, 0.4], after: [0.5, 0.9] }],
    ['apart', [CARTS[0], [struckTwice]], { before: [0, 0.9], after: [1.62, 1.98] }]
  ])('gives no number, but the cause “%s” (%#)', (cause, bodies, stretches) => {
    const outcome = fitted(sampled(bodies), stretches)
    expect(outcome.flaw?.cause).toBe(cause)
    expect(outcome.fit).toBeUndefined()
  })
})

function simulated(motion) {
  const choice = firstCollision(motion)
  return withSimulated(EMPTY_EXPERIMENT, 'made up', motion, choice, fitMotion(motion, choice))
}

describe('the fitted set-up', () => {
  // Equal pucks, e = 0.8, along the normal (0.8, 0.6): the impulse is 0.9 × 0.4 for each kilogram.
  const PUCKS = [
    [bent(0, 0.5, 0.212), bent(0, 0, -0.216)],
    [bent(0.08, 0, 0.288), bent(0.06, 0, 0.216)]
  ]
  test.each([
    ['carts with drag', CARTS, { table: { friction: expect.closeTo(0.04 / 9.81, 3) } }],
    ['sensors with their own zeros', [CARTS[0], [(time) => CARTS[1][0](time) - 3]], {}],
    [
      'carts on video, marked at different heights',
      [
        [...CARTS[0], () => 0.1],
        [...CARTS[1], () => 0.14]
      ],
      { physics: { track: true } }
    ],
    ['carts that stick', [[bent(0.5, -0.6, -0.2)], [bent(0.3, 0, -0.2)]], { physics: { stick: true } }],
    ['carts that spring apart', SPRUNG, { bursts: [{ energy: expect.closeTo(0.27, 2) }] }],
    [
      'carts that spring apart as they roll',
      [[bent(0.5, 0.2, -0.4)], [bent(0.7, 0.2, 0.5)]],
      { bursts: [{}] }
    ],
    [
      'pucks that spring apart',
      [
        [bent(0, 0, -0.4), bent(0, 0, -0.3)],
        [bent(0.08, 0, 0.2), bent(0.06, 0, 0.15)]
      ],
      { physics: { track: false }, bursts: [{}] }
    ],
    ['pucks', PUCKS, { physics: { track: false } }],
    ['a cart and a wall', [[bent(1, 0.5, -0.3)]], { physics: { wallRestitution: expect.closeTo(0.6, 2) } }],
    [
      'a ball that bounces',
      [[bent(0, 1, 1), bent(0, -10, 8, [-9.8, -9.8])]],
      { physics: { gravity: [expect.closeTo(0, 2), expect.closeTo(-9.8, 2)] } }
    ]
  ])('of %s runs through the points', (_, bodies, expected) => {
    const experiment = simulated(sampled(bodies))
    expect(findFault(experiment)).toBeUndefined()
    expect(experiment).toMatchObject(expected)
    const simulation = createSimulation(toScene(experiment))
    const traces = tracesOf(experiment, 0, experiment.stop.time)
    const residuals = [...traces[0].axes[0].times].flatMap((time, row) => {
      simulation.advance(time)
      const state = simulation.readBalls()
      return traces.flatMap(({ ball, axes }) =>
        axes.map(({ values }, axis) => values[row] - state[4 * ball + axis])
      )
    })
    expect(residuals.length).toBeGreaterThan(80)
    // The noise, and what the velocities' own errors come to in the second on each side.
    const errors = fitted(sampled(bodies)).fit.bodies.map(({ change }) => change[0].error)
    expect(Math.hypot(...residuals) / Math.sqrt(residuals.length)).toBeLessThan(3e-4 + Math.max(...errors))
  })

  const motion = sampled([...CARTS, [(time) => (time < 1 ? NaN : 3)]], { masses: [1, 2] })
  const made = simulated(motion)
  const renamed = { ...made, balls: made.balls.map((ball) => ({ ...ball, name: `Cart ${ball.name}` })) }

  test('takes its points along when units of pixels move the origin', () => {
    const moved = setUnits(made, 'pixels').experiment
    const lead = (experiment) =>
      tracesOf(experiment, 0, 1)[0].axes[0].values[0] - experiment.balls[0].position[0]
    expect(moved.balls[0].position[0]).not.toBe(made.balls[0].position[0])
    expect(lead(moved)).toBeCloseTo(lead(made), 9)
  })

  test('keeps every point in its file and its recovery copy, and follows a renamed ball', () => {
    const split = new Split(workOf(renamed))
    const parts = Object.fromEntries([...split.newParts].map(([id, part]) => [id, partText(part)]))
    for (const again of [
      readExperiment(writeExperiment(renamed)),
      recoveredExperiment(split.outline.text, parts)
    ]) {
      expect(again).toEqual(renamed)
      const measured = unsealMeasured({ ...again.measured })
      expect(measured).toMatchObject({
        times: motion.times,
        bodies: motion.bodies.map(({ axes }) => ({ axes }))
      })
      expect(fitOf(measured).fit).toEqual(fitted(motion).fit)
      expect(tracesOf(again, 0, 1).map(({ ball }) => ball)).toEqual([0, 1])
    }
  })

  test.each([
    [(measured) => measured.times.reverse(), 'measured.times'],
    [(measured) => measured.bodies[1].x.pop(), 'an x for every time'],
    [(measured) => (measured.bodies[0].y = measured.bodies[0].x), 'all or none a y'],
    [(measured) => (measured.bodies = []), 'One or two'],
    [(measured) => (measured.after = measured.before), 'measured.after'],
    [(measured) => (measured.bodies[0].x[3] = 'far'), 'numbers or nulls']
  ])('refuses damaged measurements %#', (damage, message) => {
    const file = JSON.parse(writeExperiment(made))
    damage(file.measured)
    expect(() => readExperiment(JSON.stringify(file))).toThrow(message)
  })
})
