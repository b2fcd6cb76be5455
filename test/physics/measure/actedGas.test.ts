import { describe, expect, test } from 'vitest'
import { gas, periodicGas } from '../../../bench/scenes'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { DensityProfile } from '../../../src/physics/measure/densityProfile'
import { Diffusion } from '../../../src/physics/measure/diffusion'
import { Displacements } from '../../../src/physics/measure/displacements'
import { PairCorrelation } from '../../../src/physics/measure/pairCorrelation'
import { outlineOf, wholeArena } from '../../../src/physics/measure/region'
import { RegionMeter } from '../../../src/physics/measure/regionMeter'
import { SpeedHistogram } from '../../../src/physics/measure/speedHistogram'
import { ball, lettered } from '../sketch'

const everyBall = ({ balls }) => [Int32Array.from(balls.mass.keys())]
const within = (share, expected) =>
  expect.toSatisfy((value) => Math.abs(value / expected - 1) < share, `${expected} ± ${100 * share}%`)

/** Z = PA/NkT of hard discs (Henderson, 1975); and at 0.3, from Kolafa and Rottner (2006). */
const henderson = (fraction) => (1 + fraction ** 2 / 8) / (1 - fraction) ** 2
const Z = 2.063261

/** Runs a scene past meters of regions, and shows `look` each sample after the settling time. */
function measure(scene, { regions = [], settle = 0, until, every = 1 }, look = () => {}) {
  const simulation = createSimulation(scene)
  const meters = regions.map((region) => new RegionMeter(scene, region, everyBall(scene), settle))
  const onCollision =
    meters.length > 0 ? (collision) => meters.forEach((meter) => meter.collide(collision)) : undefined
  for (let sample = 0; sample * every <= until; sample++) {
    simulation.advance(sample * every, { onCollision })
    for (const meter of meters) meter.sample(simulation)
    if (simulation.time >= settle) look(simulation.readBalls(), simulation.time)
  }
  return { simulation, averages: meters.map((meter) => meter.read()[0]) }
}

/** The gas, with a wall along its right side whose normal points in. */
function withRightWall(plain, keys) {
  const { width, height } = plain.arena
  return toScene({ ...plain, walls: [{ from: [width, 0], to: [width, height], ...keys }] })
}
const heated = (scene, temperature) => ({ ...scene, arena: { ...scene.arena, temperature } })

test('a dilute gas that is squeezed slowly keeps kT × area, and one squeezed fast does not', () => {
  const plain = gas(400, { areaFraction: 0.002 })
  function product(stop) {
    const { simulation } = measure(
      withRightWall(plain, { motion: { velocity: [-plain.arena.width / 2 / stop, 0], stop } }),
      { until: stop, every: stop }
    )
    const { kinetic, work } = simulation.totals()
    expect(kinetic - work).toBeCloseTo(400, 8)
    return kinetic / 400 / 2
  }
  expect(product(10_000)).toEqual(within(0.02, 1))
  expect(product(100)).toBeGreaterThan(2)
})

test('one thermal wall brings a gas to its temperature, and to Maxwell’s speeds', () => {
  const scene = withRightWall(gas(100, { areaFraction: 0.05 }), { temperature: 4 })
  const histogram = new SpeedHistogram(scene, everyBall(scene))
  const { simulation } = measure(scene, { settle: 500, until: 12_000, every: 2 }, (state) =>
    histogram.sample(state)
  )
  const [{ temperature, density, binWidth }] = histogram.read(30)
  expect(temperature).toEqual(within(0.02, 4))
  const slower = (speed) => 1 - Math.exp(-(speed ** 2) / 8)
  const shares = [...density.keys()].map((k) => slower((k + 1) * binWidth) - slower(k * binWidth))
  const worst = Math.max(...shares.map((share, k) => Math.abs(density[k] * binWidth - share)))
  expect(worst / Math.max(...shares)).toBeLessThan(0.02)
  const { kinetic, heat } = simulation.totals()
  expect(kinetic - heat).toBeCloseTo(100, 7)
})

test('a loaded piston settles where the equation of state puts it, and its region measures the load', () => {
  const plain = gas(400, { areaFraction: 0.05 })
  const { height } = plain.arena
  const fraction = 0.08
  const pressure = (henderson(fraction) * fraction) / (Math.PI / 4)
  const scene = heated(withRightWall(plain, { mass: 20, force: pressure * height }), 1)
  const regions = [{ ...wholeArena(scene), wall: 0, side: 'left' }]
  const [region] = measure(scene, { regions, settle: 1000, until: 3500, every: 2 }).averages
  // Centres keep a radius from each wall.
  const room = (region.area.value / height - 1) * (height - 1)
  expect(room).toEqual(within(0.03, (400 * Math.PI) / 4 / fraction))
  expect(region.pressure.value).toEqual(within(0.02, pressure))
  expect(region.temperature.value).toEqual(within(0.02, 1))
  expect(region.count.value).toBeCloseTo(400, 9)
})

