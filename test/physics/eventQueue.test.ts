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
