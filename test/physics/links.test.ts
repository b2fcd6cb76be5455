import { describe, expect, test } from 'vitest'
import { takeCheckpoint } from '../../src/physics/checkpoint'
import { createSimulation } from '../../src/physics/createSimulation'
import { toScene } from '../../src/experiment/toScene'
import { audit, faultsIn } from './audit'
import { linkedExperiment } from './linkedExperiment'
import { ball, difference, lettered, run, seeds } from './sketch'

const G = 10
const FALLING = { gravity: [0, -G] }
const bob = (x, y, vx = 0, vy = 0, rest = {}) => ball(x, y, vx, vy, { radius: 0.1, ...rest })
const rod = (from, to) => ({ kind: 'rod', from, to })
const string = (from, to, rest = {}) => ({ kind: 'string', from, to, ...rest })
const spring = (from, to, stiffness, rest = {}) => ({ kind: 'spring', from, to, stiffness, ...rest })
const energy = ({ kinetic, potential, elastic }) => kinetic + potential + elastic
const tensions = ({ simulation }) => simulation.readLinks().map(({ tension }) => tension)

/** Of a pendulum of 1 m, by the arithmetic-geometric mean. */
function period(angle) {
  let [a, b] = [1, Math.cos(angle / 2)]
  for (let k = 0; k < 8; k++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)]
  return (2 * Math.PI) / Math.sqrt(G) / a
}

describe('swinging', () => {
  test.each(['rod', 'string'])(
    'a pendulum on a %s keeps its energy and its time for 1,000 periods',
    (kind) => {
      const start = [5 + Math.sin(1), 5 - Math.cos(1)]
      const scene = lettered({
        physics: FALLING,
        balls: [bob(...start)],
        links: [{ kind, from: [5, 5], to: 'A' }]
      })
      const { balls, totals, records } = run(scene, 1000 * period(1))
      const swing = G * (1 - Math.cos(1))
      expect(Math.abs(energy(totals) - G * start[1]) / swing).toBeLessThan(1e-8)
      expect(difference(balls, [...start, 0, 0])).toBeLessThan(1e-5)
      expect([records.length, totals.dissipated]).toEqual([0, 0])
    }
  )

  test('a spring does too', () => {
    const scene = lettered({ balls: [bob(6.5, 5)], links: [spring([5, 5], 'A', 25, { length: 1 })] })
    const { balls, totals } = run(scene, (1000 * 2 * Math.PI) / 5)
    expect(Math.abs(energy(totals) / 3.125 - 1)).toBeLessThan(1e-8)
    expect(difference(balls, [6.5, 5, 0, 0])).toBeLessThan(1e-7)
  })

  test('let go from the level, a string pulls with 3mg sin θ, and its point takes the momentum', () => {
    const scene = lettered({ physics: FALLING, balls: [bob(6, 5)], links: [string([5, 5], 'A')] })
    for (const time of [0.1, 0.4, period(Math.PI / 2) / 4, 3]) {
      const result = run(scene, time)
      const [[, y, vx, vy]] = result.balls
      expect(difference(tensions(result), [3 * G * (5 - y)])).toBeLessThan(1e-7)
      expect(difference(result.totals.fixedMomentum, [-vx, -G * time - vy])).toBeLessThan(1e-9)
    }
  })

  test('a ball passes through the fixed end of its spring', () => {
    const scene = lettered({ balls: [bob(6, 5, -2)], links: [spring([5, 5], 'A', 1)] })
    // It reaches the point at sin t = ½, and the far side is the mirror image.
    expect(difference(run(scene, Math.PI / 3).balls, [4, 5, -2, 0])).toBeLessThan(1e-9)
  })

  test('a damped spring comes to rest, and then costs nothing', () => {
    const scene = lettered({
      physics: FALLING,
      balls: [bob(5, 4)],
      links: [spring([5, 5], 'A', 25, { damping: 2 })]
    })
    const { balls, totals } = run(scene, 1e6, 1e5)
    expect(difference(balls, [5, 3.6, 0, 0])).toBeLessThan(1e-7)
    expect(difference([totals.elastic, totals.dissipated], [2, 2])).toBeLessThan(1e-6)
  })
})

