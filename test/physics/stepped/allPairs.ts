// The frame rule with no grid and no tree: every pair in order, then every ball against every fixed object.
import { Bodies } from '../../../src/physics/stepped/bodies'
import { Books } from '../../../src/physics/stepped/books'
import { Meeting } from '../../../src/physics/stepped/meeting'
import { Responder } from '../../../src/physics/stepped/responder'
import { FixedObjects } from '../../../src/physics/world/fixedObjects'

export function runAllPairs(scene, frames) {
  const { count } = scene.balls
  const bodies = new Bodies(scene)
  const books = new Books(bodies, scene, scene.stepped.timeStep)
  const fixed = new FixedObjects(scene)
  const meeting = new Meeting(scene, bodies, fixed)
  const responder = new Responder(scene.stepped, bodies, books, meeting)
  for (let frame = 0; frame < frames; frame++) {
    books.fly()
    for (let a = 0; a < count; a++) {
      for (let b = a + 1; b < count; b++) {
        if (!bodies.touch(a, b)) continue
        meeting.ofPair(a, b)
        responder.resolve()
      }
    }
    for (let ball = 0; ball < count; ball++) {
      for (const index of fixed.objects.keys()) if (meeting.ofFixed(ball, index)) responder.resolve()
    }
  }
  return {
    balls: bodies.read(new Float64Array(4 * count)),
    totals: books.totals(),
    collisions: responder.collisions
  }
}
