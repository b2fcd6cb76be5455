import { expect, test } from 'vitest'
import { previewOf } from '../../../../src/experiment/recording/paths/preview'
import { createSimulation } from '../../../../src/physics/createSimulation'
import { forcesOf } from '../../../../src/renderer/canvas/annotations/forces'
import { BALL, rough } from '../../../experiment/recording/roughScenes'

test('a ball on a ramp has its forces before the run begins', () => {
  const physics = { gravity: [0, -10], wallFriction: 0.5 }
  const scene = rough({
    physics,
    walls: [{ from: [1, 1.6], to: [2.6, 0.4] }],
    balls: [{ ...BALL, position: [1.46, 1.38] }]
  })
  const request = { balls: [0], later: false, freeBody: 0 }
  const { start } = [...previewOf(createSimulation(scene), request)].findLast(Boolean)
  const sizes = forcesOf({ physics }, 2, start.forces).map(({ name, force }) => [name, Math.hypot(...force)])
  // With sin θ = 0.6: mg, mg cos θ, and 2/7 of mg sin θ.
  expect(Object.fromEntries(sizes)).toEqual({
    weight: 20,
    normal: expect.closeTo(16, 9),
    friction: expect.closeTo(24 / 7, 9)
  })
})
