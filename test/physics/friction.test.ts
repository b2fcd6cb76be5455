import { expect, test } from 'vitest'
import { seededRandom } from '../../src/experiment/generators/random'
import { toScene } from '../../src/experiment/toScene'
import { createSimulation } from '../../src/physics/createSimulation'
import { audit, faultsIn } from './audit'
import { roughExperiment } from './roughExperiment'
import { ball, difference, run, seeds, sketch } from './sketch'

const G = 9.81
const OPEN = { boundary: 'open' }
const rough = (keys) => sketch({ version: 2, ...keys })
const spinsOf = (simulation) => simulation.readTurning().filter((_, k) => k % 3 === 2)

/** About the origin. */
function angularMomentum(simulation) {
  const { mass, radius, inertia } = simulation.scene.balls
  const [state, spins] = [simulation.readBalls(), spinsOf(simulation)]
  return mass.reduce((sum, m, i) => {
    const [x, y, vx, vy] = state.subarray(4 * i)
    return sum + m * (x * vy - y * vx + inertia[i] * radius[i] ** 2 * spins[i])
  }, 0)
}

test.each([
  { inertia: 0.4, friction: 0.5, expected: (sin) => sin / 1.4 },
  { inertia: 0.5, friction: 0.5, expected: (sin) => sin / 1.5 },
  { inertia: 1, friction: 0.5, expected: (sin) => sin / 2 },
  { inertia: 1, friction: 0.1, expected: (sin, cos) => sin - 0.1 * cos }
])(
  'with k = $inertia and μ = $friction, a ball goes down a slope as textbooks say',
  ({ inertia, friction, expected }) => {
    const [sin, cos] = [0.6, 0.8]
    const physics = { gravity: [G * sin, -G * cos], wallFriction: friction, spin: true, inertia }
    const { balls, totals } = run(rough({ physics, balls: [ball(1, 0.5)] }), 1)
    const a = G * expected(sin, cos)
    expect(difference(balls, [[1 + a / 2, 0.5, a, 0]])).toBeLessThan(1e-12)
    expect(Math.abs(totals.solverError)).toBeLessThan(1e-12)
  }
)

test('a block stands on a slope up to tan θ = μ, and no further', () => {
  const slid = (wallFriction) =>
    run(rough({ physics: { gravity: [6, -8], wallFriction }, balls: [ball(1, 0.5)] }), 1).balls[0][0] - 1
  expect(slid(0.751)).toBe(0)
  expect(slid(0.749)).toBeCloseTo((6 - 0.749 * 8) / 2, 12)
})

test('balls that rub or stick keep their angular momentum, and never gain energy', () => {
  let collisions = 0
  for (const seed of seeds(200)) {
    const random = seededRandom(seed)
    const signed = () => 2 * random() - 1
    const balls = seeds(6).map((k) => {
      const [x, y] = [2 * Math.cos(k * 1.047), 2 * Math.sin(k * 1.047)]
      const own = { mass: 10 ** signed(), inertia: 0.2 + 0.8 * random(), spin: 10 * signed() }
      return ball(x, y, -x + 0.3 * signed(), -y + 0.3 * signed(), own)
    })
    const physics = {
      spin: true,
      friction: random(),
      grip: random(),
      restitution: random(),
      stick: seed % 4 === 0
    }
    const simulation = createSimulation(rough({ arena: OPEN, physics, balls }))
    const [start, { kinetic }] = [angularMomentum(simulation), simulation.totals()]
    let exact = true
    simulation.advance(3, { onCollision: (record) => void (exact &&= record.exact) })
    const totals = simulation.totals()
    // Lasting contact is stepped, and so approximate.
    const tolerance = exact && totals.solverError === 0 ? 1e-10 : 1e-2
    expect(Math.abs(angularMomentum(simulation) - start), `seed ${seed}`).toBeLessThan(tolerance)
    expect(totals.kinetic, `seed ${seed}`).toBeLessThanOrEqual(kinetic * (1 + 1e-12))
    collisions += simulation.collisions.balls
  }
  expect(collisions).toBeGreaterThan(600)
})

test('a rough ball that hits two at once leaves them mirrored, spins and all', () => {
  const balls = [ball(0, 0, 2, 0), ball(2, 0.6), ball(2, -0.6)]
  const physics = { spin: true, friction: 0.4, grip: 0.5, restitution: 0.9 }
  const {
    simulation,
    balls: [cue, [x, y, vx, vy], lower]
  } = run(rough({ arena: OPEN, physics, balls }), 2)
  const [own, upper, mirrored] = spinsOf(simulation)
  expect(
    difference([cue[1], cue[3], own, lower, mirrored], [0, 0, 0, [x, -y, vx, -vy], -upper])
  ).toBeLessThan(1e-12)
  expect(Math.abs(upper)).toBeGreaterThan(0.1)
})