describe('impacts', () => {
  test('a rod takes a starting velocity along it', () => {
    const { balls, totals, records } = run(
      lettered({ balls: [bob(6, 5, 3, 4)], links: [rod([5, 5], 'A')] }),
      0
    )
    expect(
      difference([balls, totals.dissipated, totals.fixedMomentum], [6, 5, 0, 4, 4.5, 3, 0])
    ).toBeLessThan(1e-14)
    expect(records).toMatchObject([
      { kind: 'jerk', contacts: [], links: [{ index: 0, impulse: 3 }], fixedImpulse: [3, 0] }
    ])
  })

  test('a string snaps at its exact time, with its restitution', () => {
    const scene = lettered({
      balls: [bob(5.5, 5, 2)],
      links: [string([5, 5], 'A', { length: 1, restitution: 0.5 })]
    })
    const { records, balls, simulation } = run(scene, 0.75)
    expect(difference([records.map(({ time }) => time), balls], [0.25, 5.5, 5, -1, 0])).toBeLessThan(1e-13)
    expect(simulation.collisions).toEqual({ balls: 0, fixed: 0 })
  })

  test.each([
    ['rod', 1, -1],
    ['rod', -1, 1],
    ['string', 1, -1],
    ['string', -1, 0]
  ])('a bob on a %s, hit along it from side %i, sends the striker off at %i', (kind, side, speed) => {
    const balls = [bob(5, 4), bob(5, 4 + 0.5 * side, 0, -side)]
    const result = run(lettered({ balls, links: [{ kind, from: [5, 5], to: 'A' }] }), 0.35)
    expect(result.balls[1][3]).toBeCloseTo(-speed, 13)
  })

  test('a swinging bob meets a wall at the exact time', () => {
    const walls = [{ from: [4.9, 3], to: [4.9, 4.5] }]
    const scene = lettered({ physics: FALLING, walls, balls: [bob(6, 5)], links: [rod([5, 5], 'A')] })
    const times = run(scene, 2).records.map(({ time }) => time / period(Math.PI / 2))
    expect(difference(times, [0.25, 0.75])).toBeLessThan(1e-11)
  })

  test('a bullet sticks in a bob, which rises as the textbook says', () => {
    const balls = [bob(4.89, 4, 300, 0, { radius: 0.01, mass: 0.01 }), bob(5, 4, 0, 0, { mass: 1.99 })]
    const simulation = createSimulation(
      lettered({ physics: { ...FALLING, stick: true }, balls, links: [string([5, 5], 'B')] })
    )
    let highest = 0
    for (let time = 0; time < 1; time += 0.001) {
      simulation.advance(time)
      const state = simulation.readBalls()
      highest = Math.max(highest, (0.01 * state[1] + 1.99 * state[5]) / 2 - 4)
    }
    expect(highest / (1.5 ** 2 / 2 / G)).toBeCloseTo(1, 2)
  })

  test('friction in an impact feels the rod', () => {
    // The rod holds A along y, so only the striker's own mass resists the slip, and that stops dead.
    const balls = [bob(5, 4), bob(4.8, 4, 2, 0.1)]
    const result = run(lettered({ physics: { friction: 1 }, balls, links: [rod([5, 5], 'A')] }), 0)
    expect(difference(result.balls, [5, 4, 2, 0, 4.8, 4, 0, 0])).toBeLessThan(1e-12)
    expect(difference(result.totals.fixedMomentum, [0, 0.1])).toBeLessThan(1e-12)
  })

  test('a burst pushes two pendulums apart', () => {
    const links = [string([5, 5], 'A'), string([5.2, 5], 'B')]
    const bursts = [{ time: 1, balls: ['A', 'B'], energy: 1 }]
    const { balls } = run(lettered({ physics: FALLING, balls: [bob(5, 4), bob(5.2, 4)], links, bursts }), 1)
    expect(difference(balls, [5, 4, -1, 0, 5.2, 4, 1, 0])).toBeLessThan(1e-12)
  })
})

