import type { Contact } from '../cluster/contact'
import { square } from '../elementary'
import { STATE_SIZE } from '../scene'
import type { Ended } from '../simulation'
import { FINEST_OVERLAP, MOST_SWINGS, TOUCH } from '../tolerances'
import type { World } from '../world'
import type { Mechanism } from './mechanism'

/** A positive number to one significant digit. */
function toOneDigit(value: number, round: (x: number) => number): number {
  let unit = 1
  while (unit > value) unit /= 10
  while (10 * unit <= value) unit *= 10
  return round(value / unit) * unit
}

/** The speed that the lightest ball would have with all the energy that the scene has to give to one. */
function usualSpeed({ scene, balls, links }: World): number {
  const { count, state, mass, radius } = scene.balls
  let squared = 0
  for (let ball = 0; ball < count; ball++) {
    const own = square(state[STATE_SIZE * ball + 2]) + square(state[STATE_SIZE * ball + 3])
    squared = Math.max(squared, own, balls.g * radius[ball])
  }
  for (const { balls, energy } of scene.bursts) squared = Math.max(squared, energy / mass[balls[0]])
  links.all.forEach(({ from }, index) => (squared = Math.max(squared, links.energyOf(index, 0) / mass[from])))
  return Math.sqrt(squared)
}

/**
 * Ends a run at its start if a stiffness is absurd. A spring, or a contact that gravity presses, would then
 * swing so fast that the run would never get anywhere; or a hit's overlap would be lost in rounding.
 */
export function endIfTooStiff(world: World): Ended | undefined {
  const { scene, links, balls } = world
  const { mass, radius, state, count } = scene.balls
  const speed = links.all.length > 0 || scene.stiffness ? usualSpeed(world) : 0
  if (speed === 0) return undefined
  for (const { kind, from, to, stiffness, damping, length } of links.all) {
    if (kind !== 'spring') continue
    const reduced = 1 / (1 / mass[from] + (typeof to === 'number' ? 1 / mass[to] : 0))
    const rate = (MOST_SWINGS * speed) / Math.min(radius[from], length)
    const most = reduced * rate * rate
    if (stiffness > most) return { time: 0, cause: 'springTooStiff', stiffness: toOneDigit(most, Math.floor) }
    if (damping > reduced * rate) return { time: 0, cause: 'springTooStiff' }
  }
  if (!scene.stiffness) return undefined
  let most = Infinity
  for (let ball = 0; ball < count; ball++) {
    const extent = Math.abs(state[STATE_SIZE * ball]) + Math.abs(state[STATE_SIZE * ball + 1]) + radius[ball]
    const isPressed = balls.g > 0 || links.of(ball).length > 0
    const rate = Math.min(
      speed / (FINEST_OVERLAP * extent),
      isPressed ? (MOST_SWINGS * speed) / radius[ball] : Infinity
    )
    most = Math.min(most, mass[ball] * rate * rate)
  }
  return scene.stiffness > most
    ? { time: 0, cause: 'tooStiff', stiffness: toOneDigit(most, Math.floor) }
    : undefined
}

/** Ends a run in which an overlap has reached a centre. The stiffness named would hold all the energy at half that depth. */
export function endIfTooSoft(
  { scene, events }: World,
  { ties, movers, isAnchored }: Mechanism
): Ended | undefined {
  const isThrough = ({ gap, size, rounding }: Contact) => -gap >= size * (1 - 2 * TOUCH) - rounding
  const through = ties.find(({ isSoft, contact }) => isSoft && isThrough(contact))
  if (!through) return undefined
  const sum = (part: (body: Contact['a']) => number) =>
    movers.reduce((total, { body }) => total + part(body), 0)
  const momentumSquared = square(sum(({ mass, vx }) => mass * vx)) + square(sum(({ mass, vy }) => mass * vy))
  const kinetic =
    sum((body) => body.kinetic) - (isAnchored ? 0 : momentumSquared / (2 * sum(({ mass }) => mass)))
  const needed = 4 * (scene.stiffness! + (2 * Math.max(kinetic, 0)) / square(through.contact.size))
  return { time: events.time, cause: 'tooSoft', stiffness: toOneDigit(needed, Math.ceil) }
}
