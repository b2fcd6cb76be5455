import { arenaBox, contains } from '../../experiment/edits/bounds'
import type { Vector } from '../../physics/vector'
import type { Sight } from '../run/sight'
import type { Ink } from '../state/colors'
import type { ScreenPoint } from '../state/view/camera'
import type { Grip } from '../workspace/toolState'
import type { Context } from './shapes'

/** How a kind of fixed object is drawn, hit, held and added. Its inspector is drawn from its fields. */
export interface Look<Item> {
  /** A circle is added by a click, and sized by a drag. A line is drawn from end to end, and a box likewise. */
  readonly figure: 'circle' | 'line' | 'box'
  readonly tool: { readonly key: string; readonly tooltip: string }
  draw(context: Context, sight: Sight & { readonly ink: Ink }, item: Item, color: string): void
  /** Whether a run moves it, or takes it away. */
  changes?(item: Item): boolean
  /** Marks it as selected. */
  ring(context: Context, sight: Sight, item: Item, color: string): void
  /** From a point to its edge, negative within it; and its size, since the smallest shows through the others. */
  reach(sight: Sight, item: Item, point: Vector): { readonly gap: number; readonly radius: number }
  /** Where it can be reshaped, while it alone is selected. */
  handles(sight: Sight, item: Item): { readonly kind: Exclude<Grip, 'position'>; readonly at: ScreenPoint }[]
}

/** Nothing is drawn beyond the edges of a periodic arena. */
export const isCutOff = ({ experiment: { arena } }: Sight, point: Vector): boolean =>
  arena.boundary === 'periodic' && !contains(arenaBox(arena), point)
