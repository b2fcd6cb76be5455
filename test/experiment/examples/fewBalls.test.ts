import { expect } from 'vitest'
import { claims } from './claims'

const degreesApart = (a, b) => (Math.acos((a.vx * b.vx + a.vy * b.vy) / (a.speed * b.speed)) * 180) / Math.PI

claims('Head-on', ({ run, says }) => {
  const { A, B, records, momentum, kinetic } = run()
  says('meet at 1 s', records[0].time)
  says('A leaves at −0.6 m/s and B at 1 m/s', A.vx, B.vx)
  says('stays 0.4 kg·m/s, and the kinetic energy 0.68 J', momentum[0], kinetic)
  const heavy = run('balls.B.mass=3')
  says('A leaves at −1.4 m/s and B at 0.2 m/s', heavy.A.vx, heavy.B.vx)
})

claims('Resting target', ({ run, says }) => {
  const { A, B } = run()
  says('A leaves at 0.6 m/s and B at 0.8 m/s, 90° apart', A.speed, B.speed, degreesApart(A, B))
  const lower = run('balls.B.position.y=0.75')
  says('90° apart', degreesApart(lower.A, lower.B))
  expect(run('balls.B.position.y=0.9').A.speed).toBeCloseTo(0, 12)
})

claims('Glancing', ({ run, says }) => {
  const { A, B, records, momentum, kinetic } = run()
  says('normal is (0.8, 0.6)', ...records[0].contacts[0].normal)
  says('(−0.44, −1.08) m/s and B at (−0.02, 0.36)', A.vx, A.vy, B.vx, B.vy)
  says('(−0.5, 0) kg·m/s, and the kinetic energy 0.875 J', ...momentum, kinetic)
  const soft = run('physics.restitution=0.5')
  says('takes 0.405 J', soft.dissipated)
  says('(−0.5, 0) kg·m/s', ...soft.momentum)
})

claims('Axis-aligned', ({ run, says }) => {
  const velocities = ({ A, B }) => [A.vx, A.vy, B.vx, B.vy]
  says('(−1, 0.5) m/s and B at (1, −0.25)', ...velocities(run()))
  says('(−2, 0.5) m/s and B at (0, −0.25)', ...velocities(run('balls.B.mass=3')))
})

claims('Heavy on light', ({ run, says }) => {
  says('at 0.98 m/s, and B leaves at 1.98 m/s', run().A.vx, run().B.vx)
  const { A, B } = run('balls.A.mass=1', 'balls.B.mass=99')
  says('at −0.98 m/s, and B creeps off at 0.02 m/s', A.vx, B.vx)
})

claims('Partly inelastic', ({ run, start, says, rounds }) => {
  const { A, B, kinetic, momentum } = run()
  says('at 0.5 m/s and B leaves at 1 m/s', A.vx, B.vx)
  says('from 1 J to 0.75 J, while the momentum stays 2', start().kinetic, kinetic, momentum[0])
  const dead = run('physics.restitution=0')
  for (const { vx } of dead.balls) rounds('at 0.667 m/s, and 0.333 J is lost', vx, dead.dissipated)
})

claims('Sticking on a track', ({ run, start, says }) => {
  for (const { vx } of run().balls) says('go on at 0.4 m/s', vx)
  says('from 0.72 J to 0.24 J', start().kinetic, run().kinetic)
  says('all 1.08 J is lost', run('balls.B.velocity.x=-0.6').dissipated)
})

claims('Sticking off centre', ({ run, says, rounds }) => {
  const { A, B, kinetic, dissipated } = run()
  const turn = ((B.x - A.x) * (B.vy - A.vy) - (B.y - A.y) * (B.vx - A.vx)) / 0.4 ** 2
  const speed = (A.vx + B.vx) / 2
  says('goes on at 0.5 m/s', speed)
  rounds('anticlockwise at 1.5 rad/s', turn)
  rounds(
    '0.25 J is now in travel and 0.09 J in turning, and 0.16 J',
    speed ** 2,
    kinetic - speed ** 2,
    dissipated
  )
  says('loss grows to 0.25 J', run('balls.B.position.y=0.88').dissipated)
})

claims('Bullet and block', ({ run, start, says }) => {
  says('go on at 4 m/s', run().B.vx)
  says('from 100 J to 4 J', start().kinetic, run().kinetic)
  const { B, dissipated } = run('balls.Block.mass=1.98')
  says('at 1 m/s, and 99 J is lost', B.vx, dissipated)
})

claims('Explosion', ({ run, says }) => {
  const { A, B, momentum, kinetic, records } = run()
  says('releases 1.5 J at 0.5 s', kinetic, records[0].time)
  says('at −1.5 m/s and B at 0.5 m/s, so the momentum stays 0', A.vx, B.vx, momentum[0])
  says('75% of the energy', (50 * A.vx ** 2) / kinetic)
  const strong = run('bursts.1.energy=6')
  says('at −3 m/s and B at 1 m/s', strong.A.vx, strong.B.vx)
})

