import { expect, it } from 'vitest'
import { starter } from '../../src/experiment/starter'
import { flatsOf } from '../../src/renderer/canvas/layers/squash'

it('presses a soft ball flat against a wall only until the wall is taken away', () => {
  const experiment = {
    ...starter,
    physics: { ...starter.physics, stiffness: 1000 },
    walls: [{ from: [1.1, 0], to: [1.1, 2], until: 1 }]
  }
  const flatsAt = (time) =>
    flatsOf({ experiment, frame: { time }, state: [1, 1, 0, 0], balls: { radius: [0.2] } }, 0)
  expect(flatsAt(0.5)).toEqual([{ towards: [1, 0], at: expect.closeTo(0.1, 9) }])
  expect(flatsAt(1.5)).toEqual([])
})
