import { describe, expect, test } from 'vitest'
import { createSimulation } from '../../src/physics/createSimulation'
import { ball, difference, run, seeds, sketch } from './sketch'

const gravity = [0, -10]
const open = { boundary: 'open' }

describe('contacts at one instant', () => {
  const rack = seeds(5, 0).flatMap((row) =>
    seeds(row + 1, 0).map((k) => ball((row * Math.sqrt(3)) / 2, k - row / 2))
  )

  test.each([1, 0.95, 0.5, 0])(
    'a touching rack, hit dead centre at e = %f, stays symmetric',
    (restitution) => {
      const { balls } = run(
        sketch({ arena: open, physics: { restitution }, balls: [...rack, ball(-3, 0, 5, 0)] }),
        2
      )
      const twins = rack.map(({ position: [x, y] }) =>
        rack.findIndex(({ position }) => position[0] === x && position[1] === -y)
      )
      const mirrored = [...twins, 15].map((twin) => balls[twin].map((value, k) => (k % 2 ? -value : value)))
      expect(difference(balls, mirrored)).toBeLessThan(restitution > 0.9 ? 1e-12 : 1e-6)
      expect(Math.abs(balls[14][3])).toBeGreaterThan(0.1)
    }
  )

  test('two in, two out; and a row of 2,000 passes a pulse on whole', () => {
    const row = (count) => seeds(count, 0).map((k) => ball(k, 0))
    const { balls } = run(sketch({ arena: open, balls: [ball(-3, 0, 1), ball(-2, 0, 1), ...row(3)] }), 2)
    expect(balls.map(([, , vx]) => vx)).toEqual([0, 0, 0, 1, 1])
    const long = run(sketch({ arena: open, balls: [ball(-2, 0, 1), ...row(2000)] }), 2)
    expect(long.balls.filter(([, , vx]) => vx !== 0)).toEqual([[2000, 0, 1, 0]])
  })

  test('31,415 elastic collisions in one instant are not taken for a jam', () => {
    const { simulation } = run(sketch({ balls: [ball(0.5, 5), ball(1.5, 5, -1, 0, { mass: 1e8 })] }), 0)
    expect(simulation.collisions).toEqual({ balls: 15708, fixed: 15707 })
    expect(simulation.jam).toBeUndefined()
  })

  test('a wedged row jams: it is named, loses its motion along the row, and keeps the rest', () => {
    const scene = sketch({
      arena: { width: 3 },
      balls: [ball(0.5, 2, 1, 2), ball(1.5, 2, 0, 2), ball(2.5, 2, 0, 2)]
    })
    const { simulation, balls, totals, records } = run(scene, 1)
    expect(simulation.jam).toEqual({ time: 0, balls: [0, 1, 2] })
    expect(records.at(-1).kind).toBe('jam')
    expect(
      difference(
        balls,
        [0.5, 1.5, 2.5].map((x) => [x, 4, 0, 2])
      )
    ).toBeLessThan(1e-12)
    expect(totals.dissipated).toBeCloseTo(0.5, 12)
  })

  test('a row with almost no slack stops at its budget, and goes on from there', () => {
    const simulation = createSimulation(
      sketch({ arena: { width: 2 + 1e-7 }, balls: [ball(0.5, 2, 1), ball(1.5 + 5e-8, 2)] })
    )
    expect(simulation.advance(1, { budget: 1000 })).toBe(false)
    const { time } = simulation
    expect(simulation.advance(1, { budget: 1000 })).toBe(false)
    expect(simulation.time).toBeGreaterThan(time)
    expect(simulation.totals().kinetic).toBeCloseTo(0.5, 12)
  })
})

