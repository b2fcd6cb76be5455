import type { Vector } from '../../physics/vector'
import { massOf, type Ball, type Experiment } from '../experiment'
import { freeNames } from '../names'
import { grownToHold } from './arena'
import { trackLine } from './bounds'
import { samePoint } from './geometry'
import { updateObject } from './objects'
import { describeMoves, type Outcome } from './outcome'
import { settle } from './room/makeRoom'

/** Adds a ball at rest, as near to a point as there is room. */
export function addBall(experiment: Experiment, [x, y]: Vector, radius: number): Experiment | undefined {
  const { balls, physics } = experiment
  const position: Vector = [x, physics.track ? trackLine(experiment) : y]
  const ball = { name: freeNames(balls).next().value, position, velocity: [0, 0] as const, radius }
  return settle({ ...experiment, balls: [...balls, ball] }, [balls.length])
}

/** A ball that grows onto something moves to just touching it. Undefined if it has no room. */
export function resizeBall(experiment: Experiment, index: number, radius: number): Experiment | undefined {
  return settle(updateObject(experiment, 'balls', index, { radius }), [index])
}

export function setRadius(experiment: Experiment, index: number, radius: number): Outcome {
  // A track's height cannot be set, so it must not be what stands in the way.
  const [x, y] = experiment.balls[index].position
  const arena = experiment.physics.track
    ? grownToHold(experiment.arena, { min: [x, y - radius], max: [x, y + radius] })
    : experiment.arena
  const resized = resizeBall({ ...experiment, arena }, index, radius)
  if (!resized) return { refusal: 'There is no room for a ball that large.' }
  return { experiment: resized, adjustments: describeMoves(experiment, resized) }
}

/** A typed position is kept as it is, on another ball too: it may be the x of a place whose y comes next. */
export function setPosition(experiment: Experiment, index: number, position: Vector): Outcome {
  const { arena, balls } = experiment
  const clearance = arena.boundary === 'walls' ? balls[index].radius : 0
  for (const [axis, size] of [arena.width, arena.height].entries()) {
    const value = position[axis]
    const [least, most] = [arena.origin[axis] + clearance, arena.origin[axis] + size - clearance]
    const slack = 1e-10 * clearance
    if (arena.boundary === 'open' || value === balls[index].position[axis]) continue
    if (value >= least - slack && value <= most + slack) continue
    const [from, to] = [least, most].map((limit) =>
      String(Number(limit.toPrecision(12))).replaceAll('-', '−')
    )
    return { refusal: `Must be from ${from} to ${to} m, to stay in the arena.` }
  }
  return { experiment: updateObject(experiment, 'balls', index, { position }), adjustments: [] }
}

export function setVelocity(experiment: Experiment, index: number, [x, y]: Vector): Experiment {
  return updateObject(experiment, 'balls', index, { velocity: [x, experiment.physics.track ? 0 : y] })
}

/** Switched off, the ball keeps the mass that it has. */
export function setMassFollowsArea(experiment: Experiment, index: number, follows: boolean): Experiment {
  const mass = follows ? undefined : massOf(experiment.balls[index], experiment.physics)
  return updateObject(experiment, 'balls', index, { mass })
}

export function renameBall(experiment: Experiment, index: number, name: string): Outcome {
  const { balls, joined, bursts } = experiment
  const old = balls[index].name
  if (name === old) return { experiment, adjustments: [] }
  if (name === '') return { refusal: 'A ball needs a name.' }
  if (balls.some((ball) => ball.name === name)) return { refusal: `Another ball is named ${name}.` }
  const renamed = (member: string) => (member === old ? name : member)
  return {
    experiment: {
      ...updateObject(experiment, 'balls', index, { name }),
      joined: joined.map((group) => group.map(renamed)),
      bursts: bursts.map((burst) => ({ ...burst, balls: [renamed(burst.balls[0]), renamed(burst.balls[1])] }))
    },
    adjustments: []
  }
}

export function stopBalls(experiment: Experiment, indices: ReadonlySet<number>): Experiment {
  const moves = (ball: Ball, index: number) => indices.has(index) && !samePoint(ball.velocity, [0, 0])
  if (!experiment.balls.some(moves)) return experiment
  return {
    ...experiment,
    balls: experiment.balls.map((ball, index) => (moves(ball, index) ? { ...ball, velocity: [0, 0] } : ball))
  }
}
