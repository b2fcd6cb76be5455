import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { moveArena, resizeArena, setBoundary } from '../../../src/experiment/edits/arena'
import { setRadii } from '../../../src/experiment/edits/balls'
import { centreOn, wouldPileUp } from '../../../src/experiment/edits/centre'
import { moveObjects } from '../../../src/experiment/edits/move'
import { NOTHING } from '../../../src/experiment/edits/objects'
import { paste } from '../../../src/experiment/edits/paste'
import { overlapping } from '../../../src/experiment/edits/room/makeRoom'
import { sample, worstOverlap } from './sample'

/** Fifteen touching balls of radius 0.1, with the apex at a point. */
const rackAt = (x, y) =>
  [0, 1, 2, 3, 4].flatMap((row) =>
    Array.from({ length: row + 1 }, (_, i) => [x + row * 0.1 * Math.sqrt(3), y + (2 * i - row) * 0.1, 0.1])
  )
/** Loose balls all over the arena, too close for a rack to stand between. */
const GRID = Array.from({ length: 32 }, (_, i) => [0.25 + 0.5 * (i % 8), 0.25 + 0.5 * (i >> 3), 0.05])
const first = (count) => ({ ...NOTHING, balls: new Set(Array(count).keys()) })
const RACK = first(15)
const APEX = { list: 'balls', index: 0 }

/** Where each of the first balls is from the very first, by the shortest way. */
function outline({ balls, arena }, count = 15) {
  const shortest = (gap, lap) => (arena.boundary === 'periodic' ? gap - lap * Math.round(gap / lap) : gap)
  const [left, bottom] = balls[0].position
  return balls
    .slice(0, count)
    .flatMap(({ position: [x, y] }) => [shortest(x - left, arena.width), shortest(y - bottom, arena.height)])
}
const close = (values) => values.map((value) => expect.closeTo(value, 9))

function expectWhole(after, before, count = 15) {
  expect(outline(after, count)).toEqual(close(outline(before, count)))
  expect(worstOverlap(after)).toBeLessThan(1e-9)
}

describe('a moved selection', () => {
  const scene = sample([...rackAt(1, 1), [3, 1, 0.1]])

  test('stops just touching a ball that it is dropped on, which stays', () => {
    const moved = moveObjects(scene, RACK, APEX, [3.15, 1])
    expectWhole(moved, scene)
    expect([moved.balls[0].position, moved.balls[15]]).toEqual([[3.2, 1], scene.balls[15]])
  })

  test('keeps its shape at every step of a drag through a ball, and of a run of nudges', () => {
    let nudged = scene
    for (let step = 1; step <= 45; step++) {
      expectWhole(moveObjects(scene, RACK, APEX, [1 + 0.05 * step, 1]), scene)
      const [x, y] = nudged.balls[0].position
      nudged = moveObjects(nudged, RACK, APEX, [x + 0.05, y])
      expectWhole(nudged, scene)
    }
  })

  test('takes its own pegs along, and is not stopped by them', () => {
    const pegged = { ...scene, pegs: [{ position: [0.8, 1], radius: 0.1 }] }
    const objects = { ...RACK, pegs: new Set([0]) }
    expect(moveObjects(pegged, objects, APEX, [0.9, 1]).pegs[0].position).toEqual([0.7, 1])
    const moved = moveObjects(pegged, objects, APEX, [2.2, 1])
    expectWhole(moved, pegged)
    expect(moved.balls[0].position[0] - moved.pegs[0].position[0]).toBeCloseTo(0.2, 12)
  })

  test('stays a row on a track', () => {
    const row = sample(
      [1, 1.2, 1.4, 3].map((x) => [x, 1, 0.1]),
      { physics: { track: true } }
    )
    const { balls } = moveObjects(row, first(3), APEX, [2.75, 1.3])
    expect(balls.map(({ position }) => position)).toEqual([2.4, 2.6, 2.8, 3].map((x) => [x, 1]))
  })

  test('has no room among balls that leave it no gap', () => {
    expect(moveObjects(sample([...rackAt(9, 1), ...GRID]), RACK, APEX, [2, 1])).toBeUndefined()
  })

  test('can still run far from the origin', () => {
    const far = (circles) => circles.map(([x, y, radius]) => [x + 1e6, y + 1e6, radius])
    let moved = sample(far([...rackAt(1, 1), [3, 1, 0.1]]), { arena: { origin: [1e6, 1e6] } })
    for (let step = 0; step < 20; step++) {
      moved = moveObjects(moved, RACK, APEX, [1e6 + 2 + 0.061 * step, 1e6 + 1.013])
      expect(overlapping(moved)).toEqual([])
    }
  })

  test.each(['walls', 'open', 'periodic'])(
    'takes the nearest place where all of it fits (%s)',
    (boundary) => {
      const within = (min, max) => fc.integer({ min: min * 20, max: max * 20 }).map((n) => n / 20)
      const point = fc.tuple(within(1.5, 3.5), within(0.5, 1.5))
      const trio = rackAt(0.3, 1).slice(0, 3)
      fc.assert(
        fc.property(fc.array(point, { maxLength: 6 }), point, point, (places, end, to) => {
          const fixed = {
            arena: { boundary },
            pegs: places.map((position) => ({ position, radius: 0.15 })),
            walls: [{ from: [2.01, 0], to: end }]
          }
          const before = sample(trio, fixed)
          const moved = moveObjects(before, first(3), APEX, to)
          expectWhole(moved, before, 3)
          const [x, y] = moved.balls[0].position
          const taken = Math.hypot(x - to[0], y - to[1])
          for (let away = 0; away < Math.min(taken, 0.5) - 1e-6; away += 0.03) {
            for (let angle = 0; angle < 6.28; angle += 0.2) {
              const nearer = rackAt(to[0] + away * Math.cos(angle), to[1] + away * Math.sin(angle))
              expect(worstOverlap(sample(nearer.slice(0, 3), fixed))).toBeGreaterThan(1e-12)
            }
          }
        }),
        { seed: 1, numRuns: 60 }
      )
    }
  )
})

