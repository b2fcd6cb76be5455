import type { Scene } from '../../src/physics/scene'
import type { Vector } from '../../src/physics/vector'

/** A scene under way in one of the engines that are compared. */
export interface Engine {
  advance(until: number): void
  /** Only an event-driven engine has such a count. */
  collisions?(): number
  /** x, y, vx, vy of each ball, in the scene's order. */
  readBalls(): Float64Array
}

export type Starter = (scene: Scene) => Engine

/** The rivals take a step for each frame of a game. */
export const STEP = 1 / 60

export function stepper(step: () => void): Engine['advance'] {
  let steps = 0
  return (until) => {
    for (; steps < Math.round(until / STEP); steps++) step()
  }
}

/** The rivals' tolerances suit bodies from 0.1 m up, so smaller scenes are enlarged for them. */
export const enlargement = ({ balls }: Scene): number =>
  Math.max(1, 0.1 / balls.radius.reduce((a, b) => Math.min(a, b)))

/** A benchmark's scene has one friction for everything, and its balls turn as discs or not at all. */
export const roughness = ({ balls }: Scene) => ({ friction: balls.friction?.[0] ?? 0, spin: !!balls.inertia })

/** The state of a rival's bodies, brought back to the scene's size. */
export function stateOf<Body>(
  bodies: Body[],
  zoom: number,
  read: (body: Body) => { x: number; y: number }[]
) {
  const state = new Float64Array(4 * bodies.length)
  bodies.forEach((body, i) => {
    const [place, motion] = read(body)
    state.set([place.x / zoom, place.y / zoom, motion.x / zoom, motion.y / zoom], 4 * i)
  })
  return state
}

/** The walls, and the arena's sides as four more. */
export function segments({ arena, walls }: Scene): Scene['walls'] {
  const { origin, width, height, restitution } = arena
  const [left, bottom] = origin
  const corners: Vector[] = [
    origin,
    [left + width, bottom],
    [left + width, bottom + height],
    [left, bottom + height]
  ]
  return [...walls, ...corners.map((from, i) => ({ from, to: corners[(i + 1) % 4], restitution }))]
}

export const ballsOf = ({ balls }: Scene) =>
  Array.from({ length: balls.count }, (_, i) => {
    const [x, y, vx, vy] = balls.state.subarray(4 * i)
    const [position, velocity]: Vector[] = [
      [x, y],
      [vx, vy]
    ]
    return {
      position,
      velocity,
      radius: balls.radius[i],
      mass: balls.mass[i],
      restitution: balls.restitution[i]
    }
  })