claims('Newton’s cradle', ({ run, says }) => {
  const speeds = ({ balls }) => balls.map(({ speed }) => speed)
  const close = (...values) => values.map((value) => expect.closeTo(value, 9))
  says('At 0.8 s A stops, and E leaves at 1 m/s', run().records[0].time, speeds(run())[4])
  expect(speeds(run())).toEqual(close(0, 0, 0, 0, 1))
  expect(speeds(run('balls.B.velocity.x=1'))).toEqual(close(0, 0, 0, 1, 1))
})

claims('Pool break', ({ run, start, says }) => {
  const isMirrored = ({ balls }) =>
    balls.every((a) => balls.some((b) => Math.hypot(a.x - b.x, a.y + b.y) < 1e-6))
  const opened = start().at(1)
  expect(opened.balls.filter(({ speed }) => speed > 1e-3).length).toBeGreaterThan(4)
  expect(isMirrored(opened)).toBe(true)
  expect(isMirrored(start('balls.Cue.position.y=0.01').at(1))).toBe(false)
  const { kinetic, records } = run()
  says('stays 0.34 J', kinetic)
  const cushion = records.find(({ contacts }) => contacts[0].other.kind === 'side')
  says('stays (0.34, 0) kg·m/s', ...cushion.before.momentum)
})

/** How far the last ball of a record rises from it. */
const rise = ({ balls }) => balls.at(-1).after[1] ** 2 / (2 * 9.81)

claims('Bouncing ball', ({ run, start, rounds, stated }) => {
  const { records, dissipated } = run()
  rounds(
    'lands at 0.639 s, and rises 1.28 m, then 0.819 m',
    records[0].time,
    rise(records[0]),
    rise(records[1])
  )
  rounds('lost 19.62 J', dissipated)
  const dull = 'physics.wallRestitution=0.5'
  rounds('rises 0.5 m', rise(run(dull).records[0]))
  for (const [changes, time] of [
    [[], stated('rest at about 5.75 s')],
    [[dull], stated('rest at about 1.92 s')]
  ]) {
    expect(start(...changes).at(time - 0.05).A.speed).toBeGreaterThan(0)
    expect(start(...changes).at(time + 0.05).A.speed).toBeCloseTo(0, 9)
  }
})

claims('Stacked-ball drop', ({ run, rounds }) => {
  const hit = run().records[1]
  rounds('rises 2.0 m', rise(hit))
  expect(Math.abs(hit.balls[0].after[1])).toBeLessThan(0.01)
  const { records } = run('balls.A.mass=100')
  rounds('rises 4.4 m', rise(records[1]))
  expect(records.some(({ contacts: [{ other }] }) => other.kind === 'side' && other.index === 3)).toBe(false)
})

claims('Counting π', ({ run, says }) => {
  says('31 collisions in all', run().records.length)
  says('10000 kg, for 314 collisions', 1e4, run('balls.B.mass=1e4').records.length)
  says('1000000 kg, for 3141 collisions', 1e6, run('balls.B.mass=1e6').records.length)
})

claims('Two robots', ({ run, start, says }) => {
  const squared = ({ A, B }) => (A.x - B.x) ** 2 + (A.y - B.y) ** 2
  says('is 32 m², which is more than 25 m²', squared(start()), squared(run()))
  says('touch at 2 s', run().time)
  const clear = start('balls.A.velocity=[0.25,-0.25]')
  says('least d² is 32 m²', Math.min(...[0, 0.1, 1, 10].map((time) => squared(clear.at(time)))))
})

claims('Plain reflection', ({ run, start, says }) => {
  const { A, B, kinetic, momentum, solverMomentumError } = run()
  says('comes back at −1 m/s', A.vx)
  expect([B.speed, kinetic]).toEqual([0, start().kinetic])
  says('from 1 to −1 kg·m/s. The ledger books −2', start().momentum[0], momentum[0], solverMomentumError[0])
  const right = run('stepped.response=impulse')
  says('B leaves at 1 m/s', right.B.vx)
  expect([right.A.vx, ...right.solverMomentumError]).toEqual([0, 0, 0])
})

claims('Tunnelling', ({ run, start, says }) => {
  says('from x = 1.7 m to 2.3 m', start().at(1).A.x, start().at(1.5).A.x)
  expect(run().records).toEqual([])
  for (const change of ['stepped.timeStep=0.25', 'physics.solver=exact']) {
    says('B leaves at 1.2 m/s', run(change).B.vx)
    expect(run(change).A.vx).toBeCloseTo(0, 12)
  }
})
