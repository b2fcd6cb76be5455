import { describe, expect, test } from 'vitest'
import { pile } from '../../../bench/scenes'
import { findFault } from '../../../src/experiment/check'
import { resizeArena } from '../../../src/experiment/edits/arena'
import { reverseFromHere, startFromHere } from '../../../src/experiment/edits/present'
import { separate } from '../../../src/experiment/edits/room/separate'
import { overlapping } from '../../../src/experiment/edits/room/makeRoom'
import { starter } from '../../../src/experiment/starter'
import { runTo, sample, worstOverlap } from './sample'

const heap = (count, radius, keys) => sample(Array(count).fill([2, 1, radius]), keys)
/** The radius at which so many balls cover this share of the 8 m² floor. */
const radiusFor = (count, fraction) => Math.sqrt((8 * fraction) / (count * Math.PI))

describe('Separate', () => {
  test('only nudges a rack that was written with too few digits', () => {
    const rack = [0, 1, 2, 3, 4].flatMap((row) =>
      Array.from({ length: row + 1 }, (_, i) => [1 + row * 0.173, 1 + (2 * i - row) * 0.1, 0.1])
    )
    expect(worstOverlap(sample(rack))).toBeGreaterThan(1e-4)
    const mended = separate(sample(rack))
    expect(worstOverlap(mended)).toBeLessThan(1e-9)
    mended.balls.forEach(({ position: [x, y] }, i) =>
      expect(Math.hypot(x - rack[i][0], y - rack[i][1])).toBeLessThan(0.005)
    )
  })

  test.each(['walls', 'open', 'periodic'])('parts 500 balls in one place (%s)', (boundary) => {
    const heap = sample(Array(500).fill([2, 1, 0.04]), { arena: { boundary } })
    expect(worstOverlap(separate(heap))).toBeLessThan(1e-9)
  })

  test('leaves other balls alone', () => {
    const scene = sample([
      [1, 1, 0.2],
      [1.3, 1, 0.2],
      [1.7, 1, 0.2]
    ])
    expect(separate(scene).balls[2]).toBe(scene.balls[2])
  })

  test('gives up when there is no room', () => {
    expect(separate(sample(Array(3).fill([2, 1, 1])))).toBeUndefined()
  })

  test.each(['walls', 'periodic'])(
    'finds room for balls that cover four fifths of the floor (%s)',
    (boundary) => {
      expect(worstOverlap(separate(heap(300, radiusFor(300, 0.8), { arena: { boundary } })))).toBeLessThan(
        1e-9
      )
    }
  )

  test('stacks balls that fit only in rows', () => {
    // Rows of 20 and 19, √3 radii apart: 11 rows in 2 m.
    expect(worstOverlap(separate(heap(215, 0.1)))).toBeLessThan(1e-9)
    expect(worstOverlap(separate(heap(8, 0.5)))).toBeLessThan(1e-9)
    expect(separate(heap(9, 0.5))).toBeUndefined()
  })

  test('parts mixed sizes among walls and pegs', () => {
    const balls = Array.from({ length: 200 }, (_, i) => [2, 1, i === 0 ? 0.6 : 0.02 + (i % 7) / 100])
    const fixed = { walls: [{ from: [1, 0.5], to: [3, 1.5] }], pegs: [{ position: [2, 0.8], radius: 0.2 }] }
    expect(worstOverlap(separate(sample(balls, fixed)))).toBeLessThan(1e-9)
  })

  test('keeps a heap on its track', () => {
    const parted = separate(heap(150, 0.012, { physics: { track: true } }))
    expect([findFault(parted), worstOverlap(parted) < 1e-9]).toEqual([undefined, true])
  })

  test('reports its progress through 20,000 balls at one point', () => {
    const shares = []
    expect(
      overlapping(separate(heap(20_000, radiusFor(20_000, 0.4)), (share) => shares.push(share)))
    ).toEqual([])
    expect(shares.at(-1)).toBeGreaterThan(shares[0])
  })
})

test('an arena shrinks until its crowd covers 80% of it', () => {
  const crowd = separate(heap(400, radiusFor(400, 0.4)))
  expect(worstOverlap(resizeArena(crowd, { width: 2 }).experiment)).toBeLessThan(1e-9)
})

describe('Start from here', () => {
  test('carries on as the first run would have, stuck groups and later bursts included', () => {
    const pair = [0.4, 0.7].map((x, i) => ({
      id: 'CD'[i],
      name: 'CD'[i],
      position: [x, 1.8],
      velocity: [0, 0],
      radius: 0.1
    }))
    const first = {
      ...starter,
      physics: { ...starter.physics, stick: true },
      balls: [...starter.balls, ...pair],
      bursts: [
        { time: 0.1, balls: ['C', 'D'], energy: 0.001 },
        { time: 1, balls: ['A', 'B'], energy: 0.1 }
      ],
      stop: { time: 2 }
    }
    const { experiment } = startFromHere(first, runTo(first, 0.75))
    expect(experiment).toMatchObject({ joined: [['A', 'B']], bursts: [{ time: 0.25 }], stop: { time: 1.25 } })
    expect([findFault(experiment), overlapping(experiment)]).toEqual([undefined, []])
    expect([...runTo(experiment, 0.5).balls]).toEqual(
      [...runTo(first, 1.25).balls].map((x) => expect.closeTo(x, 3))
    )
  })

  test('with velocities reversed, leads back to the start', () => {
    const { experiment } = reverseFromHere(starter, runTo(starter, 2))
    expect([...runTo(experiment, 2).balls]).toEqual(
      [1, 0.9, -2, 0, 3, 1.2, 1, 0].map((x) => expect.closeTo(x, 9))
    )
  })

  test('eases a settled pile of 500 apart, and leaves it a pile', { timeout: 240_000 }, () => {
    const first = pile(500, 1)
    const present = runTo(first, 3)
    const { experiment } = startFromHere(first, present)
    expect([findFault(experiment), worstOverlap(experiment) < 1e-9]).toEqual([undefined, true])
    const moves = experiment.balls.map(
      ({ position: [x, y], radius }, i) =>
        Math.hypot(x - present.balls[4 * i], y - present.balls[4 * i + 1]) / radius
    )
    expect(Math.max(...moves)).toBeLessThan(0.5)
  })
})
