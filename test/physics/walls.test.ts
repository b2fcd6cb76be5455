import { describe, expect, test } from 'vitest'
import { gas } from '../../bench/scenes'
import { toScene } from '../../src/experiment/toScene'
import { takeCheckpoint } from '../../src/physics/checkpoint'
import { createSimulation } from '../../src/physics/createSimulation'
import { actingExperiment } from './actingExperiment'
import { audit, faultsIn } from './audit'
import { ball, difference, lettered, run, seeds } from './sketch'

const G = 10
const falling = (physics = {}) => ({ gravity: [0, -G], ...physics })
/** Their normals point to the right, and up. */
const upright = (x, keys) => ({ from: [x, 10], to: [x, 0], ...keys })
const level = (y, keys) => ({ from: [0, y], to: [10, y], ...keys })
const wallsOf = ({ simulation }) => [...simulation.readWalls()]

describe('impacts', () => {
  test('the end of a moving wall hits as a point, at the exact time', () => {
    const walls = [{ from: [1, 0], to: [1, 4.7], motion: { velocity: [2, 0] } }]
    const { records, balls, totals } = run(lettered({ balls: [ball(5, 5)], walls }), 2)
    // The end touches when 0.4 m short of the centre. The normal is (0.8, 0.6), and the ball gains twice 1.6 m/s.
    expect(records.map(({ time }) => time)).toEqual([expect.closeTo(1.8, 12)])
    expect(difference(balls[0].slice(2), [2.56, 1.92])).toBeLessThan(1e-12)
    expect([totals.work, records[0].work]).toEqual([expect.closeTo(5.12, 12), expect.closeTo(5.12, 12)])
  })

  test('a shaken wall hits a ball that it can just reach, and costs nothing beside one that it cannot', () => {
    const scene = (x) =>
      lettered({
        balls: [ball(x, 5)],
        walls: [upright(4, { motion: { amplitude: [0.5, 0], frequency: 50 } })]
      })
    const { records } = run(scene(4.99), 0.01)
    expect(records[0].time).toBeCloseTo(Math.asin(0.98) / (100 * Math.PI), 12)
    expect(records[0].balls[0].after[0]).toBeCloseTo(100 * Math.PI * Math.sqrt(1 - 0.98 ** 2), 7)
    expect(run(scene(5.01), 1e6, 100).records).toEqual([])
  })

  test('a wall waits for its start, and stands after its stop', () => {
    const scene = lettered({
      balls: [ball(9, 5)],
      walls: [upright(1, { motion: { velocity: [2, 0], start: 1, stop: 3 } })]
    })
    expect([0.5, 2, 4].map((time) => wallsOf(run(scene, time)))).toEqual([
      [0, 0, 0, 0],
      [2, 0, 2, 0],
      [4, 0, 0, 0]
    ])
  })

  test('two balls that hit a piston at once share one impact', () => {
    const result = run(
      lettered({ balls: [ball(3.5, 2, 1, 0), ball(3.5, 8, 1, 0)], walls: [upright(5, { mass: 6 })] }),
      2
    )
    // As a body of 2 kg on one of 6 kg.
    expect(result.records).toHaveLength(1)
    expect(
      difference(result.balls, [
        [4, 2, -0.5, 0],
        [4, 8, -0.5, 0]
      ])
    ).toBeLessThan(1e-12)
    expect(difference(wallsOf(result), [0.5, 0, 0.5, 0])).toBeLessThan(1e-12)
    expect(result.records[0].contacts[0].wallVelocity.after[0]).toBeCloseTo(0.5, 12)
    expect(result.records[0].work).toBeCloseTo(-0.75, 12)
  })

  test('a piston passes a hit on to a ball that touches its other side, and finds one far off', () => {
    const balls = [ball(0.5, 2, 1, 0), ball(2.5, 8), ball(8, 5)]
    const first = run(lettered({ balls: balls.slice(0, 2), walls: [upright(2, { mass: 1 })] }), 2)
    expect(
      difference(first.balls, [
        [1.5, 2, 0, 0],
        [3.5, 8, 1, 0]
      ])
    ).toBeLessThan(1e-12)
    const second = run(lettered({ balls: [balls[0], balls[2]], walls: [upright(2, { mass: 1 })] }), 7)
    expect(second.records.map(({ time }) => time)).toEqual([expect.closeTo(1, 12), expect.closeTo(6.5, 12)])
  })

  test('a ball between a side and a piston 10,000 times heavier makes 314 collisions', () => {
    const scene = lettered({
      arena: { width: 1e4 },
      balls: [ball(2, 5)],
      walls: [upright(4, { mass: 1e4, speed: -1 })]
    })
    expect(run(scene, 1000).simulation.collisions.fixed).toBe(314)
  })

  test('a side stops a piston dead, and its load takes it away again', () => {
    const scene = lettered({ balls: [ball(0.5, 5)], walls: [upright(8.5, { mass: 1, speed: 2, force: -1 })] })
    // It reaches the side at t = 1, at 1 m/s.
    expect(difference(wallsOf(run(scene, 3)), [-0.5, 0, -2, 0])).toBeLessThan(1e-12)
  })

  test('a wall is taken away with its images, in an arena that wraps around', () => {
    const scene = lettered({
      arena: { boundary: 'periodic' },
      balls: [ball(8.5, 5, 1, 0)],
      walls: [upright(0, { until: 2 })]
    })
    const { records, balls } = run(scene, 12)
    expect(records).toHaveLength(1)
    expect(difference(balls, [[8.5, 5, -1, 0]])).toBeLessThan(1e-12)
  })
})

