// These runs are chaotic, so each bound leaves room for chance, and for the room that the balls take up.
import { expect } from 'vitest'
import { GasGauge } from '../../../src/experiment/gas/gauge'
import { parseOverride, withOverrides } from '../../../src/experiment/override'
import { regionPath } from '../../../src/experiment/quantities/region'
import { finish } from '../../../src/experiment/recording/cursor'
import { claims, mean } from './claims'

/** What the lab sheet would say of a stretch of the run. */
function measure(experiment, settle, until, ...changes) {
  const gauge = new GasGauge(
    withOverrides(experiment, [`averages.settle=${settle}`, ...changes].map(parseOverride))
  )
  finish(gauge.advance(until))
  expect(gauge.simulation.ended).toBeUndefined()
  return Object.fromEntries(gauge.read().map((average) => [regionPath(average), average.value]))
}

const kT = (balls) => mean(balls.map(({ mass, speed }) => (mass * speed ** 2) / 2))
const percentOf = (balls, test) => (100 * balls.filter(test).length) / balls.length

// In the bat's frame, v′ = −e v. Its work is its impulse times its speed.
claims('Bat and ball', ({ experiment, start, run, given, says, rounds, change }) => {
  const [{ motion, restitution }] = experiment.walls
  const [{ A: before }, { A: after, work, dissipated }] = [start(), run()]
  const bat = motion.velocity[0]
  given('30 m/s into a ball of 0.15 kg that comes at 40 m/s', bat, before.mass, before.speed)
  given('restitution is 0.5', restitution)
  says('arrives at 70 m/s and leaves at 35 m/s', bat - before.vx, after.vx - bat)
  says('leaves at 65 m/s', after.vx)
  rounds('472.5 J of work, of which 275.6 J', work, dissipated)
  says('leaves at 100 m/s', run(change('a restitution of 1', 'walls.Bat.restitution=#')).A.vx)
})

claims('Boyle’s law', ({ experiment, given, says, about, change }) => {
  const { arena, balls, walls } = experiment
  given('load of 0.5 N', walls[0].force)
  given('200 molecules. The sides hold them at kT = 0.005 J', balls.length, arena.temperature)
  says('2 m long', walls[0].to[1])
  const { pressure, area } = measure(experiment, 30, 130)
  about(0.03)('0.25 N/m', pressure)
  about(0.1)('NkT = 1 J, so the area is about 4 m²', pressure * area, area)
  const [light, heavy] = [change('from 0.25', 'walls.1.force=#'), change('to 1.5 N', 'walls.1.force=#')].map(
    (load) => measure(experiment, 30, 80, load)
  )
  about(0.1)('about −1', Math.log(heavy.pressure / light.pressure) / Math.log(heavy.area / light.area))
})

// At the speed of sound, the shock just reaches the far end as the piston stops, and Rankine and Hugoniot give 3.5 times kT.
claims('Adiabatic squeeze', ({ experiment, start, given, about, stated }) => {
  const [slow, fast] = [(ball) => ball.y > 1, (ball) => ball.y < 1]
  const gas = start()
  for (const half of [slow, fast]) given('kT = 0.005 J', kT(gas.balls.filter(half)))
  given('one at 0.05 m/s, and one at 1 m/s', ...[1, 2].map((i) => -experiment.walls[i].motion.velocity[0]))
  const { balls, kinetic, work } = gas.at(50)
  expect(Math.max(...balls.map(({ x }) => x))).toBeLessThan(2)
  expect(kinetic - gas.kinetic).toBeCloseTo(work, 9)
  about(0.1)('about 0.01 J', kT(balls.filter(slow)))
  expect(kT(balls.filter(fast))).toBeGreaterThan(stated('over 0.015 J'))
  expect(stated('P ∝ 1/A²')).toBe(1)
  const before = measure(experiment, 0, 15, 'walls.*.motion=null')
  about(0.15)('about 4 times', measure(experiment, 40, 50, 'walls.3.motion=null').pressure / before.pressure)
})

claims('Free expansion', ({ experiment, start, given, says, about, change }) => {
  const gas = start()
  given('400 molecules at kT = 0.005 J', gas.balls.length, kT(gas.balls))
  given('goes at 5 s', experiment.walls[0].until)
  says('stays 2 J', gas.at(20).kinetic)
  const [before, after] = [measure(experiment, 0, 4.9), measure(experiment, 30, 60)]
  about(0.12)('from about 0.5 N/m to 0.25 N/m', before.pressure, after.pressure)
  expect(after.temperature / 0.005).toBeCloseTo(1, 1)
  const moving = change('at 0.05 m/s until 39 s', 'walls.1.motion={"velocity":[#,0],"stop":#}')
  about(0.1)('about 1 J', start(moving, 'walls.1.until=null').at(39).kinetic)
})

// Before any energy has crossed, each gas keeps kT × area, and the pressures balance at x = 8/3.
claims('Hot and cold', ({ experiment, start, given, about, stated, change }) => {
  const { balls } = start()
  given(
    'x = 2 m. The gas on its left is at kT = 0.008 J',
    experiment.walls[0].from[0],
    kT(balls.slice(0, 100))
  )
  given('are at 0.002 J', kT(balls.slice(100)))
  expect(measure(experiment, 3, 8)['regions.2.area'] / 2).toBeGreaterThan(stated('past x = 2.5 m'))
  const late = measure(experiment, stated('After 200 s'), 500)
  about(0.1)('about x = 2 m', late.area / 2)
  for (const side of [late.temperature, late['regions.2.temperature']]) about(0.12)('near 0.005 J', side)
  const heavy = measure(
    experiment,
    stated('between 200'),
    stated('and 250 s'),
    change('piston 50 kg', 'walls.1.mass=#')
  )
  expect(heavy['regions.2.temperature'] / heavy.temperature).toBeGreaterThan(stated('over 1.3 times'))
})