describe('lasting contact', () => {
  test('balls at rest, stacked or gliding on the floor, cost nothing', () => {
    const balls = [ball(5, 0.5), ball(5, 1.5, 0, 0, { mass: 1000 }), ball(8, 0.5, 1e-3)]
    const result = run(sketch({ arena: { width: 1e7 }, physics: { gravity }, balls }), 1e9, 2e4)
    expect(
      difference(result.balls, [
        [5, 0.5, 0, 0],
        [5, 1.5, 0, 0],
        [1e6 + 8, 0.5, 1e-3, 0]
      ])
    ).toBeLessThan(1e-9)
  })

  test('a column of a hundred balls settles, and then costs nothing', () => {
    const physics = { track: true, restitution: 0.5, gravity: [-3, 0] }
    const scene = sketch({
      arena: { width: 200 },
      physics,
      balls: seeds(100, 0).map((k) => ball(1 + 2 * k, 5))
    })
    const { balls, totals } = run(scene, 1e6)
    expect(totals.kinetic).toBe(0)
    expect(balls[99][0]).toBeCloseTo(99.5, 1)
  })

  // Each such collision averages two speeds, so none ends up ahead of the ball behind it: all share P/M.
  test.each([
    ['in space', [0, 0]],
    ['on a floor', gravity]
  ])('a long row that collapses %s moves on as one', (_, gravity) => {
    const row = seeds(39, 0).map((k) => ball(3 + 1.001 * k, 0.5))
    const physics = { gravity, restitution: 0, wallRestitution: 0 }
    const { balls } = run(sketch({ arena: { width: 100 }, physics, balls: [ball(1, 0.5, 4), ...row] }), 20)
    const speeds = balls.map(([, , vx]) => vx)
    expect(difference(speeds, Array(40).fill(0.1))).toBeLessThan(1e-9)
  })

  test('a fast ball leaves the end of a table on the textbook parabola', () => {
    const scene = sketch({
      physics: { gravity },
      balls: [ball(1, 8.5, 4)],
      walls: [{ from: [0, 8], to: [5, 8] }]
    })
    expect(difference(run(scene, 1.5).balls, [[7, 8.5 - 1.25, 4, -5]])).toBeLessThan(1e-9)
  })

  test('a ball slides over the joint of two walls without a bump', () => {
    const walls = [
      { from: [0, 4], to: [4.3, 4] },
      { from: [4.3, 4], to: [10, 4] }
    ]
    const { balls, records } = run(sketch({ physics: { gravity }, balls: [ball(1, 4.5, 0.7)], walls }), 10)
    expect(difference(balls, [[8, 4.5, 0.7, 0]])).toBeLessThan(1e-9)
    expect(records).toEqual([])
  })

  test('a ball that slides off a peg leaves it where cos θ = 2/3', () => {
    const scene = sketch({
      arena: open,
      physics: { gravity },
      balls: [ball(0, 2, 1e-3)],
      pegs: [{ position: [0, 0], radius: 1.5 }]
    })
    // There v² = 2gR/3, and the part along x, v cos θ, stays for good.
    const { balls, totals } = run(scene, 6)
    // The steps turn by 0.02 rad, and the error is of second order: (0.02 / 2)².
    expect(Math.abs(balls[0][2] / ((2 / 3) * Math.sqrt((2 * 10 * 2) / 3)) - 1)).toBeLessThan(1e-4)
    expect(Math.abs(totals.solverError)).toBeLessThan(1e-5)
  })

  test('slow balls on the floor still collide as the textbook says', () => {
    const scene = sketch({
      physics: { gravity, restitution: 0.5 },
      balls: [ball(3, 0.5, 1e-3), ball(6, 0.5)]
    })
    expect(
      difference(run(scene, 3000).balls, [
        [5.25, 0.5, 2.5e-4, 0],
        [6.75, 0.5, 7.5e-4, 0]
      ])
    ).toBeLessThan(1e-10)
  })

  test('an elastic ball dropped on a resting one returns to its height, time after time', () => {
    const { balls } = run(sketch({ physics: { gravity }, balls: [ball(5, 0.5), ball(5, 6.5)] }), 20)
    expect(
      difference(balls, [
        [5, 0.5, 0, 0],
        [5, 6.5, 0, 0]
      ])
    ).toBeLessThan(1e-9)
  })

  test('on a sloping track a ball comes to rest against a peg beside the line', () => {
    const physics = { gravity: [-2, -10], track: true, wallRestitution: 0.5 }
    const { balls } = run(
      sketch({ physics, balls: [ball(8, 5)], pegs: [{ position: [2, 5.6], radius: 0.5 }] }),
      100
    )
    expect(difference(balls, [[2.8, 5, 0, 0]])).toBeLessThan(1e-8)
  })
})

