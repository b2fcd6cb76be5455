import { expect, test } from 'vitest'
import { suitedSpeed } from '../../../src/experiment/recording/pace'
import { starter } from '../../../src/experiment/starter'
import { toScene } from '../../../src/experiment/toScene'
import { splitNotes } from '../../../src/renderer/run/splitNotes'
import { claims, play } from './claims'

const degreesApart = (a, b) => (Math.acos((a.vx * b.vx + a.vy * b.vy) / (a.speed * b.speed)) * 180) / Math.PI
const close = (...values) => values.map((value) => expect.closeTo(value, 9))
const speeds = ({ balls }) => balls.map(({ speed }) => speed)
const turnRate = ({ A, B }) => ((B.x - A.x) * (B.vy - A.vy) - (B.y - A.y) * (B.vx - A.vx)) / 0.4 ** 2

test('the starter keeps its outcome for Reveal', () => {
  const { task, answers } = splitNotes(starter.notes)
  expect(task).not.toMatch(/aside|energy|momentum/)
  expect(answers).toMatch(/Both turn aside.*takes kinetic energy, but leaves the total momentum/)
  const [elastic, soft] = [1, 0.5].map((e) => play(starter, [`physics.restitution=${e}`], 0.6))
  expect([elastic.A.vy < 0, elastic.B.vy > 0, soft.kinetic < elastic.kinetic]).toEqual([true, true, true])
  expect(soft.momentum).toEqual(close(-1, 0))
})

claims('Head-on', ({ run, given, says, change }) => {
  const { A, B, records, momentum, kinetic } = run()
  for (const { mass } of [A, B]) given('Two 1 kg balls', mass)
  given('restitution of 1', records[0].restitution)
  says('meet at 1 s', records[0].time)
  says('A leaves at −0.6 m/s and B at 1 m/s', A.vx, B.vx)
  says('stays 0.4 kg·m/s, and the kinetic energy 0.68 J', momentum[0], kinetic)
  const heavy = run(change('Make B 3 kg', 'balls.B.mass=#'))
  says('A leaves at −1.4 m/s and B at 0.2 m/s', heavy.A.vx, heavy.B.vx)
  expect(heavy.B.vx - heavy.A.vx).toBeCloseTo(1 + 0.6, 9)
})

claims('Resting target', ({ run, says, change }) => {
  const { A, B } = run()
  says('A leaves at 0.6 m/s and B at 0.8 m/s, 90° apart', A.speed, B.speed, degreesApart(A, B))
  for (const y of [0.75, 1.04, 1.24]) {
    const moved = run(`balls.B.position.y=${y}`)
    says('90° apart', degreesApart(moved.A, moved.B))
  }
  expect(run(change('With B at y = 0.9 m', 'balls.B.position.y=#')).A.speed).toBeCloseTo(0, 12)
})

claims('Glancing', ({ run, says, change }) => {
  const { A, B, records, momentum, kinetic } = run()
  says('normal alone, which is (0.8, 0.6)', ...records[0].contacts[0].normal)
  says('(−0.44, −1.08) m/s and B at (−0.02, 0.36)', A.vx, A.vy, B.vx, B.vy)
  says('(−0.5, 0) kg·m/s, and the kinetic energy 0.875 J', ...momentum, kinetic)
  const soft = run(change('restitution between balls to 0.5', 'physics.restitution=#'))
  says('takes 0.405 J', soft.dissipated)
  says('(−0.5, 0) kg·m/s', ...soft.momentum)
})

claims('Axis-aligned', ({ run, says, change }) => {
  const velocities = ({ A, B }) => [A.vx, A.vy, B.vx, B.vy]
  expect(run().records[0].contacts[0].normal).toEqual(close(1, 0))
  says('(−1, 0.5) m/s and B at (1, −0.25)', ...velocities(run()))
  says('(−2, 0.5) m/s and B at (0, −0.25)', ...velocities(run(change('Make B 3 kg', 'balls.B.mass=#'))))
})

claims('Heavy on light', ({ run, start, given, says }) => {
  given('A 99 kg ball at 1 m/s strikes a 1 kg ball', start().A.mass, start().A.vx, start().B.mass)
  says('at 0.98 m/s, and B leaves at 1.98 m/s', run().A.vx, run().B.vx)
  const { A, B } = run('balls.A.mass=1', 'balls.B.mass=99')
  says('at −0.98 m/s, and B creeps off at 0.02 m/s', A.vx, B.vx)
})