// The middle lies between √(T₁T₂), of a gas with no collisions, and the 0.0068 J of one whose conductivity grows as √T.
claims('Conduction', ({ experiment, given, about, change }) => {
  given('kT = 0.01 J, and the right at 0.0025 J', ...experiment.walls.map(({ temperature }) => temperature))
  const steady = measure(experiment, 20, 70)
  const along = (key) => [key, `regions.2.${key}`, `regions.3.${key}`].map((path) => steady[path])
  about(0.1)('about 0.006 J', along('temperature')[1])
  expect(along('temperature')).toEqual(along('temperature').toSorted((a, b) => b - a))
  expect(along('count')).toEqual(along('count').toSorted((a, b) => a - b))
  for (const pressure of along('pressure'))
    expect(Math.abs(pressure / steady.pressure - 1)).toBeLessThan(0.06)
  const even = measure(experiment, 30, 45, change('right wall to 0.01 J', 'walls.Cold.temperature=#'))
  about(0.08)('at about 0.01 J', even['regions.2.temperature'])
})

claims('Barometric law', ({ experiment, given, says, about, change }) => {
  const { arena, balls, physics } = experiment
  given('0.01 kg fall under a gravity of 1 m/s²', balls[0].mass, -physics.gravity[1])
  given('kT = 0.005 J', arena.temperature)
  says('kT/mg = 0.5 m', arena.temperature / balls[0].mass)
  const ratio = (air, key) => air[key] / air[`regions.2.${key}`]
  const air = measure(experiment, 15, 100)
  for (const key of ['count', 'pressure']) about(0.1)('about 2.7 times', ratio(air, key))
  expect(ratio(air, 'temperature')).toBeCloseTo(1, 1)
  about(0.1)(
    'about 1.65',
    ratio(measure(experiment, 15, 70, change('to 0.01 J', 'arena.temperature=#')), 'count')
  )
})

// A share v̄w/πA leaves in a second, through a hole that is w wide for a centre: the light have e^(−t/150 s) left.
claims('Effusion', ({ start, given, about, stated }) => {
  const gas = start()
  const [light, heavy] = [0.01, 0.04].map((own) => (balls) => balls.filter(({ mass }) => mass === own))
  given(
    '200 light molecules, and as many that are 4 times',
    light(gas.balls).length,
    gas.balls.at(-1).mass / gas.A.mass
  )
  const isIn = ({ x, y }) => x > 0 && x < 2 && y > 0 && y < 2
  const { balls } = gas.at(stated('After 100 s'))
  about(0.17)(
    'about 50% of the light are left, and 70%',
    percentOf(light(balls), isIn),
    percentOf(heavy(balls), isIn)
  )
  const left = gas.at(stated('to 300 s')).balls.filter(isIn)
  expect((100 * heavy(left).length) / left.length).toBeGreaterThan(stated('over 60%'))
})

claims('Shaken grains', ({ experiment, start, given, rounds, stated, change }) => {
  const { amplitude, frequency } = experiment.walls[0].motion
  const peak = (frequency) => (amplitude[1] * (2 * Math.PI * frequency) ** 2) / 9.81
  given('restitution of 0.9', experiment.physics.restitution)
  given('by 0.01 m at 10 Hz', amplitude[1], frequency)
  rounds('at 4.0 times', peak(frequency))
  const aloft = ({ balls }) => percentOf(balls, ({ y }) => y > 0.085)
  const shaken = start().at(stated('by 10 s'))
  expect((100 * shaken.dissipated) / shaken.work).toBeGreaterThan(stated('over 90%'))
  expect(aloft(shaken)).toBeGreaterThan(20)
  rounds('at 0.36 of', peak(stated('to 3 Hz')))
  expect(aloft(start(change('to 3 Hz', 'walls.Plate.motion.frequency=#')).at(2))).toBe(0)
})

// Henderson's Z is 1.10 at this area fraction, and the sides keep centres out of a further 2.5%.
claims('Argon', ({ experiment, start, given, about, stated }) => {
  const { arena } = experiment
  const { balls, A } = start()
  const kelvin = 1.380649e-23
  given('400 atoms of 40 u and radius 0.17 nm', balls.length, A.mass / 1.66053906892e-27, A.radius / 1e-9)
  given(
    '300 K, in a flat box of 40 by 20 nm',
    arena.temperature / kelvin,
    arena.width / 1e-9,
    arena.height / 1e-9
  )
  const warm = measure(experiment, 1e-10, 1e-9)
  const speed = Math.sqrt((2 * warm.temperature) / A.mass)
  about(0.04)('about 0.35 nm/ps, or 350 m/s', speed / 1000, speed)
  about(0.07)('about 2.3 pN/nm', warm.pressure / 1e-3)
  const hot = measure(experiment, 7e-10, 1.2e-9, `arena.temperature=${stated('Type 600 K') * kelvin}`)
  about(0.09)('about 4.6 pN/nm', hot.pressure / 1e-3)
})
