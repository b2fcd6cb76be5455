import { describe, expect, test } from 'vitest'
import { pile } from '../../bench/scenes'
import { seededRandom } from '../../src/experiment/generators/random'
import { toScene } from '../../src/experiment/toScene'
import { createSimulation } from '../../src/physics/createSimulation'
import { audit, faultsIn } from './audit'
import { gridExperiment } from './gridExperiment'
import { randomExperiment } from './randomExperiment'
import { ball, run, seeds, sketch } from './sketch'

const GRAVITY = [0, -9.81]

function withMasses(experiment, ratio) {
  const random = seededRandom(2)
  return {
    ...experiment,
    balls: experiment.balls.map((one) => ({ ...one, mass: random() < 0.5 ? 1 : ratio }))
  }
}

/** Such a heap has no solver error to speak of only if it is small, and has its own bound on overlap. */
const otherFaultsIn = (result) => faultsIn(result).filter((fault) => !/^(overlap|gain)/.test(fault))

describe.each([
  { count: 200, ratio: 1, pouring: 0.01 },
  { count: 120, ratio: 1000, pouring: 0.01 },
  { count: 600, ratio: 1, pouring: 0.1 },
  { count: 400, ratio: 10, pouring: 0.1 }
])('$count balls of mass ratio $ratio, poured into a box', ({ count, ratio, pouring }) => {
  const scene = toScene(withMasses(pile(count), ratio))
  let result

  test('stay apart, and close the ledger with little error', () => {
    result = audit(scene, 2.5, 0.017)
    expect(otherFaultsIn(result)).toEqual([])
    expect(result.overlap).toBeLessThan(pouring)
    expect(result.solverError / result.peakKinetic).toBeLessThan(count > 300 ? 0.05 : 0.005)
  })

  test('come to rest, cost nothing, and weigh on the floor exactly their weight', () => {
    const { simulation } = result
    simulation.advance(1000)
    const before = simulation.totals()
    expect(simulation.advance(2000, { budget: 20_000 })).toBe(true)
    const after = simulation.totals()
    expect(after.kinetic / result.peakKinetic).toBeLessThan(1e-9)
    const weight = 9.81 * scene.balls.mass.reduce((sum, mass) => sum + mass)
    expect((before.fixedMomentum[1] - after.fixedMomentum[1]) / 1000 / weight).toBeCloseTo(1, 9)
    const resting = { ...scene, balls: { ...scene.balls, state: simulation.readBalls() } }
    expect(audit(resting, 1e-9, 1e-9).overlap).toBeLessThan(0.01)
  })
})

test('no ball of a large heap goes through another or a wall, under balls a thousand times heavier', () => {
  const experiment = withMasses(pile(320), 1000)
  const walls = [{ from: [0, 0.15], to: [1.5, 0.1] }]
  const result = audit(toScene({ ...experiment, walls }), 0.7, 0.007)
  expect(otherFaultsIn(result)).toEqual([])
  expect(result.overlap).toBeLessThan(0.1)
})

test.each([60, 400])('a bullet hits a sleeping heap of %i at its exact time, and wakes it', (count) => {
  const experiment = pile(count)
  const { width, height } = experiment.arena
  const resting = run(toScene(experiment), 100).balls
  const balls = resting.map(([x, y]) => ball(x, y, 0, 0, { radius: 0.0495 }))
  // It is fired down at 3 s, from a shelf that is far above.
  const top = resting.reduce((highest, one) => (one[1] > highest[1] ? one : highest))
  const bullet = ball(top[0], height + 1200, 0, -400, { radius: 0.02, mass: 0.1 })
  const physics = { gravity: GRAVITY, restitution: 0.5, wallRestitution: 0.5 }
  const scene = sketch({ arena: { width, height: height + 1300 }, physics, balls: [...balls, bullet] })
  const simulation = createSimulation(scene)
  simulation.advance(2.85)
  const state = simulation.readBalls()
  expect(simulation.totals().kinetic - 0.05 * state[4 * count + 3] ** 2).toBeLessThan(1e-3)

  let hit
  simulation.advance(3.1, {
    onCollision: (record) => (hit ??= record.balls.at(-1).index === count ? record : undefined) !== undefined
  })
  const [target, shot] = hit.balls.map(({ position }) => position)
  expect(Math.hypot(target[0] - shot[0], target[1] - shot[1])).toBeCloseTo(0.0695, 9)
  expect(shot[1]).toBeCloseTo(height + 1200 - 400 * hit.time - (9.81 * hit.time ** 2) / 2, 9)
  simulation.advance(hit.time + 0.01)
  expect(simulation.readBalls().filter((value, k) => k % 4 === 3 && value !== 0).length).toBeGreaterThan(10)
})

