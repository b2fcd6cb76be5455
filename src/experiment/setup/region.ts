import type { Vector } from '../../physics/vector'
import { MAX_REGIONS } from '../limits'
import { NAME, POINT } from './common'
import type { Identified, Kind } from './field'
import { canMove, type Wall } from './wall'

export type Edge = 'left' | 'right' | 'bottom' | 'top'

export interface Region extends Identified {
  readonly name?: string
  readonly from: Vector
  readonly to: Vector
  readonly piston: Edge | 'none'
}

/** A shaking floor cannot be a region's right edge, and nor can the piston of the cylinder above. */
export function canBound(wall: Wall, corner: Vector, opposite: Vector, edge: Edge): boolean {
  const along = edge === 'left' || edge === 'right' ? 1 : 0
  const [low, high] = [wall.from[along], wall.to[along]].sort((a, b) => a - b)
  const isParallel = high - low >= Math.abs(wall.to[1 - along] - wall.from[1 - along])
  const ends = [corner[along], opposite[along]]
  return canMove(wall) && isParallel && low < Math.max(...ends) && high > Math.min(...ends)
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
      note: ({ from, to, piston }, { walls }) =>
        piston !== 'none' &&
        !walls.some((wall) => canBound(wall, from, to, piston)) &&
        'This has no effect: no moving wall faces that edge.',
      about:
        'Of the moving walls that face this edge, the one that starts nearest takes its place, wherever that wall goes.'
    }
  }
}
