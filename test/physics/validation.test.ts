import { expect, test } from 'vitest'
import { gas, periodicGas } from '../../bench/scenes'
import { toScene } from '../../src/experiment/toScene'
import { createSimulation } from '../../src/physics/createSimulation'

// The gas has discs 1 m wide of 1 kg, at kT = 1 J. Z is from Kolafa and Rottner, Mol. Phys. 104, 3435 (2006).
const Z_AT = { 0.1: 1.236144, 0.3: 2.063261, 0.5: 4.106358 }

/** Enskog's collisions per disc and second. */
const enskogFrequency = (z) => (4 * (z - 1)) / Math.sqrt(Math.PI)

test.each(Object.entries(Z_AT))('pressure and collision frequency at area fraction %s', (areaFraction, z) => {
  const count = 4000
  const duration = 4e5 / (count * enskogFrequency(z) * 0.5)
  const simulation = createSimulation(toScene(periodicGas(count, { areaFraction: Number(areaFraction) })))
  simulation.advance(duration / 10)
  let [impulse, collisions] = [0, 0]
  simulation.advance(1.1 * duration, {
    onCollision({ contacts }) {
      impulse += contacts[0].impulse
      collisions++
    }
  })
  // The virial theorem: Z = 1 + Σ impulse × diameter / (2NkT × time).
  expect(Math.abs((1 + impulse / (2 * count * duration)) / z - 1)).toBeLessThan(0.005)
  expect(Math.abs((2 * collisions) / (count * duration) / enskogFrequency(z) - 1)).toBeLessThan(0.005)
})

test('balls that start at one speed come to the Maxwell–Boltzmann distribution', () => {
  const start = gas(10_000)
  const balls = start.balls.map((ball) => {
    const factor = Math.SQRT2 / Math.hypot(...ball.velocity)
    return { ...ball, velocity: ball.velocity.map((part) => part * factor) }
  })
  const simulation = createSimulation(toScene({ ...start, balls }))
  simulation.advance(20)
  const state = simulation.readBalls()
  const speeds = balls.map((_, i) => Math.hypot(state[4 * i + 2], state[4 * i + 3])).sort((a, b) => a - b)
  // Kolmogorov and Smirnov's test against 1 − exp(−v²/2), at the 1% level.
  const distance = Math.max(
    ...speeds.map((v, k) => Math.abs((k + 0.5) / speeds.length - 1 + Math.exp((-v * v) / 2)))
  )
  expect(distance).toBeLessThan(1.63 / Math.sqrt(speeds.length))
})

test('a gas at restitution 0.98 cools by Haff’s law', () => {
  const simulation = createSimulation(toScene(gas(10_000, { restitution: 0.98 })))
  const start = simulation.totals().kinetic
  for (let time = 10; time <= 50; time += 10) {
    simulation.advance(time)
    const haff = (1 + ((1 - 0.98 ** 2) * enskogFrequency(Z_AT[0.3]) * time) / 4) ** -2
    expect(Math.abs(simulation.totals().kinetic / start / haff - 1)).toBeLessThan(0.05)
  }
})
