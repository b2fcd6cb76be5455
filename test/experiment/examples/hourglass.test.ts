import { expect, vi } from 'vitest'
import { claims, mean } from './claims'

// The whole glass is run, which is half a minute of work.
vi.setConfig({ testTimeout: 600_000 })

const inTop = ({ balls }) => balls.filter(({ y }) => y > 0).length
const highest = (balls) => Math.max(...balls.map(({ y }) => y))

// Water, whose flow goes as the root of its depth, would be down to 65% with a quarter left.
claims('Hourglass', ({ start, given, stated, change }) => {
  const glass = start()
  given('2000 smooth balls', glass.balls.length)
  const seconds = Array.from({ length: 33 }, (_, second) => glass.at(second))
  const left = seconds.map(inTop)
  const flowAround = (second) => left[second - 2] - left[second + 2]
  const late = left.findIndex((count) => count < 500)
  expect((100 * flowAround(late)) / flowAround(3)).toBeGreaterThan(stated('over 75%'))
  expect(flowAround(late)).toBeLessThan(flowAround(3))

  const { balls } = seconds[5]
  const inNeck = balls.filter(({ y }) => Math.abs(y) < 2)
  expect(mean(inNeck.map(({ speed }) => speed ** 2 / 2))).toBeLessThan(0.5 * 9.81 * highest(balls))

  const heap = seconds.at(-1).balls
  expect(left.at(-1)).toBe(0)
  expect(heap.filter(({ x }) => !(Math.abs(x) < 32))).toEqual([])
  const [middle, sides] = [heap.filter(({ x }) => Math.abs(x) < 8), heap.filter(({ x }) => Math.abs(x) > 20)]
  expect(Math.abs(highest(middle) - highest(sides))).toBeLessThan(2)

  // Gravity and lengths are all that set a time, which so goes as 1/√g.
  const weak = start(change('a quarter, 2.45 m/s²', 'physics.gravity.y=-#'))
  expect(Math.abs((2000 - inTop(weak.at(10))) / (2000 - left[5]) - 1)).toBeLessThan(0.08)
})
