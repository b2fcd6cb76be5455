import { runStore } from '../../run/runState'
import { layoutStore, setDock } from '../../state/layout'

/** Turns the side panel to Explain when the playhead comes to a collision, and back on a rewind. */
export function followCollisions(): void {
  // Forgotten once the user chooses a tab.
  let returnTo: string | undefined
  layoutStore.subscribe(({ side }) => side.tab === 'explain' || (returnTo = undefined))

  runStore.subscribe(({ collision, time }, before) => {
    const { tab } = layoutStore.getState().side
    const arrived = collision && collision.number !== before.collision?.number
    if (arrived && tab !== 'explain') {
      if (document.activeElement?.matches('#side :is(input[type=text], textarea)')) return
      setDock('side', { tab: 'explain' })
      returnTo = tab
    } else if (returnTo && time === 0 && !collision) setDock('side', { tab: returnTo })
  })
}