test('a ball in free flight beside a heap keeps its exact bounces', () => {
  const experiment = pile(400)
  const { width, height } = experiment.arena
  const walls = [{ from: [width, 0], to: [width, height] }]
  const lone = { ...experiment.balls[0], id: 'Lone', name: 'Lone', position: [width + 1, 1.05] }
  const arena = { ...experiment.arena, width: width + 2 }
  const { records } = run(toScene({ ...experiment, arena, walls, balls: [...experiment.balls, lone] }), 1.1)
  const own = records.filter(({ balls }) => balls[0].index === 400)
  // After a fall of 1 m, each flight at e = ½ takes half as long as the last.
  const fall = Math.sqrt(2 / 9.81)
  expect(own.map(({ exact }) => exact)).toEqual([true, true])
  own.forEach(({ time }, k) => expect(time).toBeCloseTo(fall * (k + 1), 12))
})

test.each([40, 310])(
  '%i balls that slide down a ramp as one lose nothing, and hide nothing in what is lost',
  (count) => {
    const [cos, sin] = [0.8, 0.6]
    const place = (k) => [(k + 1) * cos + 0.5 * sin, -(k + 1) * sin + 0.5 * cos]
    const scene = sketch({
      arena: { boundary: 'open' },
      physics: { gravity: GRAVITY, restitution: 0.5, wallRestitution: 0.5 },
      walls: [{ from: [0, 0], to: [1000 * cos, -1000 * sin] }],
      balls: seeds(count).map((k) => ball(...place(k)))
    })
    const { totals } = run(scene, 2)
    const kinetic = 0.5 * count * (9.81 * sin * 2) ** 2
    expect(totals.kinetic / kinetic).toBeCloseTo(1, 3)
    expect(totals.dissipated / kinetic).toBeLessThan(1e-4)
  }
)

test.each([30, 310])('%i dumbbells pour into a heap, and stay rigid', (count) => {
  const experiment = pile(2 * count)
  const { balls } = experiment
  const columns = Math.ceil(Math.sqrt(2 * count))
  const pairs = seeds(count, 0).filter((k) => (2 * k + 1) % columns !== 0)
  const joined = pairs.map((k) => [2 * k, 2 * k + 1].map((i) => balls[i].id ?? balls[i].name))
  const scene = toScene({ ...experiment, joined })
  const result = audit(scene, 0.7, 0.023)
  expect(otherFaultsIn(result)).toEqual([])
  expect(result.overlap).toBeLessThan(count > 150 ? 0.1 : 0.01)
  const lengths = (state) =>
    pairs.map((k) => Math.hypot(state[8 * k] - state[8 * k + 4], state[8 * k + 1] - state[8 * k + 5]))
  const [before, after] = [scene.balls.state, result.simulation.readBalls()].map(lengths)
  after.forEach((length, k) => expect(length).toBeCloseTo(before[k], 10))
})

test.each([
  ['on a dead floor', randomExperiment(2538)],
  ['between lively walls', gridExperiment(1762)]
])('heavy balls that bounce on light ones, %s, keep solver error under a thousandth', (_, experiment) => {
  const result = audit(toScene(experiment), 1.6, 0.002)
  expect(faultsIn(result)).toEqual([])
  expect(result.solverError).toBeLessThan(0.001 * result.peakKinetic)
})
