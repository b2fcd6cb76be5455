import { expect, test } from 'vitest'
import { createSimulation } from '../../src/physics/createSimulation'
import { contactTime, stiffnessFor } from '../../src/physics/laws/softContact'
import { ball, difference, lettered, run, seeds } from './sketch'

const velocities = ({ balls }) => balls.map((state) => state.slice(2))

/** Their reduced mass is 0.75 kg. */
const headOn = (physics, speed = 2) =>
  lettered({
    physics,
    balls: [ball(2, 5, speed), ball(3.5, 5, 0, 0, { mass: 3 })],
    arena: { boundary: 'open' }
  })

test.each([1, 0.9, 0.4, Math.exp(-1), 0.05, 0.001])(
  'a head-on hit gives restitution %f at any speed',
  (restitution) => {
    for (const speed of [0.001, 2, 70]) {
      const result = run(headOn({ stiffness: 3e4, restitution }, speed), 0.5 / speed + 10)
      const [[a], [b]] = velocities(result)
      expect((b - a) / speed).toBeCloseTo(restitution, 8)
      expect(result.records).toHaveLength(1)
      const [{ time, soft, contacts, dissipated }] = result.records
      const loss = 0.375 * speed ** 2 * (1 - restitution ** 2)
      const found = [
        soft.start,
        soft.peakForce,
        soft.overlap,
        soft.peakTime - soft.start,
        time - soft.start,
        contacts[0].impulse
      ]
      const due = [
        0.5 / speed,
        150 * speed,
        speed / 200,
        Math.PI / 400,
        contactTime(3e4, 0.75, restitution),
        0.75 * (1 + restitution) * speed
      ]
      expect(
        difference(
          found.map((value, k) => value / due[k]),
          due.map(() => 1)
        )
      ).toBeLessThan(1e-6)
      expect(
        difference([dissipated, result.totals.dissipated, result.totals.elastic], [loss, loss, 0]) /
          speed ** 2
      ).toBeLessThan(1e-8)
    }
  }
)

test('the stiffness for a wanted time gives that time', () => {
  expect(stiffnessFor(Math.PI / 20, 0.75, 1)).toBeCloseTo(300, 10)
  const [{ time, soft }] = run(
    headOn({ stiffness: stiffnessFor(0.05, 0.75, 0.6), restitution: 0.6 }),
    1
  ).records
  expect(time - soft.start).toBeCloseTo(0.05, 10)
})

test.each([1, 0.3])(
  'at restitution %f the force rises from 0, never pulls, and its area is Δp',
  (restitution) => {
    const scene = headOn({ stiffness: 300, restitution })
    const [{ soft, time, balls }] = run(scene, 1).records
    const simulation = createSimulation(scene)
    const step = (time - soft.start) / 400
    const forces = seeds(401, 0).map((k) => {
      simulation.advance(soft.start + k * step)
      const { kinetic, elastic, dissipated } = simulation.totals()
      expect(kinetic + elastic + dissipated).toBeCloseTo(2, 11)
      return simulation.forcesOn(1)[0]?.force ?? 0
    })
    expect(Math.max(forces[0], forces[400])).toBeLessThan(1e-9)
    expect(Math.min(...forces.slice(1, 400))).toBeGreaterThan(0)
    expect(forces.reduce((sum, force) => sum + force * step, 0) / (3 * balls[1].after[0])).toBeCloseTo(1, 4)
  }
)

test.each([
  ['smooth', { restitution: 0.7 }, []],
  ['sliding', { restitution: 0.7, friction: 0.05, spin: true }, []],
  ['gripping', { friction: 1, spin: true }, []],
  ['on a rod', { restitution: 0.7 }, [{ kind: 'rod', from: 'B', to: [4, 8] }]]
])('as stiffness grows, an oblique hit tends to the rigid one: %s', (_, physics, links) => {
  const after = (more) => {
    const balls = [ball(2, 5, 2), ball(4, 5.6, 0, 0, { mass: 2 })]
    return velocities(run(lettered({ physics: { ...physics, ...more }, balls, links }), 1))
  }
  const misses = [1e4, 1e6, 1e8, 1e10].map((stiffness) => difference(after({ stiffness }), after({})))
  // The line of centres turns during the hit, by an angle that goes as 1/√k.
  expect(misses[1] / misses[0]).toBeCloseTo(0.1, 1)
  expect(misses[2] / misses[1]).toBeCloseTo(0.1, 1)
  expect(misses[3]).toBeLessThan(1e-4)
})