describe('with lasting contact', () => {
  const onFloor = (physics) => ({
    physics: { ...FALLING, ...physics },
    balls: [bob(6, 0.1)],
    links: [spring([2, 0.1], 'A', 4, { length: 3 })]
  })

  test('a block on a spring loses 2μmg/k each half swing, and sticks', () => {
    // From 1 m: to −0.7, 0.4 and −0.1, where the spring's 0.4 N is within friction's 0.6 N.
    const scene = lettered(onFloor({ wallFriction: 0.06 }))
    expect(difference(run(scene, Math.PI).balls, [5.4, 0.1, 0, 0])).toBeLessThan(1e-8)
    const { balls, totals, simulation } = run(scene, 100)
    expect(difference([balls, totals.friction], [4.9, 0.1, 0, 0, 1.98])).toBeLessThan(1e-8)
    const [{ force, friction }] = simulation.forcesOn(0)
    expect(difference([force, Math.abs(friction)], [G, 0.4])).toBeLessThan(1e-7)
  })

  test('a ball that rolls on a spring has the mass (1 + k)m', () => {
    const { balls, totals } = run(lettered(onFloor({ wallFriction: 1, spin: true })), 7)
    expect(balls[0][0]).toBeCloseTo(5 + Math.cos(7 * Math.sqrt(4 / 1.4)), 9)
    expect(totals.dissipated).toBe(0)
  })

  test('carts on a track swing about their centre of mass', () => {
    const keys = {
      physics: { track: true },
      balls: [bob(3, 5, 1), bob(5, 5, -1)],
      links: [spring('A', 'B', 2)]
    }
    expect(run(lettered(keys), 5).balls[0][0]).toBeCloseTo(3 + Math.sin(10) / 2, 10)
  })

  test('a puck on a string goes round a rough table for v²/2μg', () => {
    const scene = lettered({
      table: { gravity: G, friction: 0.1 },
      balls: [bob(6, 5, 0, 3)],
      links: [string([5, 5], 'A')]
    })
    const { balls, totals } = run(scene, 10)
    expect(
      difference([balls, totals.friction], [5 + Math.cos(4.5), 5 + Math.sin(4.5), 0, 0, 4.5])
    ).toBeLessThan(1e-8)
  })

  test('a ladder of one rod leaves a smooth wall at two thirds of its height', () => {
    const balls = [bob(0.1, 0.1 + 2 * Math.cos(0.3)), bob(0.1 + 2 * Math.sin(0.3), 0.1)]
    const simulation = createSimulation(lettered({ physics: FALLING, balls, links: [rod('A', 'B')] }))
    for (let time = 0; time === 0 || simulation.forcesOn(0).length > 0; time += 1e-4) simulation.advance(time)
    expect((simulation.readBalls()[1] - 0.1) / (2 * Math.cos(0.3))).toBeCloseTo(2 / 3, 3)
  })

  test('a pocket takes a ball with what its spring held, and the other goes on', () => {
    const pockets = [{ position: [7, 5], radius: 0.5 }]
    const scene = lettered({ pockets, balls: [bob(4, 5), bob(6, 5, 4)], links: [spring('A', 'B', 2)] })
    const { totals, simulation } = run(scene, 1)
    expect(simulation.pocketed()).toHaveLength(1)
    expect(
      difference([totals.elastic, totals.kinetic + totals.removed, tensions({ simulation })], [0, 8, 0])
    ).toBeLessThan(1e-11)
  })

  test('a wrecking ball knocks down a heap', () => {
    const stack = seeds(7, 0).flatMap((row) =>
      seeds(7 - row, 0).map((k) => bob(4.5 + 0.2 * k + 0.1 * row, 0.1 + 0.2 * row * Math.sin(Math.PI / 3)))
    )
    const scene = lettered({
      physics: { ...FALLING, restitution: 0.2, wallRestitution: 0.2, friction: 0.5, wallFriction: 0.5 },
      balls: [bob(2.5, 2.5, 0, 0, { radius: 0.2, mass: 30 }), ...stack],
      links: [rod([4.5, 2.5], 'A')]
    })
    const result = audit(scene, 1.2)
    expect(faultsIn(result)).toEqual([])
    // The top ball has come off.
    expect(result.simulation.readBalls().at(-4)).toBeGreaterThan(5.3)
  })
})

describe('loops', () => {
  const corners = [bob(4, 4, 1, -1), bob(6, 4, 1, 1), bob(6, 6, -1, 1), bob(4, 6, -1, -1)]
  const sides = [rod('A', 'B'), rod('B', 'C'), rod('C', 'D'), rod('D', 'A')]

  test('a square with both diagonals turns as one body', () => {
    const { balls } = run(
      lettered({ balls: corners, links: [...sides, rod('A', 'C'), rod('B', 'D')] }),
      20.5 * Math.PI
    )
    expect(difference(balls[0], [6, 4, 1, 1])).toBeLessThan(1e-8)
  })

  test('a parallelogram swings as one pendulum', () => {
    const links = [rod([3, 5], 'A'), rod([5, 5], 'B'), rod('A', 'B')]
    const balls = [3, 5].map((x) => bob(x + Math.sin(1), 5 - Math.cos(1)))
    const result = run(lettered({ physics: FALLING, balls, links }), 2.5 * period(1))
    expect(difference(result.balls[0], [3 - Math.sin(1), 5 - Math.cos(1), 0, 0])).toBeLessThan(1e-8)
  })

  test('a parallelogram goes round and round, through lying flat', () => {
    const links = [rod([3, 5], 'A'), rod([5.5, 5], 'B'), rod('A', 'B')]
    const { balls } = run(lettered({ balls: [bob(3, 6, 2), bob(5.5, 6, 2)], links }), 10)
    expect(difference(balls[0].slice(0, 2), [3 + Math.sin(20), 5 + Math.cos(20)])).toBeLessThan(1e-3)
  })

  test.each(['rod', 'string'])('a ball between two %ss in a straight line hangs there', (kind) => {
    const links = [4, 6].map((x) => ({ kind, from: [x, 5], to: 'A' }))
    const { balls } = run(lettered({ physics: FALLING, balls: [bob(5, 5)], links }), 10, 1e5)
    expect(difference(balls, [5, 5, 0, 0])).toBeLessThan(1e-3)
  })

  test('a hanging chain of strings carries the weight below each', () => {
    const balls = seeds(20).map((k) => bob(5, 9 - 0.3 * k, 0, 0, { name: `B${k}` }))
    const links = seeds(20).map((k) => string(k === 1 ? [5, 9] : `B${k - 1}`, `B${k}`))
    const result = run(lettered({ physics: FALLING, balls, links }), 1000, 1e5)
    expect(
      difference(
        tensions(result),
        seeds(20).map((k) => G * (21 - k))
      )
    ).toBeLessThan(1e-9)
  })
})

