import { expect } from 'vitest'
import { withVariable } from '../../../src/experiment/sweep/variables'
import { SwingMeter } from '../../../src/experiment/lab/swings'
import { claims, play } from './claims'

const degreesFrom = ([x, y], ball) => (Math.atan2(ball.x - x, y - ball.y) * 180) / Math.PI
const distance = ([x, y], ball) => Math.hypot(ball.x - x, ball.y - y)

/** The greatest of something, from a look every 2 ms. */
function greatest(run, until, read) {
  const from = run.time
  return Math.max(
    ...Array.from({ length: 500 * (until - from) }, (_, i) => read(run.at(from + (i + 1) / 500)))
  )
}

const swung = (experiment, angles) => ({
  ...experiment,
  ...Object.entries(angles).reduce(
    (setup, [name, angle]) => withVariable(setup, `balls.${name}.angle`, angle),
    experiment
  )
})

claims('Ballistic pendulum', ({ experiment, start, given, says, rounds, about, change }) => {
  const before = start()
  const { A, B } = before
  given(
    'A 10 g bullet lodges in a 990 g block that hangs on a 1 m string',
    1000 * A.mass,
    1000 * B.mass,
    distance([1.5, 1.3], B)
  )
  given('gravity is 9.81 m/s²', -experiment.physics.gravity[1])
  const rise = (run) => greatest(run, 1, (now) => now.B.y - B.y)
  const height = rise(start())
  about(0.005)('rises by 0.204 m', height)
  about(0.003)('√(2gh) = 2.00 m/s', 2, Math.sqrt(2 * 9.81 * height))
  says('100 times the bullet’s mass, so the bullet came at 200 m/s', (A.mass + B.mass) / A.mass, A.vx)
  rounds('99% of it is lost', (100 * start().at(0.1).dissipated) / before.kinetic)
  rounds('rises by 0.46 m', rise(start(change('Fire the bullet at 300 m/s', 'balls.Bullet.velocity.x=#'))))
})

claims('Cradle on strings', ({ experiment, start, given, rounds, stated }) => {
  given(
    'on 1 m strings. The first is let go from 30°',
    distance([1.1, 1.3], start().A),
    -degreesFrom([1.1, 1.3], start().A)
  )
  const run = start().at(0.6)
  rounds('A arrives at 1.62 m/s', run.records[0].balls[0].before[0])
  for (const { speed } of run.balls.slice(0, 4)) expect(speed).toBeLessThan(1e-6)
  rounds(
    'swings out to 30°',
    greatest(run, 1.4, ({ balls }) => degreesFrom([1.9, 1.3], balls[4]))
  )
  expect(greatest(run.at(1.6), 2.4, ({ A }) => -degreesFrom([1.1, 1.3], A))).toBeCloseTo(30, 2)

  const two = play(swung(experiment, { B: -stated('Pull B aside to 30° too') }), [], 0.515)
  for (const { speed } of two.balls.slice(0, 3)) expect(speed).toBeLessThan(1e-6)
  for (const { speed } of two.balls.slice(3)) rounds('at 1.62 m/s each', speed)
})

claims('Galileo’s pendulum', ({ experiment, start, given, rounds, stated }) => {
  const { A, B } = start()
  given(
    'on 1 m strings. A is let go from 5°, and B from 60°',
    distance([2.2, 1.3], B),
    degreesFrom([0.6, 1.3], A),
    degreesFrom([2.2, 1.3], B)
  )
  rounds('2π√(L/g), is 2.006 s', 2, 2 * Math.PI * Math.sqrt(1 / -experiment.physics.gravity[1]))
  const [narrow, wide] = new SwingMeter(experiment, [0, 1]).swingsBy(5)
  rounds('A takes 2.007 s', narrow.period)
  rounds('B takes 2.153 s', wide.period)
  const heavier = withVariable(experiment, 'balls.A.mass', stated('a mass of 5 kg'))
  rounds('still takes 2.007 s', new SwingMeter(heavier, [0]).swingsBy(5)[0].period)
})

claims('Carts and a spring', ({ experiment, start, given, says, rounds, change }) => {
  const { A, B, elastic } = start()
  const [{ stiffness, length }] = experiment.links
  given(
    'A 1 kg cart and a 3 kg cart are joined by a spring of 12 N/m, squeezed by 0.5 m',
    A.mass,
    B.mass,
    stiffness,
    length - (B.x - A.x)
  )
  says('The spring’s 1.5 J', elastic)
  const fastest = start().at(Math.PI / 8)
  says('A reaches 1.5 m/s and B 0.5 m/s', -fastest.A.vx, fastest.B.vx)
  says('stays 0 kg·m/s', fastest.momentum[0])
  const back = fastest.at(Math.PI / 2)
  expect(back.A.x).toBeCloseTo(A.x, 8)
  rounds('back after 1.57 s', back.time)
  says('all 1.5 J is lost', start(change('a damping of 3 N·s/m', 'links.1.damping=#')).at(15).dissipated)
})

claims('Crumple zone', ({ experiment: { physics }, start, run, given, about, stated }) => {
  const { A, B } = start()
  given(
    'Two 1000 kg cars meet head-on at 10 m/s each, with a restitution of 0.2',
    (A.mass + B.mass) / 2,
    (A.vx - B.vx) / 2,
    physics.restitution
  )
  given('a stiffness of 200 kN/m', physics.stiffness / 1000)
  const nearly = about(1e-6)
  const [soft, stiff] = [run(), run(`physics.stiffness=${1000 * stated('the stiffness 20000 kN/m')}`)]
  const change = ({ A: { mass, vx } }) => (mass * (A.vx - vx)) / 1000
  const [[slow], [quick]] = [soft.records, stiff.records]
  nearly('Δp is 12 kN·s', change(soft))
  nearly(
    'crumple by 1 m between them, and the force peaks at 200 kN',
    slow.soft.overlap,
    slow.soft.peakForce / 1000
  )
  nearly('still 12 kN·s, but the force peaks at 2000 kN', change(stiff), quick.soft.peakForce / 1000)
  nearly('10 times as long', (slow.time - slow.soft.start) / (quick.time - quick.soft.start))
})

claims('Double pendulum', ({ experiment, start, given, stated }) => {
  const { A, B, balls, kinetic, potential } = start()
  const [, , C, D] = balls
  given(
    'of 0.5 m rods start alike, except that D is turned 0.1° further',
    distance([A.x, A.y], B),
    degreesFrom([C.x, C.y], D) - degreesFrom([A.x, A.y], B)
  )
  const gap = ({ B, balls }) => 100 * distance([B.x + 2.3, B.y], balls[3])
  const run = start()
  expect(greatest(run, 1, gap)).toBeLessThan(stated('alike, to within 1 cm'))
  const until = stated('within 10 s')
  expect(greatest(run.at(1), until, gap)).toBeGreaterThan(stated('over 50 cm'))
  expect(run.at(until).kinetic + run.at(until).potential).toBeCloseTo(kinetic + potential, 6)

  const angle = stated('an angle of 10°')
  const small = swung(experiment, { A: angle, B: angle, C: angle, D: stated('one of 10.1°') })
  expect(greatest(play(small, [], 0), until, gap)).toBeLessThan(stated('stay alike to within 1 cm'))
})
