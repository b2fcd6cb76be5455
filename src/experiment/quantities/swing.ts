// What can be read off the whole of a ball's run, for the lab sheet and for sweeps.
import type { Setup } from '../experiment'
import { hangersOf } from '../hanging'
import type { FromSchema } from '../schema/fields'
import type { swingSchema } from '../schema/kept'
import type { Quantity } from './quantity'

export type Swing = FromSchema<typeof swingSchema>

const unlessHanging = (setup: Setup) =>
  (setup.physics.track || hangersOf(setup).size === 0) && 'no ball hangs from a fixed point.'

export const SWING_MEASURES: Record<string, Quantity<Swing>> = {
  greatestHeight: {
    label: 'Greatest height',
    unit: 'm',
    idle: ({ physics }) =>
      (physics.track || !physics.gravity.some(Boolean)) && 'there is no gravity to rise against.',
    of: ({ height }) => height
  },
  greatestAngle: {
    label: 'Greatest angle of swing',
    unit: '°',
    idle: unlessHanging,
    of: ({ angle }) => angle
  },
  period: { label: 'Period of swing', unit: 's', idle: unlessHanging, of: ({ period }) => period }
}
