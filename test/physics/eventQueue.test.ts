import { expect, test } from 'vitest'
import { seededRandom } from '../../src/experiment/generators/random'
import { EventQueue } from '../../src/physics/flight/eventQueue'
import { seeds } from './sketch'

test.each(seeds(24))('events come by time and then by index, however they are spread: seed %i', (seed) => {
  const random = seededRandom(seed)
  const count = [1, 5, 16, 17, 60, 300][seed % 6]
  const wait = [() => random(), () => Math.floor(3 * random()), () => 10 ** (20 * random() - 15), () => 0][
    seed >> 3
  ]
  const queue = new EventQueue(count)
  queue.clear()
  let now = 0
  const reschedule = (ball) => {
    queue.times[ball] = random() < 0.1 ? Infinity : now + wait()
    queue.update(ball)
  }
  seeds(count, 0).forEach(reschedule)
  for (let step = 0; step < 2000; step++) {
    const earliest = Math.min(...queue.times)
    const first = queue.first()
    expect(first).toBe(earliest === Infinity ? -1 : queue.times.indexOf(earliest))
    if (first >= 0) {
      now = earliest
      reschedule(first)
    }
    reschedule(Math.floor(random() * count))
  }
})

test('a large queue lists nearly every event before it comes', () => {
  const random = seededRandom(1)
  const queue = new EventQueue(10_000)
  queue.clear()
  for (const ball of seeds(10_000, 0)) {
    queue.times[ball] = random()
    queue.update(ball)
  }
  const into = new Int32Array(257)
  const listed = new Set()
  let foreseen = 0
  for (let step = 0; step < 20_000; step++) {
    if (queue.wantsListing) into.subarray(0, queue.listNext(into, 256)).forEach((ball) => listed.add(ball))
    const first = queue.first()
    if (listed.delete(first)) foreseen++
    queue.times[first] += random()
    queue.update(first)
  }
  expect(foreseen).toBeGreaterThan(18_000)
})
