import type { Collision } from '../../../physics/collision'
import { magnitude } from '../../../physics/vector'
import { isConcealed } from '../../run/concealment'
import { playbackStore, runStore } from '../../run/runState'
import { announce } from '../../state/announcements'
import { currentExperiment } from '../../state/document'
import { layoutStore, setDock } from '../../state/layout'
import { formatShort } from '../../ui/formatNumber'
import { formatTime } from '../run/formatTime'
import { describeCollision } from './describeCollision'

/** Has each collision that the playhead comes to explain itself, to the eye and to a screen reader. */
export function followCollisions(): void {
  // Set-up comes back on a rewind, but only if it was not the user who left it.
  let tookOver = false
  layoutStore.subscribe(({ side }) => (tookOver &&= side.tab === 'explain'))

  runStore.subscribe(({ collision, passed, time }, before) => {
    const arrived = collision && collision.number !== before.collision?.number
    for (const other of passed === before.passed ? [] : passed)
      if (other.number !== collision?.number) say(other, false)
    if (arrived) say(collision, true)

    const isTyping = document.activeElement?.matches('#side input')
    if (arrived && layoutStore.getState().side.tab === 'setup' && !isTyping) {
      setDock('side', { tab: 'explain' })
      tookOver = true
    } else if (tookOver && time === 0 && !collision) setDock('side', { tab: 'setup' })
  })
}

/** In passing there is time only for who it was. */
function say(collision: Collision, inFull: boolean): void {
  const experiment = currentExperiment()
  const who = describeCollision(collision, experiment)
  if (!inFull) return announce(`${who}.`)
  const when = formatTime(collision.time, playbackStore.getState().suitedSpeed)
  const speeds = (isConcealed() || collision.balls.length > 3 ? [] : collision.balls).map(
    ({ index, after }) => ` ${experiment.balls[index].name} leaves at ${formatShort(magnitude(after))} m/s.`
  )
  announce(`Collision ${collision.number}, at ${when}: ${who}.${speeds.join('')}`)
}