describe('sticking and bursts', () => {
  const physics = { stick: true }
  const named = (balls) => balls.map((one, k) => ({ ...one, name: 'ABCD'[k] }))

  test('balls that merely touch do not join', () => {
    const { simulation } = run(
      sketch({ physics: { ...physics, gravity }, balls: [ball(5, 0.5), ball(5, 1.5), ball(6, 0.5)] }),
      5
    )
    expect(simulation.joined()).toEqual([])
  })

  test('a group of any size is rigid, and keeps its momentum and angular momentum', () => {
    const start = [
      ball(0, 0.3, 2, 0, { mass: 2 }),
      ball(3, 0),
      ball(4.5, 0.5, -0.2, 0, { mass: 3 }),
      ball(9, 0.4, -1.5)
    ]
    const scene = sketch({ arena: open, physics, balls: start })
    const moments = ({ balls }) =>
      [([, , vx]) => vx, ([, , , vy]) => vy, ([x, y, vx, vy]) => x * vy - y * vx].map((of) =>
        balls.reduce((sum, one, k) => sum + start[k].mass * of(one), 0)
      )
    const distances = ({ balls }) => balls.map((a) => balls.map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])))
    const [first, joined, later] = [0, 10, 1000].map((time) => run(scene, time))
    expect(joined.simulation.joined()).toEqual([[0, 1, 2, 3]])
    expect(difference(moments(later), moments(first))).toBeLessThan(1e-9)
    expect(difference(distances(later), distances(joined))).toBeLessThan(1e-11)
    expect(later.totals.solverError).toBe(0)
  })

  test('a dumbbell that hits a peg with one end bounces as a rigid body', () => {
    // Across the line of the pair, the ball that is hit answers alone: it turns back, and the other goes on.
    const scene = sketch({
      balls: named([ball(2, 4, 1), ball(2, 6, 1)]),
      joined: [['A', 'B']],
      pegs: [{ position: [5, 4], radius: 0.5 }]
    })
    expect(
      difference(run(scene, 2).balls, [
        [4, 4, -1, 0],
        [4, 6, 1, 0]
      ])
    ).toBeLessThan(1e-12)
  })

  test('balls stick across the edge of a periodic arena', () => {
    const scene = sketch({ arena: { boundary: 'periodic' }, physics, balls: [ball(9, 5, 1), ball(0.6, 5)] })
    expect(
      difference(run(scene, 22.6).balls, [
        [0.6, 5, 0.5, 0],
        [1.6, 5, 0.5, 0]
      ])
    ).toBeLessThan(1e-12)
  })

  test('bursts at one instant act together, so a symmetric pair of them gives a symmetric result', () => {
    const bursts = ['A', 'C'].map((name) => ({ time: 1, balls: [name, 'B'], energy: 1 }))
    const { balls } = run(sketch({ balls: named([ball(4, 5), ball(5, 5), ball(6, 5)]), bursts }), 2)
    expect(
      difference(
        balls.map(([, , vx]) => vx),
        [-Math.SQRT2, 0, Math.SQRT2]
      )
    ).toBeLessThan(1e-12)
  })

  test('a burst in the middle of a stuck row throws its halves apart', () => {
    const balls = named([ball(3, 5), ball(4, 5), ball(5, 5), ball(6, 5)])
    const bursts = [{ time: 1, balls: ['B', 'C'], energy: 4 }]
    const result = run(sketch({ physics, balls, joined: [['A', 'B', 'C', 'D']], bursts }), 2)
    expect(
      difference(
        result.balls.map(([, , vx]) => vx),
        [-1, -1, 1, 1]
      )
    ).toBeLessThan(1e-12)
  })

  test('a burst frees its pair from a moving group, and adds exactly its energy', () => {
    const balls = named([ball(0, 0, 0, 1), ball(1, 0, 0, 1), ball(0, 3, 0, 1), ball(1, 3, 0, 1)])
    const bursts = [{ time: 1, balls: ['A', 'B'], energy: 4 }]
    const result = run(sketch({ arena: open, balls, joined: [['A', 'B', 'C', 'D']], bursts }), 2)
    expect(
      difference(result.balls, [
        [-2, 2, -2, 1],
        [3, 2, 2, 1],
        [0, 5, 0, 1],
        [1, 5, 0, 1]
      ])
    ).toBeLessThan(1e-12)
    expect(result.simulation.joined()).toEqual([[2, 3]])
  })
})

