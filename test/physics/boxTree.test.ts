import { expect, test } from 'vitest'
import { seededRandom } from '../../src/experiment/generators/random'
import { BoxTree } from '../../src/physics/boxTree'
import { createSimulation } from '../../src/physics/createSimulation'
import { seeds, sketch } from './sketch'

test.each([1, 8])(
  'a search finds every capsule that has a point in the box, with leaves of %i',
  (leafSize) => {
    for (const seed of seeds(20)) {
      const random = seededRandom(seed)
      const span = () => (random() < 0.3 ? 0 : 200 * (random() - 0.5) * random())
      const capsules = Array.from({ length: 200 }, () => ({
        x: 100 * random(),
        y: 100 * random(),
        dx: span(),
        dy: span(),
        radius: random() < 0.5 ? 0 : random()
      }))
      const tree = new BoxTree(capsules.length, (index) => capsules[index], leafSize)
      const found = new Int32Array(capsules.length)
      capsules.forEach(({ x, y, dx, dy, radius }, index) => {
        const [along, angle] = [random(), 2 * Math.PI * random()]
        const left = x + along * dx + radius * Math.cos(angle)
        const top = y + along * dy + radius * Math.sin(angle)
        const size = random() ** 8
        const count = tree.search({ left, top, right: left + size, bottom: top - size }, found)
        expect(found.subarray(0, count)).toContain(index)
      })
    }
  }
)

test('a search among long slanted walls finds only those that cross the box', () => {
  const tree = new BoxTree(1000, (index) => ({ x: index, y: 0, dx: 5000, dy: 5000, radius: 0 }))
  const found = new Int32Array(1000)
  const count = tree.search({ left: 2500.25, right: 2501.25, bottom: 2000, top: 2001 }, found)
  expect([...found.subarray(0, count)].sort()).toEqual([500, 501])
})

test('balls among long slanted walls start with about the work that short ones take', () => {
  const random = seededRandom(1)
  const heights = Array.from({ length: 2000 }, () => 1 + 3998 * random())
  const balls = heights.map((y, i) => ({ position: [2 * i + 1 + y, y], velocity: [1, 0], radius: 0.5 }))
  function workAmong(ends) {
    const walls = heights.map((y, i) => {
      const [from, to] = ends(y).map((height) => [2 * i + height, height])
      return { from, to }
    })
    return createSimulation(sketch({ arena: { width: 8000, height: 4000 }, balls, walls })).work
  }
  expect(workAmong(() => [0, 4000])).toBeLessThan(3 * workAmong((y) => [y - 1, y + 1]))
})
