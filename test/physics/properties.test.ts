import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { gas, pile } from '../../bench/scenes'
import { seededRandom } from '../../src/experiment/generators/random'
import { readExperiment } from '../../src/experiment/readExperiment'
import { toScene } from '../../src/experiment/toScene'
import { takeCheckpoint } from '../../src/physics/checkpoint'
import { createSimulation } from '../../src/physics/createSimulation'
import { audit, faultsIn } from './audit'
import { bruteForce } from './bruteForce'
import { gridExperiment } from './gridExperiment'
import { randomExperiment } from './randomExperiment'
import { difference, seeds } from './sketch'

const randomScene = (seed, settings) => toScene(randomExperiment(seed, settings))

function firstRecords(scene, count, until) {
  const records = []
  createSimulation(scene).advance(until, { onCollision: (record) => records.push(record) >= count })
  return records.slice(0, count)
}

describe('any scene ends, stays finite and apart, and closes its ledger', () => {
  test.each(seeds(60))('seed %i', (seed) => {
    expect(faultsIn(audit(randomScene(seed), 4))).toEqual([])
  })

  test.each(seeds(60))('on a grid: seed %i', (seed) => {
    expect(faultsIn(audit(toScene(gridExperiment(seed)), 4))).toEqual([])
  })

  const folder = join(import.meta.dirname, 'regressions')
  test.each(readdirSync(folder))('%s', (name) => {
    const result = audit(toScene(readExperiment(readFileSync(join(folder, name), 'utf8'))), 10)
    expect(faultsIn(result)).toEqual([])
    expect(result.solverError / result.peakKinetic).toBeLessThan(0.001)
  })

  test('a pile under balls a thousand times heavier holds them up, and comes to rest', () => {
    const light = pile(100)
    const balls = light.balls.map((ball, i) => ({ ...ball, mass: i < 50 ? 1 : 1000 }))
    const result = audit(toScene({ ...light, balls }), 3)
    expect(faultsIn(result)).toEqual([])
    expect(result.solverError / result.peakKinetic).toBeLessThan(0.001)
    result.simulation.advance(1000)
    expect(result.simulation.totals().kinetic / result.peakKinetic).toBeLessThan(1e-8)
  })

  test.each(['walls', 'periodic'])('an elastic gas in %s has no solver error at all', (boundary) => {
    const result = audit(toScene(gas(300, { boundary, areaFraction: 0.5 })), 20, 0.1)
    expect(faultsIn(result)).toEqual([])
    expect(result.simulation.totals()).toMatchObject({
      solverError: 0,
      dissipated: 0,
      solverMomentumError: [0, 0]
    })
    expect(result.overlap).toBeLessThan(1e-12)
    expect(result.energy).toBeLessThan(1e-13)
  })
})

test.each(seeds(60))('the first 15 collisions agree with a brute-force engine: seed %i', (seed) => {
  const plain = {
    touching: 0,
    furnished: false,
    events: false,
    stick: false,
    track: false,
    ownRestitutions: 0
  }
  const scene = randomScene(seed, {
    ...plain,
    count: 30,
    massRatio: 10,
    restitution: 1 - (seed % 3) / 8,
    wallRestitution: 0.9
  })
  const expected = bruteForce(scene, 15)
  const records = firstRecords(scene, expected.length, 21)
  expect(expected.length).toBeGreaterThan(3)
  expect(records.map(({ balls }) => balls.map(({ index }) => index))).toEqual(
    expected.map(({ balls }) => balls)
  )
  const actual = records.map(({ time, balls }) => [time, balls.map(({ after }) => after).flat()])
  expect(
    difference(
      actual,
      expected.map(({ time, after }) => [time, after.flat()])
    )
  ).toBeLessThan(1e-8)
})

describe('a run has the same bits', () => {
  const outcome = (simulation) => [
    simulation.readBalls(),
    simulation.totals(),
    simulation.collisions,
    simulation.joined()
  ]
  const scenes = [
    ...seeds(30, 100).map((seed) => randomScene(seed)),
    toScene(gas(400)),
    toScene(pile(40)),
    toScene(pile(320))
  ]

  test.each([...scenes.entries()])('however it is sliced, watched and rewound: scene %i', (seed, scene) => {
    const whole = createSimulation(scene)
    whole.advance(3)

    const random = seededRandom(seed)
    const sliced = createSimulation(scene)
    let checkpoint = takeCheckpoint(sliced)
    for (
      let rewinds = 3;
      !sliced.advance(Math.min(3, sliced.time + random() / 10), options()) || sliced.time < 3;
    ) {
      outcome(sliced)
      if (random() < 0.05) checkpoint = takeCheckpoint(sliced)
      if (random() < 0.03 && rewinds-- > 0) checkpoint.restore()
    }
    expect(outcome(sliced)).toEqual(outcome(whole))
    checkpoint.restore()
    sliced.advance(3)
    expect(outcome(sliced)).toEqual(outcome(whole))

    function options() {
      return { budget: 10 ** (4 * random()), onCollision: random() < 0.5 ? () => random() < 0.1 : undefined }
    }
  })
})

