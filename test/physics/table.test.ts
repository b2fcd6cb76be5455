import { expect, test } from 'vitest'
import { toScene } from '../../src/experiment/toScene'
import { createSimulation } from '../../src/physics/createSimulation'
import { audit, faultsIn } from './audit'
import { breakExperiment, faultsAtRest } from './breakExperiment'
import { ball, run, seeds, sketch } from './sketch'

// The published values are from Alciatore's technical proofs for billiards.
const RADIUS = 0.028575
const DEGREE = Math.PI / 180
const poolBall = (x, y, vx = 0, vy = 0, rest = {}) =>
  ball(x, y, vx, vy, { radius: RADIUS, mass: 0.17, ...rest })
const rolling = (x, y, vx, vy) => poolBall(x, y, vx, vy, { roll: [-vy / RADIUS, vx / RADIUS] })
const heading = ([, , vx, vy]) => Math.atan2(vy, vx) / DEGREE

const onCloth = (physics, keys) =>
  sketch({ version: 2, arena: { boundary: 'open' }, physics: { spin: true, ...physics }, table: {}, ...keys })

/** A ball that one at the origin touches, so that a shot along x is a cut of this many degrees. */
const target = (cut) => poolBall(2 * RADIUS * Math.cos(cut * DEGREE), -2 * RADIUS * Math.sin(cut * DEGREE))

const deflection = (cut) =>
  heading(run(onCloth({}, { balls: [rolling(0, 0, 2, 0), target(cut)] }), 1).balls[0])

test('a rolling cue ball is turned by 33.67° in a half-ball hit, and by 33.75° at most (TP B.13)', () => {
  expect(deflection(30)).toBeCloseTo(33.67, 2)
  expect(Math.max(...seeds(80).map(deflection))).toBeCloseTo(33.75, 2)
})

test('after stun at a cut of 30°, real balls part at 83.26° (TP A.5)', () => {
  const scene = onCloth({ restitution: 0.94, friction: 0.06 }, { balls: [poolBall(0, 0, 2, 0), target(30)] })
  const [cue, object] = run(scene, 0).balls
  expect(heading(cue) - heading(object)).toBeCloseTo(83.26, 2)
})

test('a rolling ball leaves a rail at the angles that were measured (TP B.11)', () => {
  const measured = [3.5, 8.4, 16.9, 25.2, 35.7, 48.7, 64.1, 75.5]
  const squares = measured.map((angle, k) => {
    const incoming = 10 * (k + 1) * DEGREE
    const balls = [rolling(0, RADIUS, 2 * Math.cos(incoming), -2 * Math.sin(incoming))]
    const walls = [{ from: [-9, 0], to: [9, 0] }]
    const [after] = run(onCloth({ wallRestitution: 0.85, wallFriction: 0.2 }, { balls, walls }), 1).balls
    return (heading(after) - angle) ** 2
  })
  expect(Math.sqrt(squares.reduce((sum, each) => sum + each) / squares.length)).toBeLessThan(1.5)
})

test('a ball slides until it has 5/7 of its speed, rolls to rest, and then costs nothing', () => {
  const [slowing, rollingSlowing] = [0.2 * 9.81, 0.01 * 9.81]
  const simulation = createSimulation(onCloth({}, { balls: [poolBall(0, 0, 1.4, 0)] }))
  simulation.advance(0.4 / slowing)
  expect(simulation.readBalls()[2]).toBeCloseTo(1, 12)
  simulation.advance(20)
  const { work } = simulation
  simulation.advance(1e6)
  expect(simulation.work).toBe(work)
  const [x, , vx] = simulation.readBalls()
  expect(x).toBeCloseTo((1.4 ** 2 - 1) / (2 * slowing) + 1 / (2 * rollingSlowing), 12)
  expect(vx).toBe(0)
  expect(simulation.totals().friction).toBeCloseTo(0.5 * 0.17 * 1.4 ** 2, 12)
})

test.each(seeds(10))('random break %i comes to rest, with no overlap and no escape', (seed) => {
  const result = audit(toScene(breakExperiment(seed)), 30)
  expect([...faultsIn(result), ...faultsAtRest(result.simulation)]).toEqual([])
})
