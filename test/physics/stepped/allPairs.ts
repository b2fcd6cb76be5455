// The frame rule with no grid and no tree: every pair in order, then every ball against every fixed object.
import { SteppedBalls } from '../../../src/physics/stepped/balls'
import { SteppedLedger } from '../../../src/physics/stepped/ledger'
import { Meeting } from '../../../src/physics/stepped/meeting'
import { Responder } from '../../../src/physics/stepped/responder'
import { Surfaces } from '../../../src/physics/space/surfaces'

export function runAllPairs(scene, frames) {
  const { count } = scene.balls
  const balls = new SteppedBalls(scene)
  const ledger = new SteppedLedger(balls, scene, scene.stepped.timeStep)
  const fixed = new Surfaces(scene)
  const meeting = new Meeting(scene, balls, fixed)
  const responder = new Responder(scene.stepped, balls, ledger, meeting)
  for (let frame = 0; frame < frames; frame++) {
    ledger.fly()
    for (let a = 0; a < count; a++) {
      for (let b = a + 1; b < count; b++) {
        if (!balls.touch(a, b)) continue
        meeting.ofPair(a, b)
        responder.resolve()
      }
    }
    for (let ball = 0; ball < count; ball++) {
      for (const index of fixed.objects.keys()) if (meeting.ofFixed(ball, index)) responder.resolve()
    }
  }
  return {
    balls: balls.read(new Float64Array(4 * count)),
    totals: ledger.totals(),
    collisions: responder.collisions
  }
}