describe('over its first ten collisions', () => {
  /** The experiment with lengths, times and masses multiplied, and with x turned round if `mirror` is −1. */
  function transform(experiment, { length = 1, time = 1, mass = 1, mirror = 1 }) {
    const vector = ([x, y], factor) => [mirror * x * factor, y * factor]
    const { arena, physics } = experiment
    const [width, height] = [arena.width * length, arena.height * length]
    return {
      ...experiment,
      arena: { ...arena, width, height, origin: [mirror < 0 ? -width : 0, 0] },
      physics: { ...physics, gravity: vector(physics.gravity, length / time ** 2) },
      balls: experiment.balls.map((ball) => ({
        ...ball,
        position: vector(ball.position, length),
        velocity: vector(ball.velocity, length / time),
        radius: ball.radius * length,
        mass: ball.mass * mass
      })),
      walls: experiment.walls.map((wall) => ({
        ...wall,
        from: vector(wall.from, length),
        to: vector(wall.to, length)
      })),
      pegs: experiment.pegs.map((peg) => ({
        ...peg,
        position: vector(peg.position, length),
        radius: peg.radius * length
      })),
      bursts: experiment.bursts.map((burst) => ({
        ...burst,
        time: burst.time * time,
        energy: burst.energy * mass * (length / time) ** 2
      }))
    }
  }

  const changes = {
    molecules: { length: 7e-10, time: 1.3e-12, mass: 4.65e-26 },
    planets: { length: 2.5e7, time: 900, mass: 6e24 },
    mirrored: { mirror: -1 }
  }
  test.each(seeds(60, 200))(
    'a scaled or mirrored scene gives the scaled or mirrored result: seed %i',
    (seed) => {
      const experiment = randomExperiment(seed)
      const tenth = firstRecords(toScene(experiment), 10, 3)[9]
      const until = tenth ? tenth.time + 1e-6 : 3
      const velocities = (change) => {
        const { length = 1, time = 1, mirror = 1 } = change
        const simulation = createSimulation(toScene(transform(experiment, change)))
        simulation.advance(until * time)
        return simulation
          .readBalls()
          .map((value, k) => (k % 4 < 2 ? 0 : (value * time * (k % 2 ? 1 : mirror)) / length))
      }
      for (const [name, change] of Object.entries(changes)) {
        expect(difference(velocities(change), velocities({})), name).toBeLessThan(1e-6)
      }
    }
  )
})

test.each(seeds(40, 300))('each record accounts for its own impulses and energy: seed %i', (seed) => {
  const scene = randomScene(seed, { massRatio: 10 })
  const { mass } = scene.balls
  const records = firstRecords(scene, 300, 3)
  records.forEach((record, k) => {
    const { balls, contacts, before, after, dissipated, released, fixedImpulse } = record
    const sum = (of) => balls.reduce((total, ball) => total + mass[ball.index] * of(ball), 0)
    const gained = sum((ball) => (Math.hypot(...ball.after) ** 2 - Math.hypot(...ball.before) ** 2) / 2)
    const pushed = [0, 1].map((axis) => sum((ball) => ball.after[axis] - ball.before[axis]))
    const onFixed = contacts.filter(({ other }) => other.kind !== 'ball')
    const given = [0, 1].map((axis) =>
      onFixed.reduce((total, { impulse, normal }) => total + impulse * normal[axis], 0)
    )
    expect(record.number).toBe(k + 1)
    expect(
      difference([gained, after.kinetic - before.kinetic], [released - dissipated, gained])
    ).toBeLessThan(1e-8)
    expect(difference([pushed, fixedImpulse], [given.map((part) => -part), given])).toBeLessThan(1e-9)
    expect(contacts.every(({ impulse }) => impulse >= 0)).toBe(true)
  })
  expect(records.length > 0 || scene.arena.boundary !== 'walls' || scene.balls.count < 8).toBe(true)
})

test('among many balls, the running totals in the records are the true ones', () => {
  const simulation = createSimulation(toScene(pile(60)))
  const { ledger, clock } = simulation.world
  const misses = []
  simulation.advance(1, {
    onCollision({ after }) {
      const { kinetic, momentum } = ledger.totals(clock.now)
      misses.push(difference([after.kinetic, after.momentum], [kinetic, momentum]))
    }
  })
  expect(misses.length).toBeGreaterThan(1000)
  expect(Math.max(...misses)).toBeLessThan(1e-9)
})
