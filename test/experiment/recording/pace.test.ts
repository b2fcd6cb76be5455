import { describe, expect, it } from 'vitest'
import { suitedSpeed } from '../../../src/experiment/recording/pace'
import { GLANCING, sceneOf } from './scenes'

const oneBall = (size, speed) =>
  sceneOf({
    arena: { width: size, height: size },
    balls: [{ position: [size / 2, size / 2], velocity: [speed, 0], radius: size / 20 }]
  })

describe('the suited speed', () => {
  it('is real time for pucks, for a fall, and for a scene where nothing moves', () => {
    const falling = { balls: [{ position: [1, 1], radius: 0.1 }], physics: { gravity: [0, -9.8] } }
    expect([GLANCING, falling, {}].map((file) => suitedSpeed(sceneOf(file)))).toEqual([1, 1, 1])
  })

  it.each([
    ['a bullet', 2, 400],
    ['a molecule', 1e-8, 500],
    ['a planet', 3e11, 3e4]
  ])('takes %s across its arena in a few seconds', (_, size, speed) => {
    const seconds = size / speed / suitedSpeed(oneBall(size, speed))
    expect(seconds).toBeGreaterThanOrEqual(2)
    expect(seconds).toBeLessThanOrEqual(10)
  })
})

it('two slow balls are hurried, but not past their meeting', () => {
  const apart = (gap) => ({
    arena: { width: 400, height: 100 },
    balls: [
      { position: [10, 50], velocity: [0.25, 0], radius: 2 },
      { position: [15 + gap, 50], radius: 3 }
    ]
  })
  // They meet after 2 s, 20 s and 1,200 s.
  expect([0.5, 5, 300].map((gap) => suitedSpeed(sceneOf(apart(gap))))).toEqual([1, 10, 100])
})
