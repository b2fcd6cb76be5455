import { LINK_LOOK } from '../../objects/link'
import type { Painter } from '../picture'

export const paintLinks: Painter = (context, picture) => {
  context.lineCap = 'round'
  for (const link of picture.experiment.links) LINK_LOOK.draw(context, picture, link, picture.ink('wall'))
}
