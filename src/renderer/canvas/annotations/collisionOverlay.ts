import type { Collision } from '../../../physics/collision'
import type { Context } from '../../objects/shapes'
import type { Picture } from '../picture'
import type { Labels } from './labels'

/** Up to this many balls or contacts get numbers. */
export const MOST_NUMBERED = 4
/** A radius, in pixels. */
const SMALLEST_LABELLED = 9

export interface Overlay {
  readonly context: Context
  readonly picture: Picture
  readonly labels: Labels
  readonly collision: Collision
}

/** Round balls this small, labels would pile up. Only the speeds that fit are written, until the view closes in. */
export const isCramped = ({ collision, balls, camera }: Picture): boolean =>
  collision?.balls.every(({ index }) => balls.radius[index] * camera.pixelsPerMetre < SMALLEST_LABELLED) ??
  false
