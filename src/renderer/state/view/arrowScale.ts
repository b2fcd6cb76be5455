import { massesOn } from '../../../experiment/edits/links'
import { massOf, topSpeed, type Experiment } from '../../../experiment/experiment'
import { onceEach } from '../../../experiment/onceEach'
import { lengthOf, spanOf } from '../../../experiment/setup/link'
import { magnitude } from '../../../physics/vector'

/** The share of the scene's size that the longest arrow should take. */
const ARROW_SHARE = 0.15

/** Each edit is compared with the one before, whose crowd need not be gone through again. */
const knownTopSpeed = onceEach(topSpeed)

/** About the highest speed to expect: at the start, after a fall through the arena, from a burst or from a spring. */
export function typicalSpeed({ balls, bursts, links, physics, arena }: Experiment): number {
  let speed = physics.track
    ? Math.sqrt(Math.abs(physics.gravity[0]) * arena.width)
    : Math.sqrt(magnitude(physics.gravity) * arena.height)
  speed = Math.max(speed, knownTopSpeed(balls))
  if (bursts.length > 0) {
    const { balls: ids, energy } = bursts[0]
    const masses = balls.filter(({ id }) => ids.includes(id)).map((ball) => massOf(ball, physics))
    speed = Math.max(speed, Math.sqrt(energy / Math.min(...masses)))
  }
  for (const link of links) {
    if (!link.stiffness) continue
    const masses = massesOn({ balls, physics }, link)
    const stretch = Math.abs(spanOf(balls, link) - lengthOf(balls, link))
    speed = Math.max(speed, stretch * Math.sqrt(link.stiffness / Math.min(...masses)))
  }
  return speed
}

/** A velocity is drawn as the distance covered in this many seconds. */
export function suitableArrowTime(speed: number, sceneSize: number): number {
  return speed > 0 ? Number(((ARROW_SHARE * sceneSize) / speed).toPrecision(1)) : 0.3
}