describe('in a gas at area fraction 0.3', () => {
  const scene = toScene(periodicGas(400))
  const { width } = scene.arena
  let measured
  function results() {
    if (measured) return measured
    const correlation = new PairCorrelation(scene)
    const regions = [wholeArena(scene), { from: [3, 5], to: [width / 2, width - 4] }]
    const { averages } = measure(scene, { regions, settle: 20, until: 300, every: 0.5 }, (state) =>
      correlation.sample(state)
    )
    return (measured = { averages, correlation: correlation.read() })
  }
  const density = 0.3 / (Math.PI / 4)

  test.each([0, 1])(
    'region %i, with open edges, measures the published pressure and Enskog’s collision rate',
    (k) => {
      const { pressure, frequency, count, area } = results().averages[k]
      expect(pressure.value).toEqual(within(0.025, Z * density))
      expect(Math.abs(pressure.value - Z * density)).toBeLessThan(4 * pressure.error)
      expect(frequency.value).toEqual(within(0.025, (4 * (Z - 1)) / Math.sqrt(Math.PI)))
      expect(count.value / area.value).toEqual(within(0.025, density))
    }
  )

  test('g(r) at contact agrees with the pressure, and goes to 1', () => {
    const { averages, correlation } = results()
    expect(1 + 2 * 0.3 * correlation.contact.value).toEqual(
      within(0.02, averages[0].pressure.value / density)
    )
    expect(correlation.values.at(-1)).toEqual(within(0.02, 1))
  })

  test('walls do not spoil g(r)', () => {
    const walled = toScene(gas(2500))
    const correlation = new PairCorrelation(walled)
    measure(walled, { settle: 10, until: 40, every: 0.5 }, (state) => correlation.sample(state))
    expect(1 + 2 * 0.3 * correlation.read().contact.value).toEqual(within(0.04, Z))
    expect(correlation.read().values.at(-1)).toEqual(within(0.02, 1))
  })
})

test('the diffusion constant of a thin gas is Enskog’s, in spite of its walls', () => {
  const scene = toScene(gas(2000, { areaFraction: 0.05 }))
  const displacements = new Displacements(scene, 0, scene.balls.state)
  const diffusion = new Diffusion(scene, everyBall(scene))
  measure(scene, { until: 1000, every: 2 }, (state, time) => {
    displacements.seeAll(time, state)
    diffusion.sample(time, displacements)
  })
  // D = 1.027 √(kT/πm) / 2ndg, where g = (Z − 1) / 2φ at contact. Backflow adds a little.
  const enskog = (1.027 / Math.sqrt(Math.PI) / (2 * (0.05 / (Math.PI / 4)))) * (0.1 / (henderson(0.05) - 1))
  expect(diffusion.read()[0].value).toEqual(within(0.12, enskog))
})

test('under gravity, density and pressure fall with height by the barometric law', () => {
  const plain = gas(300, { areaFraction: 0.005 })
  const { width, height } = plain.arena
  const scene = heated({ ...toScene(plain), gravity: [0, -2 / height] }, 1)
  const profile = new DensityProfile(scene, everyBall(scene), 5)
  const regions = [1, 3].map((k) => ({ from: [0, (k * height) / 5], to: [width, ((k + 1) * height) / 5] }))
  const { averages } = measure(scene, { regions, settle: 2000, until: 14_000, every: 20 }, (state) =>
    profile.sample(state)
  )
  const [{ density }] = profile.read()
  expect(density[3] / density[1]).toEqual(within(0.04, Math.exp(-0.8)))
  expect(averages.map(({ pressure }) => pressure.value)).toEqual([
    within(0.04, density[1]),
    within(0.04, density[3])
  ])
})

test('pressure comes from impacts: a ball that never reaches a region’s outline gives it none', () => {
  const scene = lettered({ balls: [ball(5, 5, 3, 0)] })
  const pressureBy = (until, region) =>
    measure(scene, { regions: [region], until, every: until }).averages[0].pressure.value
  expect(pressureBy(1, wholeArena(scene))).toBe(0)
  // One impulse of 6 kg·m/s in 2 s, on 40 m; and on an outline drawn a little short of the sides.
  expect(pressureBy(2, wholeArena(scene))).toBeCloseTo(3 / 40, 12)
  expect(pressureBy(2, { from: [0.25, 0.25], to: [9.75, 9.75] })).toBeCloseTo(3 / 38, 12)
})

test('a region is cut by the arena, and by its wall where that now is', () => {
  const scene = lettered({ balls: [], walls: [{ from: [4, 0], to: [4, 10], mass: 1 }] })
  const outline = (side) =>
    outlineOf(scene, { from: [12, 8], to: [1, 2], wall: 0, side }, Float64Array.of(2, 0, 0, 0))
  expect(outline('left')).toEqual([
    [1, 2],
    [6, 2],
    [6, 8],
    [1, 8]
  ])
  expect(outline('right')).toEqual([
    [6, 2],
    [10, 2],
    [10, 8],
    [6, 8]
  ])
})
