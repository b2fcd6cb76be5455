import { expect, it } from 'vitest'
import { PlayClock } from '../../../src/renderer/run/playClock'

/** Plays for three seconds at 60 frames a second, on a computer that can simulate at `ability`. */
function playAt(speed, ability) {
  const clock = new PlayClock(speed, 0, 0)
  let time = 0
  for (let frame = 1; frame <= 180; frame++)
    time = Math.min(clock.tick(frame / 60, time), time + ability / 60)
  return { clock, time }
}

it('keeps to the speed that was asked for', () => {
  const { clock, time } = playAt(2, 100)
  expect(time).toBeCloseTo(6, 9)
  expect(clock.realSpeed).toBeUndefined()
})

it('gives the real speed of a heavy scene, and does not race to make up for it', () => {
  const { clock, time } = playAt(1, 0.3)
  expect(clock.realSpeed).toBeCloseTo(0.3, 1)
  expect(clock.tick(181 / 60, time) - time).toBeLessThan(0.26)
})
