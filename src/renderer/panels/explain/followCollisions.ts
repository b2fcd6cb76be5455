import { runStore } from '../../run/runState'
import { detourTo, returnFrom } from '../../state/layout'

/** Turns the side panel to Explain when the playhead comes to a collision, and back on a rewind. */
export function followCollisions(): void {
  runStore.subscribe(({ collision, time }, before) => {
    if (time === 0 && !collision) return returnFrom('explain')
    if (!collision || collision.number === before.collision?.number) return
    const isTyping = document.activeElement?.matches('#side :is(input[type=text], textarea)')
    if (!isTyping) detourTo('explain')
  })
}