describe('sizes and distances', () => {
  test('no balls', () => {
    expect(run(sketch({}), 10).totals.kinetic).toBe(0)
  })

  test.each(['walls', 'open', 'periodic'])(
    'two balls find each other across a vast arena: %s',
    (boundary) => {
      const scene = sketch({
        arena: { width: 1e10, height: 1e10, boundary },
        balls: [ball(1, 5, 1), ball(4e9 + 2, 5)]
      })
      expect(
        difference(run(scene, 5e9, 1e5).balls, [
          [4e9 + 1, 5, 0, 0],
          [5e9 + 2, 5, 1, 0]
        ])
      ).toBeLessThan(1e-5)
    }
  )

  test('a ball that falls for ever is cheap', () => {
    const { balls } = run(
      sketch({ arena: open, physics: { gravity }, balls: [ball(0, 0), ball(5, 0)] }),
      1e6,
      1e5
    )
    expect(balls[0][1] / -5e12).toBeCloseTo(1, 12)
  })

  test('pebbles bounce off a ball a hundred million times wider', () => {
    const planet = ball(0, -1e6, 0, 0, { radius: 1e6, mass: 1e30 })
    const pebbles = seeds(20).map((k) => ball(0, k, 0, k === 1 ? -1 : 0, { radius: 0.01 }))
    const { balls } = run(sketch({ arena: open, balls: [planet, ...pebbles] }), 1.5)
    expect(difference(balls[1], [0, 0.52, 0, 1])).toBeLessThan(1e-8)
  })

  test('a run is as exact after a very long wait', () => {
    const balls = [ball(4, 5, 0, 0, { name: 'A' }), ball(5, 5, 0, 0, { name: 'B' })]
    const scene = sketch({ balls, bursts: [{ time: 2 ** 40, balls: ['A', 'B'], energy: 1 }] })
    expect(
      difference(run(scene, 2 ** 40 + 5).balls, [
        [2, 5, 1, 0],
        [9, 5, -1, 0]
      ])
    ).toBeLessThan(1e-9)
  })
})

describe('events at a given time', () => {
  test('the state at a typed time includes a collision at that time, wherever it happens', () => {
    for (const tenths of seeds(70, 6)) {
      for (const wait of [1, 3, 7]) {
        const balls = [
          ball(tenths / 10, 5, 1),
          ball((tenths + 10 + wait) / 10, 5),
          ball((95 - wait) / 10, 2, 1)
        ]
        expect(run(sketch({ balls }), wait / 10).simulation.collisions).toEqual({ balls: 1, fixed: 1 })
        expect(run(sketch({ balls }), wait / 10 - 1e-12).simulation.collisions).toEqual({
          balls: 0,
          fixed: 0
        })
      }
    }
  })

  test.each(seeds(9))('a collision comes before a burst at the same instant: %i tenths', (tenths) => {
    const balls = [ball((40 - tenths) / 10, 5, 1, 0, { name: 'A' }), ball(5, 5, 0, 0, { name: 'B' })]
    const bursts = [{ time: tenths / 10, balls: ['A', 'B'], energy: 1 }]
    const result = run(sketch({ physics: { restitution: 0 }, balls, bursts }), 1)
    expect(
      difference(
        result.balls.map(([, , vx]) => vx),
        [-0.5, 1.5]
      )
    ).toBeLessThan(1e-12)
  })
})