test('an absurd spring ends the run at its start, and the stiffness named does not', () => {
  const withSpring = (stiffness) =>
    lettered({ physics: FALLING, balls: [bob(5, 4)], links: [spring([5, 5], 'A', stiffness)] })
  const { ended } = run(withSpring(1e15), 1).simulation
  expect(ended).toMatchObject({ time: 0, cause: 'springTooStiff' })
  expect(run(withSpring(ended.stiffness), 1e-4).simulation.ended).toBeUndefined()
})

test.each([1e-8, 1e5])('a scene %f times the size, at the same speeds, moves alike', (size) => {
  const scaled = (by) => {
    const balls = [
      bob(6 * by, 5 * by, 0, 0, { radius: 0.1 * by }),
      bob(6.6 * by, 5.2 * by, 0, 0, { radius: 0.1 * by })
    ]
    const links = [spring([5 * by, 5 * by], 'A', 90 / by ** 2), string('A', 'B', { length: by })]
    const scene = lettered({ arena: { width: 10 * by, height: 10 * by }, balls, links })
    scene.balls.state.set([0.5, -3], 6)
    return run(scene, 2 * by).balls.map(([x, y, vx, vy]) => [x / by, y / by, vx, vy])
  }
  expect(difference(scaled(size), scaled(1))).toBeLessThan(1e-8)
})

test('a bob swings once the wall that it leans on is taken away', () => {
  const [x, y] = [5 + Math.sin(1), 5 - Math.cos(1)]
  const walls = [{ from: [x - 0.1, 4], to: [x - 0.1, 5], until: 3 }]
  const scene = lettered({ physics: FALLING, walls, balls: [bob(x, y)], links: [string([5, 5], 'A')] })
  expect(difference(run(scene, 3 + period(1) / 2).balls, [10 - x, y, 0, 0])).toBeLessThan(1e-9)
})

test('a thermal wall keeps a bob swinging on its rod, and the ledger true', () => {
  const walls = [{ from: [4.9, 3.5], to: [4.9, 4.3], temperature: 1 }]
  const scene = lettered({ physics: FALLING, walls, balls: [bob(6, 5)], links: [rod([5, 5], 'A')] })
  const result = audit(scene, 20, 0.5)
  expect(faultsIn(result)).toEqual([])
  expect(result.simulation.collisions.fixed).toBeGreaterThan(10)
})

test('balls that no link reaches move as they would without it', () => {
  const free = [bob(1, 1, 1.3, 0.2), bob(2, 1.1, -0.7, 0.1)]
  const walls = [{ from: [0, 3], to: [10, 3] }]
  const alone = run(lettered({ balls: free, walls }), 3)
  const beside = run(lettered({ balls: [...free, bob(6, 6, 0, 2)], walls, links: [rod([5, 6], 'C')] }), 3)
  expect(difference(beside.balls.slice(0, 2), alone.balls)).toBeLessThan(1e-13)
})

test.each([1, 2, 3, 4, 5, 7, 8, 10, 11, 13, 14, 124])(
  'random scene %i keeps the ledger, and has the same bits however it is played',
  (seed) => {
    const scene = toScene(linkedExperiment(seed))
    const result = audit(scene, 0.25, 0.05)
    expect(faultsIn(result)).toEqual([])
    const simulation = createSimulation(scene)
    simulation.advance(0.1, { budget: 3000, onTouch: () => true, onCollision: () => true })
    const checkpoint = takeCheckpoint(simulation)
    simulation.advance(0.15)
    checkpoint.restore()
    simulation.advance(0.25)
    const all = (each) => [
      each.readBalls(),
      each.totals(),
      each.readLinks(),
      each.softContacts(),
      each.collisions
    ]
    expect(all(simulation)).toEqual(all(result.simulation))
  }
)
