import { FIXED_LISTS } from '../../../experiment/setup/kinds'
import { LOOKS } from '../../objects/looks'
import { clipToArena } from '../../objects/shapes'
import type { Painter } from '../picture'

export const paintFixed: Painter = (context, picture) => {
  const color = picture.ink('wall')
  clipToArena(context, picture)
  context.lineCap = 'round'
  for (const list of FIXED_LISTS)
    for (const item of picture.experiment[list]) LOOKS[list].draw(context, picture, item, color)
}
