import { expect } from 'vitest'
import { claims, play } from './claims'

const moved = (from, to) =>
  to.balls.map(({ x, y }, i) => Math.hypot(x - from.balls[i].x, y - from.balls[i].y))

claims('Rolling race', ({ experiment, run, start, given, rounds, change }) => {
  const { from, to } = experiment.walls[0]
  given('sin θ = 0.28', (from[1] - to[1]) / Math.hypot(to[0] - from[0], to[1] - from[1]))
  const accelerations = ({ balls, time }) => balls.map(({ speed }) => speed / time)
  const end = run()
  const [ball, disc, ring] = accelerations(end)
  rounds('(1 + k): 1.96 m/s² for the ball, 1.83 m/s² for the disc and 1.37', 1, ball, disc, ring)
  expect(ring).toBeCloseTo((9.81 * 0.28) / 2, 6)
  expect(end.dissipated).toBeCloseTo(0, 6)
  const smooth = run(change('wall friction to 0', 'physics.wallFriction=#'))
  for (const each of accelerations(smooth)) rounds('slide at 2.75', each)
  expect(moved(start(), smooth)[0]).toBeCloseTo(moved(start(), smooth)[2], 6)
})

claims('Bowling ball', ({ experiment, run, start, given, rounds, change }) => {
  given('7 m/s with no spin, on a lane with μ = 0.2', start().A.vx, experiment.physics.wallFriction)
  // It slows evenly until it rolls.
  const rollsAt = (...changes) => (7 - run(...changes).A.vx) / ((7 - start(...changes).at(0.25).A.vx) / 0.25)
  rounds('at 1.02 s', rollsAt())
  rounds('rolls at 5 m/s', run().A.vx)
  rounds('taken 49 J', run().friction)
  const rougher = change('wall friction to 0.4', 'physics.wallFriction=#')
  rounds('at 0.51 s', rollsAt(rougher))
  for (const { A } of [run(), run(rougher)]) expect(A.vx).toBeCloseTo(5, 6)
})

claims('Hoop with backspin', ({ experiment, run, start, given, rounds, change }) => {
  const [{ velocity, spin, radius, position }] = experiment.balls
  given('at 2 m/s, with its rim spinning backwards at 6 m/s', velocity[0], spin * radius)
  const { A } = start().at(2 / (0.3 * 9.81))
  expect(A.vx).toBeCloseTo(0, 6)
  rounds('after 0.68 m', A.x - position[0])
  expect(run().A.vx).toBeCloseTo(-2, 6)
  rounds('which is −2 m/s', run().A.vx)
  rounds('at 0.25 m/s', run(change('spin to 5 rad/s', 'balls.A.spin=#')).A.vx)
})

claims('Superball', ({ run, start, given, says, rounds, change }) => {
  given('forwards at 0.98 m/s', start().A.vx)
  const { records, dissipated, A } = run()
  // Garwin's 3/7, −31/49 and −333/343 of the first.
  const [first, second, third] = records.map(({ balls }) => balls[0].after[0])
  says('0.42 m/s after the floor, −0.62', first, second)
  rounds('−0.951', third)
  expect(dissipated).toBeCloseTo(0, 9)
  expect(A.x).toBeLessThan(start().A.x)
  const dull = run(change('grip to 0', 'physics.grip=#')).A
  expect(dull.x > 1.7 && dull.x < 3.4 && dull.y < 0.8).toBe(true)
})

claims('Skid marks', ({ experiment, run, start, given, rounds, stated, change }) => {
  const end = run()
  const [car] = end.records[0].balls
  given(
    'A 1500 kg car skids for 10 m, on a road with μ = 0.7, into a parked car of 1000 kg',
    end.A.mass,
    car.position[0] - start().A.x,
    experiment.table.friction,
    end.B.mass
  )
  given('skid 6.88 m', Number(moved(start(), end)[1].toFixed(2)))
  expect(end.kinetic).toBe(0)
  rounds('set off at 9.72', car.after[0])
  rounds('struck at 16.2', car.before[0])
  expect(stated('braked at 20')).toBe(start().A.vx)
  rounds('only 2.3 m', moved(start(), run(change('car to 15 m/s', 'balls.Car.velocity.x=#')))[1])
})

claims('Heap of logs', ({ experiment, run, start, given, rounds, stated, change }) => {
  given('μ = 0.8', experiment.physics.friction)
  const sag = (end) => Math.max(...moved(start(), end))
  expect(sag(run())).toBeLessThan(1e-3)
  rounds('or 0.27', Math.tan((stated('tan 15°') * Math.PI) / 180))
  const three = { ...experiment, balls: [0, 1, 5].map((i) => experiment.balls[i]) }
  const drop = (friction) =>
    three.balls[2].position[1] - play(three, [`physics.friction=${friction}`], 1).balls[2].y
  expect(drop(0.28)).toBeCloseTo(0, 4)
  expect(drop(0.26)).toBeGreaterThan(0.01)
  expect(sag(start('physics.friction=0.28').at(0.25))).toBeGreaterThan(0.005)
  expect(sag(start(change('between them to 0.2', 'physics.friction=#')).at(0.5))).toBeGreaterThan(0.1)
})

claims('Poured heap', ({ experiment: { balls, physics }, run, given, stated, change }) => {
  given('150 stones', balls.length)
  given('μ = 0.3, and on the ground 0.6', physics.friction, physics.wallFriction)
  const widthOf = (stones) => Math.max(...stones.map(({ x }) => x)) - Math.min(...stones.map(({ x }) => x))
  const heap = run().balls
  expect(Math.max(...heap.map(({ speed }) => speed))).toBe(0)
  expect(Math.max(...heap.map(({ y }) => y))).toBeGreaterThan(stated('over 0.35 m'))
  expect(heap.filter(({ x }) => Math.abs(x - 1.5) > 1.4)).toEqual([])
  expect(widthOf(run(change('wall friction to 0', 'physics.wallFriction=#')).balls)).toBeGreaterThan(2.85)
})