claims('Partly inelastic', ({ run, start, given, says, rounds, change }) => {
  const { A, B, kinetic, momentum, records } = run()
  given(
    'A 2 kg ball strikes a 1 kg ball at rest. The restitution is 0.5',
    A.mass,
    B.mass,
    records[0].restitution
  )
  says('at 0.5 m/s and B leaves at 1 m/s', A.vx, B.vx)
  says('from 1 J to 0.75 J, while the momentum stays 2', start().kinetic, kinetic, momentum[0])
  const dead = run(change('restitution between balls to 0', 'physics.restitution=#'))
  for (const { vx } of dead.balls) rounds('at 0.667 m/s, and 0.333 J is lost', vx, dead.dissipated)
})

claims('Sticking on a track', ({ run, start, given, says, change }) => {
  const { A, B, kinetic } = start()
  given('A 1 kg cart at 1.2 m/s couples to a 2 kg cart', A.mass, A.vx, B.mass)
  for (const { vx } of run().balls) says('go on at 0.4 m/s', vx)
  says('from 0.72 J to 0.24 J', kinetic, run().kinetic)
  const opposed = run(change('Give B a velocity of −0.6 m/s', 'balls.B.velocity.x=#'))
  expect(speeds(opposed)).toEqual(close(0, 0))
  says('all 1.08 J is lost', opposed.dissipated)
})

claims('Sticking off centre', ({ run, given, says, rounds, change }) => {
  const { A, B, kinetic, dissipated } = run()
  for (const { mass } of [A, B]) given('Two 1 kg balls', mass)
  const speed = (A.vx + B.vx) / 2
  says('goes on at 0.5 m/s', speed)
  rounds('anticlockwise at 1.5 rad/s', turnRate(run()))
  rounds(
    '0.25 J is now in travel and 0.09 J in turning, and 0.16 J',
    speed ** 2,
    kinetic - speed ** 2,
    dissipated
  )
  const level = run(change('Move B to y = 0.88 m', 'balls.B.position.y=#'))
  expect(turnRate(level)).toBeCloseTo(0, 9)
  says('loss grows to 0.25 J', level.dissipated)
})

claims('Bullet and block', ({ experiment, run, start, given, says, change }) => {
  const { A: bullet, B: block, kinetic } = start()
  given('A 20 g bullet at 100 m/s lodges in a 480 g block', 1000 * bullet.mass, bullet.vx, 1000 * block.mass)
  expect(suitedSpeed(toScene(experiment))).toBeLessThan(0.5)
  says('go on at 4 m/s', run().B.vx)
  says('from 100 J to 4 J', kinetic, run().kinetic)
  const { B, dissipated } = run(change('Make the block 1.98 kg', 'balls.Block.mass=#'))
  says('at 1 m/s, and 99 J is lost', B.vx, dissipated)
})

claims('Explosion', ({ run, given, says, change }) => {
  const { A, B, momentum, kinetic, records } = run()
  given('A 1 kg cart and a 3 kg cart', A.mass, B.mass)
  given('releases 1.5 J at 0.5 s', kinetic, records[0].time)
  says('at −1.5 m/s and B at 0.5 m/s, so the momentum stays 0', A.vx, B.vx, momentum[0])
  says('75% of the energy', (50 * A.vx ** 2) / kinetic)
  const strong = run(change('Give the burst 6 J', 'bursts.1.energy=#'))
  says('at −3 m/s and B at 1 m/s', strong.A.vx, strong.B.vx)
})

claims('Newton’s cradle', ({ run, start, says, change }) => {
  says('At 0.8 s A stops, and E leaves at 1 m/s', run().records[0].time, speeds(run())[4])
  expect(speeds(run())).toEqual(close(0, 0, 0, 0, 1))
  expect(
    run()
      .balls.slice(1, 4)
      .map(({ x }) => x)
  ).toEqual(close(1.7, 2, 2.3))

  const two = start(
    change('Move B to x = 0.9 m', 'balls.B.position.x=#'),
    change('give it a velocity of 1 m/s', 'balls.B.velocity.x=#')
  )
  expect(two.B.x - two.A.x).toBeCloseTo(two.A.radius + two.B.radius, 9)
  expect(speeds(two.at(0.799))).toEqual(close(1, 1, 0, 0, 0))
  expect(speeds(two.at(0.801))).toEqual(close(0, 0, 0, 1, 1))
  says('D and E leave at 1 m/s', speeds(two.at(Infinity))[3])
})

/** How far the last ball of a record rises from it. */
const rise = ({ balls }) => balls.at(-1).after[1] ** 2 / (2 * 9.81)

