import type { Collision } from '../../../physics/collision'
import { magnitude } from '../../../physics/vector'
import { isConcealed } from '../../run/concealment'
import { viewedCollision } from '../../run/reference'
import { playbackStore, runStore } from '../../run/runState'
import { announce } from '../../state/announcements'
import { currentExperiment } from '../../state/document'
import { formatResult } from '../../ui/numbers/formatNumber'
import { formatTime } from '../results/formatTime'
import { describeCollision } from './describeCollision'

/** About the time that it takes to say "A with B". Any faster, and speech would fall behind the run. */
const MILLISECONDS_TO_SAY = 800
const MOST_SPEEDS = 3

/** Tells a screen reader of a collision that the playhead stops at in full, and of those it passes in brief. */
export function announceCollisions(): void {
  let quietUntil = 0
  runStore.subscribe(({ collision, passed }, before) => {
    if (collision) {
      if (collision.number !== before.collision?.number) announce(inFull(collision))
    } else if (passed !== before.passed && passed.length > 0 && performance.now() >= quietUntil) {
      announce(
        passed.map((each) => `${describeCollision(each, currentExperiment(), isConcealed())}.`).join(' ')
      )
      quietUntil = performance.now() + passed.length * MILLISECONDS_TO_SAY
    }
  })
}

function inFull(collision: Collision): string {
  const experiment = currentExperiment()
  const when = formatTime(collision.time, playbackStore.getState().suitedSpeed)
  const told = isConcealed() || collision.balls.length > MOST_SPEEDS ? [] : viewedCollision(collision).balls
  const speeds = told.map(
    ({ index, before, after }) =>
      ` ${experiment.balls[index].name} leaves at ${formatResult(magnitude(after), magnitude(before))} m/s.`
  )
  return `Collision ${collision.number}, at ${when}: ${describeCollision(collision, experiment, isConcealed())}.${speeds.join('')}`
}
