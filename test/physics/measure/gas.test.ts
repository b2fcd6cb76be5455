import { describe, expect, it } from 'vitest'
import { gas, periodicGas } from '../../../bench/scenes'
import { seededRandom } from '../../../src/experiment/generators/random'
import { finish } from '../../../src/experiment/recording/cursor'
import { GasLines, groupsOf } from '../../../src/experiment/recording/lines/gasLines'
import { maxwellCurve } from '../../../src/experiment/recording/lines/maxwell'
import { toScene } from '../../../src/experiment/toScene'
import { Average } from '../../../src/physics/measure/average'
import { gasTheory } from '../../../src/physics/measure/gasTheory'
import { speedDistributions } from '../../../src/physics/measure/speedDistribution'
import { record } from '../../experiment/recording/scenes'

/** Kolafa and Rottner, Mol. Phys. 104, 3435 (2006), at area fraction 0.3. */
const Z = 2.063261

const within = (share, value, expected) => expect(Math.abs(value / expected - 1)).toBeLessThan(share)

/** The averages begin in what is already recorded, and carry on in what is not. */
function measure(experiment, from, until) {
  const recording = record(toScene(experiment))
  const groups = groupsOf(experiment).map(({ balls }) => balls)
  const lines = new GasLines(recording.scene, groups)
  finish(recording.seek(from + 1))
  finish(recording.observe('gas', lines, from))
  finish(recording.seek(until))
  return { ...lines.read(), speeds: speedDistributions(recording.scene, recording.readBalls(), groups) }
}

const withBalls = (experiment, change) => ({
  ...experiment,
  balls: experiment.balls.map((ball, i) => ({ ...ball, ...change(ball, i) }))
})

describe('a periodic gas that drifts', () => {
  const experiment = withBalls(periodicGas(1000), ({ velocity: [x, y] }) => ({ velocity: [x + 3, y] }))
  const { averages, speeds } = measure(experiment, 5, 45)
  const [{ temperature, compressibility, frequency, freePath }] = averages
  // Enskog: ω = 4 (Z − 1) √(kT/πm) / σ, and the mean speed is √(πkT/2m).
  const omega = (4 * (Z - 1)) / Math.sqrt(Math.PI)

  it('has the published pressure, collision rate and free path', () => {
    within(1e-9, temperature.value, 1)
    within(0.01, compressibility.value, Z)
    within(0.015, frequency.value, omega)
    within(0.015, freePath.value, Math.sqrt(Math.PI / 2) / omega)
    expect(Math.abs(compressibility.value - Z)).toBeLessThan(4 * compressibility.error)
    expect(compressibility.error).toBeLessThan(0.015)
  })

  it('is what theory is said to expect', () => {
    const { hardDiscs, ideal } = gasTheory(toScene(experiment), 1)
    within(0.001, hardDiscs.compressibility, Z)
    within(0.001, hardDiscs.frequency, omega)
    within(1e-9, ideal.pressure, 0.3 / (Math.PI * 0.25))
  })

  it('has a histogram of area 1 that lies along the curve', () => {
    const [{ density, binWidth }] = speeds
    within(1e-9, density.reduce((sum, each) => sum + each) * binWidth, 1)
    within(0.01, Math.max(...maxwellCurve(speeds[0]).values), Math.exp(-0.5))
    density.forEach((each, bin) => {
      const speed = (bin + 0.5) * binWidth
      expect(Math.abs(each - speed * Math.exp((-speed * speed) / 2))).toBeLessThan(0.15)
    })
  })
})

it('measures on the walls the pressure of one ball that crosses a box', () => {
  const ball = { name: 'A', position: [1, 1], velocity: [2, 0], radius: 0.5, mass: 3 }
  const box = gas(4)
  const { averages } = measure(
    { ...box, arena: { ...box.arena, width: 5, height: 2 }, balls: [ball] },
    0,
    2000
  )
  // 12 kg·m/s every 2 s, over 14 m of wall.
  within(0.005, averages[0].pressure.value, 6 / 14)
  expect([averages[0].frequency.value, averages[0].freePath]).toEqual([0, undefined])
})

it('finds one temperature in kinds of different mass, and pressures that add up', () => {
  const mixture = withBalls(periodicGas(400), (_, i) =>
    i % 2 ? { kind: 'heavy', mass: 4 } : { kind: 'light' }
  )
  const [all, light, heavy] = measure(mixture, 20, 60).averages
  within(0.04, light.temperature.value, heavy.temperature.value)
  within(1e-9, light.pressure.value + heavy.pressure.value, all.pressure.value)
})

it('counts the laps of a periodic arena in a displacement, however far apart the samples', () => {
  const lanes = withBalls(periodicGas(2, { areaFraction: 0.05 }), (_, i) => ({
    position: [1, 1 + 2 * i],
    velocity: [3 + i, 0]
  }))
  const { to, meanSquaredDisplacements } = measure(lanes, 0, 5000)
  within(1e-9, meanSquaredDisplacements[0].values.at(-1), 12.5 * to * to)
})

it('judges the error of correlated readings by their blocks', () => {
  const random = seededRandom(3)
  const average = new Average()
  // 400 independent values, even between 0 and 1, each read 50 times over.
  for (let i = 0; i < 400; i++) {
    const value = random()
    for (let reading = 0; reading < 50; reading++) average.add(value, 1)
  }
  within(0.4, average.estimate().error, Math.sqrt(1 / 12 / 400))
})
