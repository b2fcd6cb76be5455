import { forcesInStep } from './linked/reading'
import type { ContactForce } from './simulation'
import { Separation } from './space/separation'
import type { World } from './world'
import { shortestOffset } from './periodic'
import { BallMotion } from './state/ballMotion'

/** A ball's lasting contacts at a local time, with the forces of the present step. It changes nothing. */
export function forcesOn(world: World, ball: number, time: number): ContactForce[] {
  const { scene, balls, lasting, surfaces, finder } = world
  const step = balls.islandOf(ball)?.curved
  if (step) return forcesInStep(world, step, ball, time)
  const others = [...(balls.islandOf(ball)?.balls ?? []), ...lasting.surfacesOf(ball)]
  const place = (index: number) => balls.read(index, time, new BallMotion())
  return others
    .filter((other) => lasting.force(ball, other) > 0)
    .map((other) => {
      const separation = Object.assign(new Separation(), { ball, other })
      if (other >= 0) {
        const [dx, dy] = [place(ball).x - place(other).x, place(ball).y - place(other).y]
        const [nearX, nearY] = shortestOffset(scene.arena, [dx, dy])
        Object.assign(separation, { shiftX: dx - nearX, shiftY: dy - nearY })
      }
      finder.measure(separation, time)
      return {
        other: other >= 0 ? { kind: 'ball', index: other } : surfaces.objects[~other].target,
        normal: [separation.nx + 0, 0 - separation.tx],
        force: lasting.force(ball, other),
        friction: lasting.drag(ball, other)
      }
    })
}
