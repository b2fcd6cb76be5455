// These runs are chaotic, so each bound leaves at least three standard deviations for chance.
import { expect } from 'vitest'
import { claims, mean } from './claims'

const percent = (balls, test) => (100 * balls.filter(test).length) / balls.length
const rootMeanSquare = (values) => Math.sqrt(mean(values.map((value) => value ** 2)))

/** The balls at each whole second from one time to another. */
const watch = (run, from, to) => Array.from({ length: to - from }, (_, i) => run.at(from + i).balls)

// Ten fair steps of half a bin end in the middle five bins 89% of the time; balls also jostle each other.
claims('Galton board', ({ experiment, run, given, stated, change }) => {
  const offCentre = ({ balls }) => balls.map(({ x }) => x - 1.2)
  const heap = run()
  given('120 balls', heap.balls.length)
  expect(new Set(experiment.pegs.map(({ position }) => position[1])).size).toBe(10)
  expect(percent(heap.balls, ({ y }) => y < 0.85)).toBe(100)
  expect(Math.abs(mean(offCentre(heap)))).toBeLessThan(0.09)
  expect(percent(heap.balls, ({ x }) => Math.abs(x - 1.2) < 0.4)).toBeGreaterThan(stated('over 60%'))
  const wider = run(change('halve their radius, to 0.025 m', 'pegs.*.radius=#'))
  expect(rootMeanSquare(offCentre(wider))).toBeGreaterThan(1.15 * rootMeanSquare(offCentre(heap)))
})

// In two dimensions the mean speed is √π/2 of the root mean square, and 1/e of the balls exceed the latter.
claims('Ideal gas', ({ start, given, says, about, stated, change }) => {
  const gas = start()
  for (const { speed } of gas.balls) given('400 small balls all start at 1 m/s', gas.balls.length, speed)
  const balls = watch(gas, 5, 45).flat()
  about(0.015)('mean is about 0.89 m/s', mean(balls.map(({ speed }) => speed)))
  about(0.04)(
    'about 37%',
    percent(balls, ({ speed }) => speed > 1)
  )
  says('stays 2 J', gas.at(45).kinetic)
  // Falling warms it to kT/m ≈ 0.83 m²/s², so the barometric law puts 1/(1 + e^(−1.2)) = 77% in the lower half.
  const air = watch(start(change('gravity of 1 m/s² downwards', 'physics.gravity.y=-#')), 20, 40).flat()
  expect(percent(air, ({ y }) => y < 1)).toBeGreaterThan(stated('over 65%'))
})

claims('Brownian motion', ({ start, given, about, change }) => {
  const grainIn = (run, seconds) => watch(run, 10, 10 + seconds).map(([grain]) => grain)
  const speedsOf = (states) => states.map(({ speed }) => speed)
  const { A: grain, B: molecule } = start()
  given('25 times as heavy', grain.mass / molecule.mass)
  const light = grainIn(start(), 300)
  about(0.2)('about 0.005 J', (grain.mass * rootMeanSquare(speedsOf(light)) ** 2) / 2)
  about(0.1)('about 0.2 m/s', rootMeanSquare(speedsOf(light)))

  // In 30 s it gets three diameters clear of where it was, so that there is a walk to see.
  const strayed = rootMeanSquare(
    light.slice(30).map(({ x, y }, i) => Math.hypot(x - light[i].x, y - light[i].y))
  )
  expect(strayed).toBeGreaterThan(6 * grain.radius)
  expect(strayed).toBeLessThan((30 * mean(speedsOf(light))) / 2.5)

  // A heavier one forgets its velocity more slowly, so its mean takes longer.
  const heavy = grainIn(start(change('Make the grain 1 kg', 'balls.Grain.mass=#')), 600)
  about(0.15)('about 0.1 m/s', rootMeanSquare(speedsOf(heavy)))
})

// Enskog's theory gives D = 0.068 m²/s, and the share that has crossed is ½ − (4/π²) exp(−π²Dt/L²).
claims('Diffusion', ({ experiment, start, given, about, stated, change }) => {
  const crossed = ({ balls }) => percent(balls, ({ x }, i) => x > 2 === i < 200)
  const gas = start()
  given('cross the box in 4 s', experiment.arena.width / rootMeanSquare(gas.balls.map(({ speed }) => speed)))
  about(0.3)('about 23%', crossed(gas.at(stated('After 10 s'))))
  about(0.17)('about 50%', crossed(gas.at(stated('after 100 s'))))
  const thin = start(change('their radius to 0.005 m', 'balls.*.radius=#'))
  expect(crossed(thin.at(stated('sides after 10 s')))).toBeGreaterThan(stated('over 35%'))
})

// τ = 4 / (1 − e²)ω, with Enskog's collision frequency ω = 2nσχ√(πkT/m) = 16.4 a second.
claims('Granular cooling', ({ experiment, start, given, stated, change }) => {
  given('1000 grains have a restitution of 0.97', experiment.balls.length, experiment.physics.restitution)
  const tau = stated('τ = 4.1 s')
  const haff = (time) => 1 / (stated('E = E₀ / (1 + t/τ)²') + time / tau) ** 2
  // The least change gives another history, and one history alone is too near the bound.
  const gases = [0, 1, 2, 3, 4, 5].map((k) => start(`physics.restitution=${0.97 + k * 1e-9}`))
  const leftAt = (time) => mean(gases.map((gas) => gas.at(time).kinetic / gas.kinetic))
  for (const time of [tau, 2 * tau]) expect(leftAt(time) / haff(time)).toBeCloseTo(1, 1)

  const counts = Array(50).fill(0)
  const { balls } = start(change('between balls to 0.6', 'physics.restitution=#')).at(stated('by 20 s'))
  for (const { x, y } of balls) counts[Math.floor(x / 0.4) + 10 * Math.floor(y / 0.4)]++
  // Scattered at random, the counts would have a variance of at most their mean, 20.
  expect(mean(counts.map((count) => (count - 20) ** 2))).toBeGreaterThan(60)
})