describe('resting on a wall', () => {
  test('a lift raises a ball, does its weight’s work, and throws it up as it stops', () => {
    const scene = lettered({
      physics: falling({ wallRestitution: 0 }),
      balls: [ball(5, 1.5)],
      walls: [level(1, { motion: { velocity: [0, 2], start: 1, stop: 3 } })]
    })
    const { balls, totals } = run(scene, 3.1)
    expect(difference(balls, [[5, 5.65, 0, 1]])).toBeLessThan(1e-12)
    expect(difference([totals.work, totals.dissipated, totals.solverError], [4 + G * 4, 2, 0])).toBeLessThan(
      1e-12
    )
  })

  test('a belt drags a block up to its own speed, and does twice the work that the block gains', () => {
    const scene = lettered({
      physics: falling({ friction: 0.2, wallFriction: 0.2 }),
      balls: [ball(8, 1.5)],
      walls: [level(1, { motion: { velocity: [1, 0] } })]
    })
    const { balls, totals } = run(scene, 1)
    expect(difference(balls, [[8.75, 1.5, 1, 0]])).toBeLessThan(1e-12)
    expect(difference([totals.work, totals.friction], [1, 0.5])).toBeLessThan(1e-12)
  })

  const RATE = 2 * Math.PI
  const plate = (amplitude, physics) =>
    lettered({
      physics: falling(physics),
      balls: [ball(5, 1.5)],
      walls: [level(1, { motion: { amplitude, frequency: 1, phase: -90 } })]
    })

  test.each([0, 1])('a ball rides a plate that shakes at under g, at restitution %i', (wallRestitution) => {
    const amplitude = (0.9 * G) / RATE ** 2
    const { balls, records, totals } = run(plate([0, amplitude], { wallRestitution }), 10.25)
    expect(records).toEqual([])
    expect(balls[0][1]).toBeCloseTo(1.5 + amplitude, 6)
    expect(totals.work / (G * amplitude + (amplitude * RATE) ** 2 / 2)).toBeCloseTo(1, 3)
  })

  test('it leaves one that shakes at 2g as that slows at g', () => {
    const amplitude = (2 * G) / RATE ** 2
    // That is a third of the way through the cycle.
    const [height, speed, flight] = [1.5 * amplitude, amplitude * RATE * Math.sqrt(0.75), 0.6 - 1 / 3]
    const { balls } = run(plate([0, amplitude], { wallRestitution: 0 }), 0.6)
    expect(
      difference(balls, [[5, 1.5 + height + speed * flight - (G * flight ** 2) / 2, 0, speed - G * flight]])
    ).toBeLessThan(1e-3)
  })

  test('a solid ball on a plate that shakes sideways rolls, and goes 2/7 as far', () => {
    const { balls } = run(plate([0.07, 0], { spin: true, friction: 0.5, wallFriction: 0.5 }), 3.5)
    expect(balls[0][0]).toBeCloseTo(5.04, 5)
  })

  test('a light piston that has stopped bouncing on a heavy ball pushes it along', () => {
    const scene = lettered({
      physics: { wallRestitution: 0.5 },
      balls: [ball(3, 5, 0, 0, { mass: 1000 })],
      walls: [upright(2, { mass: 0.1, force: 50 })]
    })
    const result = run(scene, 2)
    const [[x, , vx]] = result.balls
    // The two share the load's impulse of 100 N s.
    expect(vx).toBeCloseTo(100 / 1000.1, 6)
    expect(x - 0.5).toBeCloseTo(2 + wallsOf(result)[0], 3)
  })

  test('a piston with no gravity pushes a row as one body, and then rests on it', () => {
    const scene = lettered({
      physics: { restitution: 0, wallRestitution: 0 },
      balls: [ball(2.5, 5), ball(3.5, 5)],
      walls: [upright(2, { mass: 2, force: 8 })]
    })
    const { balls, totals } = run(scene, 2)
    expect(
      difference(balls, [
        [6.5, 5, 4, 0],
        [7.5, 5, 4, 0]
      ])
    ).toBeLessThan(1e-9)
    expect(totals.work).toBeCloseTo(16, 8)
    const { simulation } = run(scene, 1e6, 1e5)
    expect(difference(simulation.readWalls(), [6, 0, 0, 0])).toBeLessThan(1e-3)
    expect(simulation.forcesOn(1).map(({ force }) => force)).toEqual([
      expect.closeTo(8, 6),
      expect.closeTo(8, 6)
    ])
  })

  test('a ball falls when its shelf is taken away', () => {
    const scene = lettered({ physics: falling(), balls: [ball(5, 8.5)], walls: [level(8, { until: 2 })] })
    expect(difference(run(scene, 3).balls, [[5, 3.5, 0, -G]])).toBeLessThan(1e-12)
  })

  test('what a soft contact holds is lost with its wall', () => {
    const scene = lettered({
      physics: { stiffness: 100 },
      balls: [ball(5, 9, 0, -1)],
      walls: [level(8, { until: 0.6 })]
    })
    const { kinetic, dissipated } = run(scene, 1).totals
    // It goes 1 rad into the contact.
    expect(difference([kinetic, dissipated], [Math.cos(1) ** 2 / 2, Math.sin(1) ** 2 / 2])).toBeLessThan(1e-6)
  })

  test('a warm floor throws off a ball that lies on it', () => {
    const { records, totals } = run(
      lettered({ arena: { temperature: 4 }, physics: falling(), balls: [ball(5, 0.5)] }),
      1e-3
    )
    expect(records).toMatchObject([
      { time: 0, heat: expect.closeTo(totals.heat, 12), contacts: [{ thermal: true }] }
    ])
    expect(totals.kinetic + totals.potential).toBeCloseTo(5 + totals.heat, 12)
    expect(
      difference(
        records[0].fixedImpulse,
        records[0].balls[0].after.map((part) => -part)
      )
    ).toBeLessThan(1e-12)
  })
})

