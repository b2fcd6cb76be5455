import { STATE_SIZE, type Scene, type SceneBalls } from '../physics/scene'
import { massOf, type Setup } from './experiment'
import { indexById } from './setup/ids'

/** Resolves an experiment's defaults and ids into what a solver starts from. */
export function toScene(experiment: Setup): Scene {
  const { arena, physics, walls, pegs, joined, bursts } = experiment
  const indexOf = indexById(experiment.balls)
  const restitutionOf = (fixed: { restitution?: number }) => fixed.restitution ?? physics.wallRestitution
  return {
    arena: { ...arena, restitution: physics.wallRestitution },
    stepped: physics.solver === 'stepped' ? experiment.stepped : undefined,
    stop: experiment.stop,
    gravity: physics.gravity,
    stick: physics.stick,
    track: physics.track,
    balls: packBalls(experiment),
    walls: walls.map((wall) => ({ from: wall.from, to: wall.to, restitution: restitutionOf(wall) })),
    pegs: pegs.map((peg) => ({
      position: peg.position,
      radius: peg.radius,
      restitution: restitutionOf(peg)
    })),
    joined: joined.map((ids) => ids.map(indexOf)),
    bursts: bursts.map(({ time, balls: [a, b], energy }) => ({
      time,
      balls: [indexOf(a), indexOf(b)],
      energy
    }))
  }
}

export function packBalls({ balls, physics }: Setup): SceneBalls {
  const count = balls.length
  const packed = {
    count,
    state: new Float64Array(count * STATE_SIZE),
    radius: new Float64Array(count),
    mass: new Float64Array(count),
    restitution: new Float64Array(count),
    fixedRestitution: new Float64Array(count)
  }
  balls.forEach((ball, i) => {
    // By index, since `set` is slow for two numbers.
    packed.state[i * STATE_SIZE] = ball.position[0]
    packed.state[i * STATE_SIZE + 1] = ball.position[1]
    packed.state[i * STATE_SIZE + 2] = ball.velocity[0]
    packed.state[i * STATE_SIZE + 3] = ball.velocity[1]
    packed.radius[i] = ball.radius
    packed.mass[i] = massOf(ball, physics)
    packed.restitution[i] = ball.restitution ?? physics.restitution
    packed.fixedRestitution[i] = ball.restitution ?? 1
  })
  return packed
}
