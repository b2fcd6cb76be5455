import { FIXED_LISTS } from '../../../experiment/setup/kinds'
import { LOOKS } from '../../objects/looks'
import { clipToArena } from '../../objects/shapes'
import type { Painter } from '../picture'

const painter =
  (changing: boolean): Painter =>
  (context, picture) => {
    const color = picture.ink('wall')
    clipToArena(context, picture)
    context.lineCap = 'round'
    for (const list of FIXED_LISTS) {
      const { draw, changes } = LOOKS[list]
      if (changing && !changes) continue
      for (const item of picture.experiment[list])
        if (!!changes?.(item) === changing) draw(context, picture, item, color)
    }
  }

/** What a run changes is drawn with the balls, so that the rest need not be drawn again for every frame. */
export const [paintFixed, paintChanging] = [painter(false), painter(true)]