describe('long series of contacts', () => {
  test.each([360, 1000, 4000])(
    'a ball sweeps round half of a %i-gon, losing only its normal speed at each corner',
    (sides) => {
      const turn = (2 * Math.PI) / sides
      const corner = (k) => [5 + 4 * Math.sin(k * turn), 5 - 4 * Math.cos(k * turn)]
      const walls = [
        { from: [0, 1], to: [5, 1] },
        ...seeds(sides / 2, 0).map((k) => ({ from: corner(k), to: corner(k + 1) }))
      ]
      const { balls } = run(
        sketch({ arena: open, physics: { wallRestitution: 0 }, walls, balls: [ball(4, 1.5, 10)] }),
        1.5
      )
      expect(Math.hypot(balls[0][2], balls[0][3])).toBeCloseTo(
        10 * Math.cos(turn / 2) * Math.cos(turn) ** (sides / 2 - 1),
        8
      )
    }
  )

  test('a ball that slides over a row of pegs loses its normal speed at each', () => {
    const pegs = seeds(600, 0).map((k) => ({ position: [0.5 + k * 0.01, 1], radius: 0.01 }))
    const { balls, totals } = run(
      sketch({ physics: { gravity, wallRestitution: 0 }, pegs, balls: [ball(1, 1.51, 1)] }),
      3
    )
    const passed = (balls[0][0] - 1) / 0.01
    expect(totals.kinetic).toBeCloseTo(0.5 * Math.cos(0.01 / 0.51) ** (2 * passed), 2)
    expect(Math.abs(totals.solverError)).toBeLessThan(1e-3 * 0.5)
  })

  test.each([3, 40, 200])(
    'a pulse goes down a resting column of %i and back, with one loss at the floor',
    (count) => {
      const balls = [ball(5, count + 2.5), ...seeds(count, 0).map((k) => ball(5, 0.5 + k))]
      const scene = sketch({ arena: { height: 300 }, physics: { gravity, wallRestitution: 0.9 }, balls })
      expect(run(scene, Math.sqrt(0.4) + 1e-6).balls[0][3]).toBeCloseTo(0.9 * Math.sqrt(40), 3)
    }
  )

  test.each([1e-15, 1e-12, 1e-8])('a wedged row that is crooked by %f still jams', (offset) => {
    const { simulation } = run(
      sketch({ arena: { width: 2 }, balls: [ball(0.5, 5, 1), ball(1.5, 5 + offset)] }),
      1,
      1e5
    )
    expect(simulation.jam).toEqual({ time: 0, balls: [0, 1] })
  })

  test('a ball dropped between two that fill the floor bounces on', () => {
    const scene = sketch({
      arena: { width: 2 },
      physics: { gravity },
      balls: [ball(0.5, 0.5), ball(1.5, 0.5), ball(1, 3)]
    })
    expect(run(scene, 5).balls[2][1]).toBeGreaterThan(1.36)
  })

  test('a jam leaves the rest of its instant alone', () => {
    const balls = [ball(0.5, 1, 0.1, 1), ...seeds(100, 0).map((k) => ball(0.5, 2 + k))]
    const result = run(sketch({ arena: { width: 1, height: 200 }, balls }), 1)
    expect(difference([result.balls[100], result.totals.dissipated], [0.5, 102, 0, 1, 0.005])).toBeLessThan(
      1e-12
    )
  })
})