test('the record of an oblique, rough hit accounts for the whole change of momentum', () => {
  const balls = [ball(2, 5, 2), ball(4, 5.6)]
  const [record] = run(
    lettered({ physics: { stiffness: 200, restitution: 0.5, friction: 0.2, spin: true }, balls }),
    2
  ).records
  const [{ normal, impulse, friction }] = record.contacts
  const gained = [
    impulse * normal[0] - friction.impulse * normal[1],
    impulse * normal[1] + friction.impulse * normal[0]
  ]
  expect(difference(gained, record.balls[1].after)).toBeLessThan(1e-10)
  expect(record.before.kinetic - record.after.kinetic).toBeCloseTo(record.dissipated, 10)
})

test('first touch can stop a call, and the collision counts only at parting', () => {
  const simulation = createSimulation(headOn({ stiffness: 300 }))
  simulation.advance(5, { onTouch: () => true })
  expect([simulation.time, simulation.collisions.balls]).toEqual([0.25, 0])
  simulation.advance(0.25 + Math.PI / 40)
  const [{ ball, other, overlap, force, start }] = simulation.softContacts()
  expect(difference([ball, other.index, overlap, force, start], [0, 1, 0.1, 30, 0.25])).toBeLessThan(1e-11)
})

test('a dropped ball comes to rest mg/k deep, and then costs nothing', () => {
  const physics = { gravity: [0, -10], stiffness: 1e4, wallRestitution: 0.5 }
  const { balls, totals, simulation } = run(lettered({ physics, balls: [ball(5, 1.5)] }), 1e5, 1e5)
  expect(
    difference([balls, totals.elastic, simulation.forcesOn(0)[0].force], [5, 0.499, 0, 0, 0.005, 10])
  ).toBeLessThan(1e-5)
})

test('a ball bounces off a peg, the end of a wall, and another across a wrapped edge', () => {
  const physics = { stiffness: 1e3 }
  for (const keys of [{ pegs: [{ position: [6, 5], radius: 1 }] }, { walls: [{ from: [5, 5], to: [8, 5] }] }])
    expect(
      difference(run(lettered({ physics, ...keys, balls: [ball(3, 5, 1)] }), 3).balls, [
        3 + Math.PI / Math.sqrt(1e3),
        5,
        -1,
        0
      ])
    ).toBeLessThan(1e-10)
  const wrapping = lettered({
    physics,
    arena: { boundary: 'periodic' },
    balls: [ball(9, 5, 1), ball(0.99, 5)]
  })
  expect(difference(velocities(run(wrapping, 2)), [0, 0, 1, 0])).toBeLessThan(1e-10)
})

test('an overlap that reaches a centre ends the run, and the stiffness named would do', () => {
  const { simulation, balls } = run(headOn({ stiffness: 2 }), 5)
  expect(simulation.ended.cause).toBe('tooSoft')
  expect(balls[1][0] - balls[0][0]).toBeCloseTo(0.5, 7)
  const again = run(headOn({ stiffness: simulation.ended.stiffness }), 5)
  expect(again.records[0].soft.overlap).toBeLessThan(0.25)
})

test('an absurd stiffness ends the run at its start, and the one named gives the right answer', () => {
  const { ended } = run(
    lettered({ physics: { stiffness: 1e15 }, balls: [ball(2, 5, 0.001), ball(3.5, 5)] }),
    1
  ).simulation
  expect(ended).toMatchObject({ time: 0, cause: 'tooStiff' })
  const result = run(
    lettered({ physics: { stiffness: ended.stiffness }, balls: [ball(2, 5, 0.001), ball(3.5, 5)] }),
    600
  )
  expect(difference(velocities(result), [0, 0, 0.001, 0])).toBeLessThan(1e-8)
})
