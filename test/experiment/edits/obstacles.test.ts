import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Obstacles } from '../../../src/experiment/edits/room/obstacles'
import { sample } from './sample'

const between = (least, most) =>
  fc.integer({ min: 0, max: 9973 }).map((n) => least + ((most - least) * n) / 9974)
const point = fc.tuple(between(0, 4), between(0, 2))
const circle = fc.record({ position: point, radius: between(0.0101, 0.4) })
const arenas = fc
  .constantFrom('walls', 'periodic')
  .map((boundary) => sample([], { arena: { boundary } }).arena)
const circles = fc.array(circle, { maxLength: 100, size: 'max' })

function meet({ boundary, width, height }, a, b) {
  const [x, y] = [width, height].map((size, axis) => {
    const apart = Math.abs(a.position[axis] - b.position[axis])
    return boundary === 'periodic' ? Math.min(apart, size - apart) : apart
  })
  return Math.hypot(x, y) < a.radius + b.radius
}

test('obstacles that are added one by one are all found, and the earlier ones stay as they were', () => {
  const finds = (arena, first, added, probe) => {
    const earlier = new Obstacles(arena, first)
    const later = added.reduce((obstacles, one) => obstacles.with([one]), earlier)
    for (const [obstacles, all] of [
      [earlier, first],
      [later, [...first, ...added]]
    ]) {
      const met = all.filter((other) => meet(arena, probe, other)).map(({ radius }) => radius)
      const found = obstacles.near(probe.position, probe.radius).circles.map(({ radius }) => radius)
      expect(found.sort()).toEqual(met.sort())
      expect(obstacles.isFree(probe.position, probe.radius)).toBe(met.length === 0)
    }
  }
  fc.assert(fc.property(arenas, circles, circles, circle, finds), { seed: 1 })
})

test('each pair that overlaps is listed once', () => {
  const lists = (arena, all) => {
    const flat = new Obstacles(arena, all).pairs()
    const found = flat.flatMap((i, k) => (k % 2 ? [] : `${i} ${flat[k + 1]}`))
    const met = all.flatMap((a, i) =>
      all.slice(0, i).flatMap((b, j) => (meet(arena, a, b) ? `${i} ${j}` : []))
    )
    expect(found.sort()).toEqual(met.sort())
  }
  fc.assert(fc.property(arenas, circles, lists), { seed: 1 })
})
