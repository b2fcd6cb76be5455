import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addBall, resizeBall } from '../../../src/experiment/edits/balls'
import { moveObjects } from '../../../src/experiment/edits/move'
import { NOTHING, only } from '../../../src/experiment/edits/objects'
import { overlapping } from '../../../src/experiment/edits/room/makeRoom'
import { sample, worstOverlap } from './sample'

const A = { list: 'balls', index: 0 }
const drop = (experiment, to) => moveObjects(experiment, only(A), A, to)?.balls[0].position

describe('a dropped ball', () => {
  const pair = [
    [1, 1, 0.2],
    [3, 1, 0.3]
  ]

  test('stays exactly where there is room', () => {
    expect(drop(sample(pair), [1.37, 0.61])).toEqual([1.37, 0.61])
  })

  test('moves straight out of a ball, to just touching', () => {
    expect(drop(sample(pair), [2.76, 1.18])).toEqual([2.6, 1.3])
  })

  test('stops at the walls, and goes past those of an open arena', () => {
    expect(drop(sample(pair), [-5, 7])).toEqual([0.2, 1.8])
    expect(drop(sample(pair), [-5, 0.73])).toEqual([0.2, 0.73])
    expect(drop(sample(pair, { arena: { boundary: 'open' } }), [-5, 7])).toEqual([-5, 7])
  })

  test('finds the nook between two balls, and between a ball and the floor', () => {
    expect(
      drop(
        sample([
          [0.5, 1, 0.2],
          [2, 1, 0.3],
          [2.6, 1, 0.3]
        ]),
        [2.3, 1.1]
      )
    ).toEqual([2.3, 1.4])
    expect(
      drop(
        sample([
          [0.5, 1, 0.2],
          [2, 0.5, 0.3]
        ]),
        [2.1, 0]
      )
    ).toEqual([2.4, 0.2])
  })

  test('rests on a wall, or against its end', () => {
    const shelf = sample([[0.5, 1.5, 0.25]], { walls: [{ from: [1, 1], to: [2, 1] }] })
    expect(drop(shelf, [1.5, 1.1])).toEqual([1.5, 1.25])
    expect(drop(shelf, [2.04, 1.03])).toEqual([2.2, 1.15])
  })

  test('keeps to the track', () => {
    expect(drop(sample(pair, { physics: { track: true } }), [3.1, 1.7])).toEqual([3.5, 1])
  })

  test('wraps, and touches across the edge, in a periodic arena', () => {
    const periodic = sample(
      [
        [1, 1, 0.2],
        [3.9, 1, 0.3]
      ],
      { arena: { boundary: 'periodic' } }
    )
    expect(drop(periodic, [4.1, 1])).toEqual([0.4, 1])
  })

  test('has no free place nearer than the one it takes', () => {
    const within = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100)
    const circle = fc.tuple(within(0, 4), within(0, 2), within(0.1, 0.5))
    fc.assert(
      fc.property(fc.array(circle, { maxLength: 8 }), circle, (circles, [x, y, radius]) => {
        const pegs = circles.map(([x, y, radius]) => ({ position: [x, y], radius }))
        const start = [Math.min(Math.max(x, radius), 4 - radius), Math.min(Math.max(y, radius), 2 - radius)]
        const away = ([x, y]) => Math.hypot(x - start[0], y - start[1])
        const placed = addBall(sample([], { pegs }), [x, y], radius)
        if (placed) expect(worstOverlap(placed)).toBeLessThan(1e-9)
        const taken = placed ? away(placed.balls[0].position) : Infinity
        for (let x = 0; x < 4; x += 0.05) {
          for (let y = 0; y < 2; y += 0.05) {
            if (away([x, y]) < taken - 1e-9)
              expect(worstOverlap(sample([[x, y, radius]], { pegs }))).toBeGreaterThan(0)
          }
        }
      }),
      { seed: 1, numRuns: 100 }
    )
  })

  test.each([
    [1e-10, 0],
    [1e9, 0],
    [1, 1e9]
  ])('runs when touching, at a scale of %s m, %s m out', (size, far) => {
    const arena = { width: 4 * size, height: 2 * size, origin: [far, far] }
    const scene = sample(
      pair.map(([x, y, r]) => [far + x * size, far + y * size, r * size]),
      { arena }
    )
    for (let angle = 0; angle < 6; angle += 0.1) {
      const to = [far + (3 + 0.2 * Math.cos(angle)) * size, far + (1 + 0.2 * Math.sin(angle)) * size]
      const moved = moveObjects(scene, only(A), A, to)
      const [a, b] = moved.balls.map((ball) => ball.position)
      expect(Math.hypot(a[0] - b[0], a[1] - b[1]) / size).toBeCloseTo(0.5, 4)
      expect(overlapping(moved)).toEqual([])
    }
  })
})

test('a group keeps its shape, its round numbers and its place inside the walls', () => {
  const scene = sample([
    [1, 1, 0.2],
    [1.6, 1.1, 0.2]
  ])
  const both = { ...NOTHING, balls: new Set([0, 1]) }
  const places = (to) => moveObjects(scene, both, A, to).balls.map((ball) => ball.position)
  expect(places([1.1, 0.3])).toEqual([
    [1.1, 0.3],
    [1.7, 0.4]
  ])
  expect(places([9, 1])).toEqual([
    [3.2, 1],
    [3.8, 1.1]
  ])
})

test('balls give way to a peg', () => {
  const peg = { list: 'pegs', index: 0 }
  const scene = sample([[2, 1, 0.2]], { pegs: [{ position: [1, 1], radius: 0.1 }] })
  const moved = moveObjects(scene, only(peg), peg, [1.9, 1])
  expect([moved.pegs[0].position, moved.balls[0].position]).toEqual([
    [1.9, 1],
    [2.2, 1]
  ])
})

test('a growing ball moves off its neighbour, until the arena cannot hold it', () => {
  const scene = sample([
    [2, 1, 0.2],
    [2.6, 1, 0.3]
  ])
  expect(resizeBall(scene, 0, 0.5).balls.map((ball) => ball.position)).toEqual([
    [1.8, 1],
    [2.6, 1]
  ])
  expect(resizeBall(scene, 0, 1.01)).toBeUndefined()
})