describe('a value typed for several', () => {
  const scene = sample([...rackAt(1, 1), [3, 0.2, 0.1]])
  const typed = (indices, axis, value) => ({ list: 'balls', indices, axis, value })
  const indices = [...RACK.balls]

  test('lines them up only where none would land on another', () => {
    expect(wouldPileUp(scene, typed([0, 15], 0, 2))).toBe(false)
    expect(wouldPileUp(scene, typed([1, 2], 0, 2))).toBe(false)
    expect(wouldPileUp(scene, typed([1, 2], 1, 1))).toBe(true)
    expect(wouldPileUp(scene, typed(indices, 0, 2))).toBe(true)
  })

  test('otherwise moves their centre, within the arena', () => {
    const { experiment, adjustments } = centreOn(scene, typed(indices, 1, 1.3))
    expectWhole(experiment, scene)
    expect([experiment.balls[0].position, adjustments]).toEqual([
      [1, 1.3],
      [expect.stringContaining('shape')]
    ])
    expect(centreOn(scene, typed(indices, 1, 1.5))).toHaveProperty('experiment')
    expect(centreOn(scene, typed(indices, 1, 1.6))).toHaveProperty('refusal')
  })

  test('grows a rack as a whole', () => {
    const { experiment } = setRadii(scene, { indices, radius: 0.15 })
    expect(outline(experiment)).toEqual(close(outline(scene).map((part) => 1.5 * part)))
    expect(worstOverlap(experiment)).toBeLessThan(1e-9)
  })
})

describe('a pasted rack', () => {
  const rack = sample(rackAt(1, 1))
  const guestsOf = ({ experiment }) => ({ ...experiment, balls: experiment.balls.slice(-15) })

  test('finds a gap beside its original that is less than a whole step away', () => {
    const host = sample(rackAt(0.5, 0.7), { arena: { width: 2.2, height: 1.4 } })
    const pasted = paste(host, host)
    expectWhole(guestsOf(pasted), rack)
    expect(pasted.adjustments.join(' ')).not.toContain('make room')
    expect(pasted.experiment.balls.slice(0, 15)).toEqual(host.balls)
    expect(worstOverlap(pasted.experiment)).toBeLessThan(1e-9)
  })

  test('has loose balls make way for it', () => {
    const pasted = paste(sample(GRID), rack)
    expectWhole(guestsOf(pasted), rack)
    expect(worstOverlap(pasted.experiment)).toBeLessThan(1e-9)
    expect(pasted.adjustments.join(' ')).toMatch(/to make room/)
  })

  test('is refused where only its pieces would fit', () => {
    const host = sample(rackAt(0.3, 0.7), { arena: { width: 1.4, height: 1.4 } })
    expect(paste(host, host)).toHaveProperty('refusal')
  })
})

describe('a smaller arena', () => {
  test.each(['walls', 'periodic'])('brings a rack in whole, and leaves the cue ball (%s)', (boundary) => {
    const scene = sample([...rackAt(3, 1), [0.5, 1, 0.1]], { arena: { boundary } })
    for (const { experiment } of [resizeArena(scene, { width: 2.5 }), moveArena(scene, [-0.7, 0])]) {
      expectWhole(experiment, scene)
      expect(experiment.balls[15]).toBe(scene.balls[15])
    }
  })

  const furnished = sample([[0.5, 1, 0.1]], {
    walls: [1, 3].map((x) => ({ from: [1, 0.5], to: [x, 0] })),
    pegs: [1.5, 2.5, 3.5].map((x) => ({ position: [x, 1], radius: 0.1 }))
  })

  test('tells of the walls and pegs that it shuts out, once', () => {
    const { experiment, adjustments } = resizeArena(furnished, { width: 2 })
    expect(adjustments).toEqual([expect.stringMatching(/^1 wall and 2 pegs now lie .*outside the arena/)])
    expect([experiment.walls, experiment.pegs]).toEqual([furnished.walls, furnished.pegs])
    expect(resizeArena(experiment, { height: 1.5 }).adjustments).toEqual([])
  })

  test('as does one that is moved, or walled in', () => {
    const open = { ...furnished, arena: { ...furnished.arena, width: 3.2, boundary: 'open' } }
    for (const { adjustments } of [moveArena(furnished, [-0.8, 0]), setBoundary(open, 'walls')])
      expect(adjustments).toEqual([expect.stringMatching(/^1 peg now lies outside the arena/)])
  })
})
