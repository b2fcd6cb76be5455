import { sightOf } from '../run/sight'
import { boxing } from '../tools/boxing'
import { clickedAt } from '../tools/hit'
import type { Pointer } from '../workspace/toolState'
import type { Workspace } from '../workspace/workspace'

/** Pixels above the finger, which would cover the hint. */
const CLEARANCE = 24

/**
 * A finger has neither a second button nor Shift, so it holds instead. If the press under way has not moved,
 * lifting now opens the menu, and a drag from empty space selects a box.
 */
export function hold(workspace: Workspace, openMenu: (pointer: Pointer) => void): void {
  const { tools } = workspace
  if (tools.pointing.name !== 'pointing' || tools.state.tool !== 'select') return
  const { from } = tools.pointing
  const isOnNothing = !clickedAt(sightOf(workspace), from)
  const press = isOnNothing ? boxing(workspace, from) : tools.pointing.press
  const release = (dragged: boolean) => (dragged ? press.release?.(true) : openMenu(from))
  tools.pointing = { name: 'pointing', from, press: { ...press, release } }
  const text = isOnNothing ? 'Lift for a menu, or drag to select' : 'Lift for a menu'
  tools.show({ readout: { text, at: { x: from.screen.x, y: from.screen.y - CLEARANCE } } })
}