// After Luding and others (1998).
test.each([
  { restitution: 1, grip: 1, ratio: 1, within: 0.05 },
  { restitution: 0.9, grip: 0.5, ratio: 0.78, within: 0.1 }
])(
  'in a gas of discs that grip, at e = $restitution and β = $grip, spin has $ratio of the temperature of travel',
  ({ restitution, grip, ratio, within }) => {
    const random = seededRandom(1)
    const balls = seeds(1600, 0).map((k) =>
      ball(5 * (k % 40) + 2, 5 * Math.floor(k / 40) + 2, 2 * random() - 1, 2 * random() - 1)
    )
    const arena = { width: 200, height: 200, boundary: 'periodic' }
    const physics = { spin: true, inertia: 0.5, friction: 1000, grip, restitution }
    const simulation = createSimulation(rough({ arena, physics, balls }))
    const ratios = [10, 12, 14, 16].map((each) => {
      simulation.advance(1e6, { onCollision: () => simulation.collisions.balls >= (each * balls.length) / 2 })
      const { kinetic, rotational } = simulation.totals()
      // Travel has two degrees of freedom, and spin one.
      return (2 * rotational) / (kinetic - rotational)
    })
    expect(Math.abs(ratios.reduce((sum, each) => sum + each) / 4 / ratio - 1)).toBeLessThan(within)
  }
)

/** Rows of touching balls, each one shorter than the row below. */
const pyramid = (rows) =>
  seeds(rows, 0).flatMap((row) =>
    seeds(rows - row, 0).map((k) => ball(20 + k + row / 2, 0.5 + (row * Math.sqrt(3)) / 2))
  )

const stacked = (rows, friction, spin) => {
  const physics = {
    gravity: [0, -G],
    restitution: 0.2,
    wallRestitution: 0.2,
    friction,
    wallFriction: friction,
    spin
  }
  return rough({ arena: { width: 70, height: 30 }, physics, balls: pyramid(rows) })
}

// Three logs need μ = 2 − √3 = 0.268. A taller pyramid can roll apart with little slip, and so needs more.
test('three logs with too little friction roll apart', () => {
  expect(run(stacked(2, 0.26, true), 4).balls[2][1]).toBeCloseTo(0.5, 2)
})

test.each([
  [2, 0.27, true],
  [9, 10, true],
  [25, 0.8, false]
])(
  'a pyramid of %i rows with μ = %f stands, and weighs on the floor exactly its weight',
  (rows, friction, spin) => {
    const scene = stacked(rows, friction, spin)
    const { simulation, balls, totals } = run(scene, 4)
    expect(difference(balls, scene.balls.state)).toBeLessThan(0.1)
    expect(totals.kinetic).toBeLessThan(1e-20)
    simulation.advance(5)
    expect(totals.fixedMomentum[1] - simulation.totals().fixedMomentum[1]).toBeCloseTo(G * balls.length, 6)
  }
)

test.each([6, 40, 400])(
  'a pocket in the floor drains %i balls, and the ledger has all that they took',
  (count) => {
    const balls = seeds(count, 0).map((k) =>
      ball(0.6 + 1.1 * (k % 8) + 0.01 * (k % 7), 3 + 1.1 * Math.floor(k / 8))
    )
    const physics = { gravity: [0, -G], restitution: 0.2, wallRestitution: 0.2 }
    const pockets = [{ position: [4.5, 0], radius: 2 }]
    const result = audit(rough({ arena: { width: 9, height: 70 }, physics, balls, pockets }), 5, 0.1)
    expect(Math.max(result.energy, result.momentum)).toBeLessThan(1e-10)
    const state = result.simulation.readBalls()
    const pocketed = new Set(result.simulation.pocketed().map(({ ball }) => ball))
    expect(pocketed.size).toBeGreaterThan(count / 6)
    for (const index of seeds(count, 0)) {
      const distance = Math.hypot(state[4 * index] - 4.5, state[4 * index + 1])
      if (pocketed.has(index)) expect(distance).toBeCloseTo(2, 6)
      else expect(distance).toBeGreaterThan(2)
    }
  }
)

test('random rough scenes make no energy, keep the ledger, and do not overlap', () => {
  for (const seed of seeds(60))
    expect(faultsIn(audit(toScene(roughExperiment(seed)), 1)), `seed ${seed}`).toEqual([])
})
