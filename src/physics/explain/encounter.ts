import type { Collision } from '../collision'
import { sideBySide } from '../periodic'
import type { Scene } from '../scene'
import { subtract, type Vector } from '../vector'
import { ownTurning, type Mover } from './mover'

/** A collision's record, joined with what the scene knows of its balls. */
export interface Encounter {
  /** In the record's order, in which all the indices below count. */
  readonly balls: readonly Mover[]
  /** The balls of each rigid body, as they were before. A free ball is a body alone. */
  readonly bodies: readonly (readonly number[])[]
  readonly bodyOf: readonly number[]
  readonly contacts: readonly Touch[]
}

export interface Touch {
  readonly ball: number
  /** Absent for a wall or a peg. */
  readonly other: number | undefined
  readonly normal: Vector
  readonly impulse: number
}

/** The collision as seen from a frame that moves at `frameVelocity`. */
export function encounterOf(scene: Scene, collision: Collision, frameVelocity: Vector = [0, 0]): Encounter {
  const slots = new Map(collision.balls.map(({ index }, slot) => [index, slot]))
  const contacts = collision.contacts.map(({ ball, other, normal, impulse }) => ({
    ball: slots.get(ball)!,
    other: other.kind === 'ball' ? slots.get(other.index)! : undefined,
    normal,
    impulse
  }))
  const places = collision.balls.map(({ position }) => position)
  const positions = sideBySide(scene.arena, places)
  const balls = collision.balls.map(({ index, before, turning }, slot) => ({
    mass: scene.balls.mass[index],
    radius: scene.balls.radius[index],
    position: positions[slot],
    velocity: subtract(before, frameVelocity),
    turning: turning && ownTurning(scene.balls.inertia![index], turning.before)
  }))
  const bodies = bodiesOf(scene, collision, slots)
  const bodyOf: number[] = balls.map(() => 0)
  bodies.forEach((members, body) => members.forEach((slot) => (bodyOf[slot] = body)))
  return { balls, bodies, bodyOf, contacts }
}

function bodiesOf(scene: Scene, { kind, time }: Collision, slots: ReadonlyMap<number, number>): number[][] {
  const all = [...slots.values()]
  if (kind === 'burst' || kind === 'stick') return all.map((slot) => [slot])
  // Where balls stick, two bodies never bounce off one another.
  if (scene.stick && kind === 'bounce') return [all]
  const freed = new Set(scene.bursts.flatMap((burst) => (burst.time <= time ? burst.balls : [])))
  const groups = scene.joined
    .map((group) => group.flatMap((ball) => (slots.has(ball) && !freed.has(ball) ? slots.get(ball)! : [])))
    .filter((group) => group.length > 0)
  const grouped = new Set(groups.flat())
  return [...groups, ...all.filter((slot) => !grouped.has(slot)).map((slot) => [slot])]
}
