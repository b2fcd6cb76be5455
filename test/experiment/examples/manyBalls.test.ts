// These runs are chaotic, so each bound leaves at least three standard deviations for chance.
import { expect } from 'vitest'
import { claims, mean } from './claims'

const percent = (balls, test) => (100 * balls.filter(test).length) / balls.length

/** The balls at each whole second from one time to another. */
const watch = (run, from, to) => Array.from({ length: to - from }, (_, i) => run.at(from + i).balls)

// Ten fair steps of half a bin end in the middle five bins 89% of the time; balls also jostle each other.
claims('Galton board', ({ run, stated }) => {
  const offCentre = ({ balls }) => mean(balls.map(({ x }) => x)) - 1.2
  const heap = run()
  expect(percent(heap.balls, ({ y }) => y < 0.85)).toBe(100)
  expect(Math.abs(offCentre(heap))).toBeLessThan(0.09)
  expect(percent(heap.balls, ({ x }) => Math.abs(x - 1.2) < 0.4)).toBeGreaterThan(stated('over 60%'))
  const spread = ({ balls }) => Math.sqrt(mean(balls.map(({ x }) => (x - 1.2) ** 2)))
  expect(spread(run('pegs.*.radius=0.025'))).toBeGreaterThan(1.15 * spread(heap))
})

// In two dimensions the mean speed is √π/2 of the root mean square, and 1/e of the balls exceed the latter.
claims('Ideal gas', ({ start, says, about, stated }) => {
  const gas = start()
  const balls = watch(gas, 5, 45).flat()
  about(0.015)('mean is about 0.89 m/s', mean(balls.map(({ speed }) => speed)))
  about(0.04)(
    'about 37%',
    percent(balls, ({ speed }) => speed > 1)
  )
  says('stays 2 J', gas.at(45).kinetic)
  // Falling warms it to kT/m ≈ 0.83 m²/s², so the barometric law puts 1/(1 + e^(−1.2)) = 77% in the lower half.
  const air = watch(start('physics.gravity.y=-1'), 20, 40).flat()
  expect(percent(air, ({ y }) => y < 1)).toBeGreaterThan(stated('over 65%'))
})

claims('Brownian motion', ({ start, about }) => {
  const squaredSpeed = (run) => mean(watch(run, 10, 310).map(([grain]) => grain.speed ** 2))
  const light = squaredSpeed(start())
  about(0.2)('about 0.005 J', (0.25 * light) / 2)
  about(0.1)('about 0.2 m/s', Math.sqrt(light))
  about(0.15)('about 0.1 m/s', Math.sqrt(squaredSpeed(start('balls.Grain.mass=1'))))
})

// Enskog's theory gives D = 0.068 m²/s, and the share that has crossed is ½ − (4/π²) exp(−π²Dt/L²).
claims('Diffusion', ({ start, about, stated }) => {
  const crossed = ({ balls }) => percent(balls, ({ x }, i) => x > 2 === i < 200)
  const gas = start()
  about(0.3)('about 25%', crossed(gas.at(10)))
  about(0.17)('about 50%', crossed(gas.at(100)))
  expect(crossed(start('balls.*.radius=0.005').at(10))).toBeGreaterThan(stated('over 35%'))
})

// τ = 4 / (1 − e²)ω, with Enskog's collision frequency ω = 2nσχ√(πkT/m) = 16.4 a second.
claims('Granular cooling', ({ start, stated }) => {
  const tau = stated('τ = 4.1 s')
  const gas = start()
  expect((4 * gas.at(tau).kinetic) / gas.kinetic).toBeCloseTo(1, 1)
  expect((9 * gas.at(2 * tau).kinetic) / gas.kinetic).toBeCloseTo(1, 1)

  const counts = Array(50).fill(0)
  const { balls } = start('physics.restitution=0.6').at(stated('by 20 s'))
  for (const { x, y } of balls) counts[Math.floor(x / 0.4) + 10 * Math.floor(y / 0.4)]++
  // Scattered at random, the counts would have a variance of at most their mean, 20.
  expect(mean(counts.map((count) => (count - 20) ** 2))).toBeGreaterThan(60)
})
