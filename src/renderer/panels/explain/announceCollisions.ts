import type { Collision } from '../../../physics/collision'
import { magnitude } from '../../../physics/vector'
import { isKnown } from '../../run/veil'
import type { Workspace } from '../../workspace/workspace'
import { describeCollision } from './describeCollision'

/** About the time that it takes to say "A with B". Any faster, and speech would fall behind the run. */
const MILLISECONDS_TO_SAY = 800
const MOST_SPEEDS = 3

/** Tells a screen reader of a collision that the playhead stops at in full, and of those it passes in brief. */
export function announceCollisions(workspace: Workspace): void {
  let quietUntil = 0
  workspace.results.subscribe(({ collision, passed, concealed }, before) => {
    if (concealed !== before.concealed) return
    if (collision) {
      if (collision.number !== before.collision?.number)
        workspace.app.announcements.say(inFull(workspace, collision))
    } else if (passed !== before.passed && passed.length > 0 && performance.now() >= quietUntil) {
      workspace.app.announcements.say(
        passed.map((each) => `${describeCollision(each, workspace.document.experiment)}.`).join(' ')
      )
      quietUntil = performance.now() + passed.length * MILLISECONDS_TO_SAY
    }
  })
}

function inFull({ document, app, playback, results }: Workspace, collision: Collision): string {
  const experiment = document.experiment
  const when = app.digits.time(collision.time, playback.state.suitedSpeed)
  const told = collision.balls.length > MOST_SPEEDS ? [] : results.viewedCollision()!.balls
  const speeds = told
    .filter(({ after }) => isKnown(after))
    .map(
      ({ index, before, after }) =>
        ` ${experiment.balls[index].name} leaves at ${app.digits.quantity(magnitude(after), 'm/s', magnitude(before))}.`
    )
  return `Collision ${collision.number}, at ${when}: ${describeCollision(collision, experiment)}.${speeds.join('')}`
}
