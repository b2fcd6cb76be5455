import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../src/experiment/generators/random'
import { ContactSolver } from '../../src/physics/cluster/contactSolver'
import { createSimulation } from '../../src/physics/createSimulation'
import { hasStopped } from '../../src/physics/stop'
import { Body } from '../../src/physics/state/body'
import { RowSolver } from '../../src/physics/rows/rowSolver'
import { Clock } from '../../src/physics/state/clock'
import { Contact } from '../../src/physics/cluster/contact'
import { ball, difference, run, seeds, sketch } from './sketch'

const SMALL = { radius: 0.1 }
const GRAVITY = [0, -9.81]

/** Each has a gap of one diameter and `spare`, and the time by which the ball is through it. */
const GAPS = {
  'under a wall’s end': (wallRestitution, spare) => [
    sketch({
      arena: { width: 8, height: 2 },
      physics: { wallRestitution },
      balls: [ball(2, 0.12, 1, -0.015, SMALL)],
      walls: [{ from: [3.3, 1], to: [3.3, 0.2 + spare] }]
    }),
    3
  ],
  'between two pegs': (wallRestitution, spare) => [
    sketch({
      arena: { width: 4, height: 4 },
      physics: { wallRestitution, gravity: GRAVITY },
      balls: [ball(1.003, 3.2, 0, 0, SMALL)],
      pegs: [0.8, 1.2 + spare].map((x) => ({ position: [x, 3], ...SMALL }))
    }),
    0.6
  ]
}

describe.each(Object.keys(GAPS))('a ball %s', (name) => {
  const speedAfter = (restitution, spare) =>
    Math.hypot(...run(...GAPS[name](restitution, spare)).balls[0].slice(2))

  // With room to spare, it makes a few plain bounces, each against one thing.
  test.each([0, 0.2, 0.5, 0.7])('passes a gap of its own width as it does a wider one, at e = %d', (e) => {
    expect(speedAfter(e, 0) / speedAfter(e, 1e-7)).toBeCloseTo(1, 3)
    expect(run(...GAPS[name](e, 0)).records.length).toBeLessThan(1000)
  })

  test.each([0, 0.2, 0.5, 0.9])('is stopped by one a millionth of a metre too narrow, at e = %d', (e) => {
    expect(speedAfter(e, -1e-6)).toBeLessThan(1e-9)
  })
})

test('a ball let go a hair above the middle of such a gap falls through', () => {
  const pegs = [0.8, 1.2].map((x) => ({ position: [x, 3], ...SMALL }))
  const scene = sketch({ physics: { gravity: GRAVITY }, balls: [ball(1, 3.000001, 0, 0, SMALL)], pegs })
  expect(run(scene, 0.5).balls[0][3]).toBeCloseTo(-9.81 * 0.5, 0)
})

test('a ball that starts in such a gap loses its motion across it, and keeps the rest', () => {
  const walls = [{ from: [3.3, 1], to: [3.3, 0.2] }]
  const { balls } = run(sketch({ balls: [ball(3.3 - 1e-7, 0.1, 1, 1, SMALL)], walls }), 1)
  expect(difference(balls, [[4.3, 0.1, 1, 0]])).toBeLessThan(1e-3)
})

test('a ball slides down a funnel and through a neck of its own width', () => {
  const scene = sketch({
    arena: { width: 4, height: 2 },
    physics: { wallRestitution: 0.9, gravity: GRAVITY },
    balls: [ball(1, 1.8, 0, 0, SMALL)],
    walls: [
      { from: [0, 1.6], to: [1.9, 0.8] },
      { from: [4, 1.6], to: [2.1, 0.8] }
    ]
  })
  expect(run(scene, 20).balls[0][1]).toBeCloseTo(0.1, 6)
})

test('no ball is left hanging on a board whose pegs are a diameter apart', () => {
  const size = { radius: 0.05 }
  const scene = sketch({
    arena: { width: 2, height: 2 },
    physics: { restitution: 0.5, wallRestitution: 0.5, gravity: GRAVITY },
    balls: seeds(12).map((k) => ball(0.2 + 0.1113 * k, 1.666, 0, 0, size)),
    pegs: seeds(8).flatMap((k) =>
      [0.6, 0.8, 1, 1.2].map((y, row) => ({ position: [(2 * k + (row % 2)) / 10, y], ...size }))
    )
  })
  expect(Math.max(...run(scene, 8).balls.map(([, y]) => y))).toBeLessThan(0.3)
})

test('no solve makes energy, however nearly its contacts oppose each other', () => {
  const solver = new ContactSolver(new RowSolver(new Clock()))
  const random = seededRandom(1)
  const signed = () => 2 * random() - 1
  for (const seed of seeds(20_000)) {
    const bodies = seeds(3).map((k) =>
      Object.assign(new Body([k], 100 ** Math.round(random()), 1), { vx: signed(), vy: signed() })
    )
    const contact = (a, b, angle) =>
      Object.assign(new Contact(bodies[a], bodies[b]), { nx: Math.cos(angle), ny: Math.sin(angle) }).refresh()
    const slant = signed() * 10 ** (-16 * random())
    const contacts = [
      contact(1, 2, signed()),
      contact(2, 0, signed()),
      contact(0, -1, Math.PI / 2),
      contact(0, -1, 0),
      contact(0, -1, Math.PI + slant)
    ]
    const kinetic = () => bodies.reduce((sum, body) => sum + body.kinetic, 0)
    const before = kinetic()
    for (const each of contacts) each.bias = each.speed
    solver.solve(contacts, 1e-14)
    for (const each of contacts) each.applyImpulse()
    expect(kinetic(), `case ${seed}`).toBeLessThanOrEqual(before * (1 + 1e-9))
  }
})

test('a run in which time no longer passes ends, and stays there', () => {
  // Galperin's pair makes π√(M/m) collisions, here three million, and all in one instant.
  const balls = [ball(0.5, 5), ball(2, 5, -1, 0, { mass: 1e12 })]
  const simulation = createSimulation(sketch({ balls }))
  // Its true patience takes many seconds to run out.
  simulation.watchdog.due = simulation.watchdog.patience = 1e6
  expect(simulation.advance(10)).toBe(true)
  expect(simulation.ended).toEqual({ time: simulation.time, cause: 'stalled' })
  expect(simulation.time).toBeCloseTo(0.5, 5)
  expect(hasStopped(simulation, undefined)).toBe(true)
  const { collisions } = simulation
  simulation.advance(20)
  expect(simulation.collisions).toEqual(collisions)
})
