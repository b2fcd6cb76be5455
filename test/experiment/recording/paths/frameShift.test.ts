import { expect, it } from 'vitest'
import { frameShift } from '../../../../src/experiment/recording/paths/frameShift'
import { GLANCING, plainRun, sceneOf } from '../scenes'

it.each(['open', 'periodic'])(
  'follows the centre of mass without a jump, in an arena that is %s',
  (boundary) => {
    const scene = sceneOf({ ...GLANCING, arena: { width: 4, height: 2, boundary } })
    // The momentum is −1 kg·m/s, and the mass 4 kg.
    for (const time of [0.3, 2, 50]) {
      const shift = frameShift(scene, 'centre', time, plainRun(scene, time).balls)
      expect(shift).toEqual([expect.closeTo(-time / 4, 9), expect.closeTo(0, 9)])
    }
  }
)
