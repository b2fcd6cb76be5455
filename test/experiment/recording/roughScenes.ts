import { sceneOf } from './scenes'

const TABLE = { gravity: 10, friction: 0.2, rollingFriction: 0.01, spinDecay: 10 }
export const BALL = { position: [1, 1], radius: 0.1, mass: 2 }

/** Solid balls that can turn, with one μ for everything. Each ball may have a `turning`. */
export function rough({ balls, ...file }, friction = 0.2, more = {}) {
  const scene = sceneOf({ ...file, balls: balls.map((ball) => ({ ...ball, turning: undefined })) })
  const each = (value) => new Float64Array(balls.length).fill(value)
  return {
    ...scene,
    ...more,
    arena: { ...scene.arena, friction },
    walls: scene.walls.map((wall) => ({ ...wall, friction })),
    balls: {
      ...scene.balls,
      friction: each(friction),
      fixedFriction: each(Infinity),
      inertia: each(0.4),
      turning: Float64Array.from(balls.flatMap(({ turning = [0, 0, 0] }) => turning))
    }
  }
}

export const onTable = (balls, more = {}) => rough({ balls }, 0.2, { table: TABLE, ...more })

/** It is let go on the floor with no spin, at 1.4 m/s, and rolls after 0.2 s at 1 m/s. */
export const bowling = () =>
  rough({ physics: { gravity: [0, -10] }, balls: [{ ...BALL, position: [1, 0.1], velocity: [1.4, 0] }] })
