import { runStore } from '../../run/runState'
import { layoutStore, setDock } from '../../state/layout'

/** Turns the side panel from Set-up to Explain when the playhead comes to a collision, and back on a rewind. */
export function followCollisions(): void {
  // A tab that the user chose is left alone.
  let tookOver = false
  layoutStore.subscribe(({ side }) => (tookOver &&= side.tab === 'explain'))

  runStore.subscribe(({ collision, time }, before) => {
    const arrived = collision && collision.number !== before.collision?.number
    if (arrived && layoutStore.getState().side.tab === 'setup') {
      if (document.activeElement?.matches('#side input[type=text]')) return
      setDock('side', { tab: 'explain' })
      tookOver = true
    } else if (tookOver && time === 0 && !collision) setDock('side', { tab: 'setup' })
  })
}