/** Grains that fall from half filling a box of side L. The walls are made for that L. */
function grains(count, walls, physics = {}) {
  const loose = gas(count, { areaFraction: 0.5 })
  const all = { ...loose.physics, ...falling({ restitution: 0.5, wallRestitution: 0.5, ...physics }) }
  return toScene({ ...loose, physics: all, walls: walls(loose.arena.width) })
}
const ROUGH = { friction: 0.3, wallFriction: 0.3, spin: true }
const lid = (keys) => (L) => [{ from: [L, L], to: [0, L], ...keys(L) }]
/** Those of a large heap are in the model's page. */
const faultsOfHeap = (result) =>
  faultsIn({ ...result, overlap: result.overlap / (result.simulation.scene.balls.count > 300 ? 10 : 1) })

describe.each([40, 320])('a heap of %i', (count) => {
  test('is shaken on a rough floor, which keeps it lively', () => {
    const floor = (L) => [
      { from: [0, 0], to: [L, 0], motion: { amplitude: [0, 0.15], frequency: 2, phase: -90 } }
    ]
    const result = audit(grains(count, floor, ROUGH), 2, 0.05)
    expect(faultsOfHeap(result)).toEqual([])
    expect(result.simulation.ended).toBeUndefined()
    expect(result.simulation.totals().kinetic / count).toBeGreaterThan(0.1)
  })

  test('holds up a loaded piston, and falls asleep under it', () => {
    const { simulation, ...result } = audit(
      grains(
        count,
        lid(() => ({ mass: 20, force: 400 }))
      ),
      12,
      0.1
    )
    expect(faultsOfHeap({ simulation, ...result })).toEqual([])
    expect(simulation.advance(1e4, { budget: 1e6 })).toBe(true)
    const onLid = seeds(count, 0).flatMap((index) =>
      simulation.forcesOn(index).filter(({ other }) => other.kind === 'wall')
    )
    expect(onLid.reduce((sum, { force }) => sum + force, 0) / 400).toBeCloseTo(1, 1)
  })

  test.each([
    ['smooth', {}],
    ['rough', ROUGH]
  ])('of %s balls is crushed by a ram, once they are packed', (_, physics) => {
    const result = audit(
      grains(
        count,
        lid((L) => ({ motion: { velocity: [0, -L / 5] } })),
        physics
      ),
      3,
      0.05
    )
    expect(faultsOfHeap(result)).toEqual([])
    const { cause, time } = result.simulation.ended
    expect(cause).toBe('crushed')
    // From the loosest packing of rough discs in a small box, to the densest of all.
    expect(0.5 / (1 - time / 5)).toSatisfy((fraction) => fraction > 0.7 && fraction < 0.907)
  })
})

