import type { Circle, Segment } from '../../experiment/edits/geometry'
import type { Setup } from '../../experiment/experiment'
import { FIXED_LISTS, type FixedList, type List } from '../../experiment/setup/kinds'
import { LINK_LOOK } from './link'
import type { Look } from './look'
import { PEG_LOOK } from './peg'
import { POCKET_LOOK } from './pocket'
import { REGION_LOOK } from './region'
import { WALL_LOOK } from './wall'

/** Balls have none: they move and come in crowds, so the canvas has layers of its own for them. */
export const LOOKS: Record<FixedList, Look<object>> = {
  walls: WALL_LOOK,
  pegs: PEG_LOOK,
  pockets: POCKET_LOOK,
  regions: REGION_LOOK
}

/** All that is not a ball. A link has ends that move, so it is drawn with the balls. */
export const DRAWN: Record<Exclude<List, 'balls'>, Omit<Look<object>, 'figure' | 'tool'>> = {
  ...LOOKS,
  links: LINK_LOOK
}
export const DRAWN_LISTS = Object.keys(DRAWN) as (keyof typeof DRAWN)[]

/** The fixed objects, for whatever needs only their outlines. */
export function figuresOf(setup: Setup): { circles: Circle[]; lines: Segment[] } {
  const all = (figure: Look<object>['figure']) =>
    FIXED_LISTS.flatMap((list) => (LOOKS[list].figure === figure ? (setup[list] as readonly object[]) : []))
  return { circles: all('circle') as Circle[], lines: all('line') as Segment[] }
}