claims('Bouncing ball', ({ run, start, given, says, rounds, stated, change }) => {
  const { records, dissipated } = run()
  const { mass, y, radius } = start().A
  const [{ before, after }] = records[0].balls
  given(
    'A 1 kg ball falls 2 m. The restitution with the floor is 0.8',
    mass,
    y - radius,
    records[0].restitution
  )
  says(
    'keeps 0.8 of its speed, and so 0.64 of its height',
    -after[1] / before[1],
    rise(records[1]) / rise(records[0])
  )
  rounds(
    'lands at 0.639 s, and rises 1.28 m, then 0.819 m',
    records[0].time,
    rise(records[0]),
    rise(records[1])
  )
  rounds('lost 19.62 J', dissipated)
  const dull = change('restitution with walls to 0.5', 'physics.wallRestitution=#')
  rounds('rises 0.5 m', rise(run(dull).records[0]))
  for (const [changes, time] of [
    [[], stated('rest at about 5.75 s')],
    [[dull], stated('rest at about 1.92 s')]
  ]) {
    expect(start(...changes).at(time - 0.05).A.speed).toBeGreaterThan(0)
    expect(start(...changes).at(time + 0.05).A.speed).toBeCloseTo(0, 9)
  }
})

claims('Stacked-ball drop', ({ run, start, given, rounds, change }) => {
  const { A, B } = start()
  given('A 1 kg ball sits just above a 3 kg ball, and both fall 0.5 m', B.mass, A.mass, A.y - A.radius)
  /** As it is seen: before the stop, and under the ceiling. */
  function highest(...changes) {
    const drop = start(...changes)
    const heights = Array.from({ length: 300 }, (_, i) => drop.at(i / 200).B.y)
    return Math.max(...heights) - (B.y - 0.5)
  }
  const { records } = run()
  expect(records.slice(0, 2).map(({ contacts }) => contacts[0].other.kind)).toEqual(['side', 'ball'])
  expect(Math.abs(records[1].balls[0].after[1])).toBeLessThan(0.01)
  rounds('rises 2.0 m', highest())
  rounds('rises 4.4 m', highest(change('Make A 100 kg', 'balls.A.mass=#')))
  const most = rise(run('balls.A.mass=1e9').records[1]) / 0.5
  expect([most > 8.99, most <= 9]).toEqual([true, true])
})

claims('Counting π', ({ run, given, says, change }) => {
  const { A, B, records } = run()
  given('A 100 kg ball drives a 1 kg ball', B.mass, A.mass)
  expect(B.vx).toBeGreaterThan(Math.abs(A.vx))
  says('31 collisions in all', records.length)
  says('for 314 collisions', run(change('Make B 10000 kg', 'balls.B.mass=#')).records.length)
  says('for 3141 collisions', run(change('then 1000000 kg', 'balls.B.mass=#')).records.length)
})

claims('Two robots', ({ run, start, given, says, change }) => {
  const squared = ({ A, B }) => (A.x - B.x) ** 2 + (A.y - B.y) ** 2
  given('radii of 2 m and 3 m', start().A.radius, start().B.radius)
  says('is 32 m², which is more than 25 m²', squared(start()), squared(run()))
  says('touch at 2 s', run().time)
  const clear = start(change('Give A a velocity of (0.25, −0.25) m/s', 'balls.A.velocity=[#,#]'))
  says('least d² is 32 m²', Math.min(...[0, 0.1, 1, 10].map((time) => squared(clear.at(time)))))
})

claims('Plain reflection', ({ run, start, says }) => {
  const { A, B, kinetic, momentum, solverMomentumError } = run()
  says('comes back at −1 m/s', A.vx)
  expect([B.speed, kinetic]).toEqual([0, start().kinetic])
  says('from 1 to −1 kg·m/s', start().momentum[0], momentum[0])
  says('needs 2 kg·m/s, under “Less solver error”', -solverMomentumError[0])
  const right = run('stepped.response=impulse')
  says('B leaves at 1 m/s', right.B.vx)
  expect([right.A.vx, ...right.solverMomentumError]).toEqual([0, 0, 0])
})

claims('Tunnelling', ({ experiment, run, start, given, says, change }) => {
  given('a frame lasts 0.5 s', experiment.stepped.timeStep)
  const [before, after] = [1, 1.5].map((time) => start().at(time))
  says('jumps 0.6 m a frame', after.A.x - before.A.x)
  says('along only 0.4 m', 2 * (before.A.radius + before.B.radius))
  says('from x = 1.7 m to 2.3 m', before.A.x, after.A.x)
  expect(run().records).toEqual([])
  for (const cure of [change('time step to 0.25 s', 'stepped.timeStep=#'), 'physics.solver=exact']) {
    says('B leaves at 1.2 m/s', run(cure).B.vx)
    expect(run(cure).A.vx).toBeCloseTo(0, 12)
  }
})
