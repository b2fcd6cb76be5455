import type { Vector } from '../../physics/vector'
import { MAX_REGIONS } from '../limits'
import { NAME, POINT } from './common'
import type { Identified, Kind } from './field'
import { canMove } from './wall'

export type Edge = 'left' | 'right' | 'bottom' | 'top'

export interface Region extends Identified {
  readonly name?: string
  readonly from: Vector
  readonly to: Vector
  readonly piston: Edge | 'none'
}

export const REGION: Kind<Region> = {
  noun: 'region',
  about: 'Rectangles in which a gas is measured. Balls pass through them freely.',
  most: MAX_REGIONS,
  faultOf: ({ from, to }) =>
    (from[0] === to[0] || from[1] === to[1]) && [[], 'has no area. Its corners must differ in both x and y.'],
  refusal: 'A region’s corners must differ in both x and y.',
  fields: {
    name: NAME,
    from: { ...POINT, label: 'Corner', about: 'One corner: [x, y], in m.' },
    to: { ...POINT, label: 'Opposite corner', about: 'The opposite corner: [x, y], in m.' },
    piston: {
      label: 'Piston',
      type: 'choice',
      choices: { none: 'None', left: 'On the left', right: 'On the right', bottom: 'Below', top: 'Above' },
      default: 'none',
      role: 'given',
      note: ({ piston }, { walls }) =>
        piston !== 'none' && !walls.some(canMove) && 'This has no effect: no wall moves.',
      about: 'The moving wall that starts nearest to this edge takes its place, wherever that wall goes.'
    }
  }
}