describe('crushing', () => {
  const ram = (restitution, stop) =>
    lettered({
      physics: { wallRestitution: restitution },
      balls: [ball(5, 5)],
      walls: [upright(1, { motion: { velocity: [1, 0], stop } })]
    })

  test.each([0, 0.5, 1])('ends the run as the room runs out, at restitution %d', (restitution) => {
    const { simulation } = run(ram(restitution), 20)
    expect(simulation.ended).toEqual({ time: expect.closeTo(8, 2), cause: 'crushed' })
    expect(simulation.time).toBe(simulation.ended.time)
    expect(simulation.readBalls()[0]).toBeCloseTo(9.5, 2)
  })

  test.each([
    [0, 8],
    [1, 7.99]
  ])('is not reported of a wall that stops in time, at restitution %d', (restitution, stop) => {
    expect(run(ram(restitution, stop), 8.001).simulation.ended).toBeUndefined()
  })

  test('is foreseen in an elastic gas, once it is packed', () => {
    const elastic = { restitution: 1, wallRestitution: 1, gravity: [0, 0] }
    const simulation = createSimulation(
      grains(
        20,
        lid((L) => ({ motion: { velocity: [0, -L / 5] } })),
        elastic
      )
    )
    expect(simulation.advance(5, { budget: 1e7 })).toBe(true)
    expect(simulation.ended.cause).toBe('crushed')
    expect(0.5 / (1 - simulation.time / 5)).toSatisfy((fraction) => fraction > 0.7 && fraction < 0.907)
  })

  test('is not reported of a tight box that moves as one', () => {
    const motion = { velocity: [1, 0], start: 1, stop: 3 }
    const scene = lettered({
      physics: { wallRestitution: 0 },
      balls: [ball(2.5, 5)],
      walls: [upright(2, { motion }), upright(3, { motion })]
    })
    expect(difference(run(scene, 4).balls, [[4.5, 5, 0, 0]])).toBeLessThan(1e-12)
  })
})

test('seeking gives the same bits with thermal walls and a piston, and another seed gives others', () => {
  const plain = gas(100)
  const { width } = plain.arena
  const walls = [{ from: [width, 0], to: [width, width], mass: 5, force: 10, until: 25 }]
  const scene = { ...toScene({ ...plain, walls }), arena: { ...toScene(plain).arena, temperature: 2 } }
  const stateOf = (simulation) => [simulation.readBalls(), simulation.readWalls(), simulation.totals()]
  const straight = createSimulation(scene)
  straight.advance(30)

  const sought = createSimulation(scene)
  sought.advance(7.3)
  const checkpoint = takeCheckpoint(sought)
  sought.advance(28)
  checkpoint.restore()
  for (const time of seeds(23, 8))
    while (!sought.advance(time, { budget: 50, onCollision: () => {} })) stateOf(sought)
  expect(stateOf(sought)).toEqual(stateOf(straight))
  expect(run({ ...scene, seed: 2 }, 30).totals.heat).not.toBe(straight.totals().heat)
})

test.each([...seeds(8, 8), 22, 234, 354, 2564])(
  'no ball crosses a wall that acts, and the ledger closes: seed %i',
  (seed) => {
    expect(faultsIn(audit(toScene(actingExperiment(seed)), 4, 0.02))).toEqual([])
  }
)
