import { STATE_SIZE, type Scene, type SceneBalls, type Wall as SceneWall } from '../physics/scene'
import { massOf, type Ball, type Setup, type Wall } from './experiment'
import { hasFriction } from './setup/friction'
import { indexById } from './setup/ids'
import { ballAtEnd, lengthOf, type End } from './setup/link'

/** Resolves an experiment's defaults and ids into what a solver starts from. */
export function toScene(experiment: Setup): Scene {
  const { arena, physics, table, walls, pegs, pockets, joined, bursts } = experiment
  const indexOf = indexById(experiment.balls)
  const isRough = hasFriction(experiment)
  const surfaceOf = ({ restitution, friction }: Pick<Wall, 'restitution' | 'friction'>) => ({
    restitution: restitution ?? physics.wallRestitution,
    ...(isRough && { friction: friction ?? physics.wallFriction })
  })
  return {
    arena: { ...arena, ...surfaceOf({}) },
    stepped: physics.solver === 'stepped' ? experiment.stepped : undefined,
    stop: experiment.stop,
    gravity: physics.gravity,
    stick: physics.stick,
    track: physics.track,
    ...(isRough && { grip: physics.grip }),
    ...(table && { table }),
    ...(physics.stiffness && { stiffness: physics.stiffness }),
    ...(experiment.links.length > 0 && { links: sceneLinks(experiment) }),
    ...(pockets.length > 0 && { pockets: pockets.map(({ position, radius }) => ({ position, radius })) }),
    balls: packBalls(experiment),
    ...(physics.seed !== undefined && { seed: physics.seed }),
    walls: walls.map(({ id, name, restitution, friction, ...wall }) => ({
      ...(wall as Omit<SceneWall, 'restitution'>),
      ...surfaceOf({ restitution, friction })
    })),
    pegs: pegs.map((peg) => ({
      position: peg.position,
      radius: peg.radius,
      ...surfaceOf(peg)
    })),
    joined: joined.map((ids) => ids.map(indexOf)),
    bursts: bursts.map(({ time, balls: [a, b], energy }) => ({
      time,
      balls: [indexOf(a), indexOf(b)],
      energy
    }))
  }
}

function sceneLinks({ balls, links }: Setup) {
  const resolved = (end: End) => (typeof end === 'string' ? ballAtEnd(balls, end) : end)
  return links.map((link) => ({
    kind: link.kind,
    from: resolved(link.from),
    to: resolved(link.to),
    length: lengthOf(balls, link),
    stiffness: link.stiffness ?? 0,
    damping: link.damping ?? 0,
    restitution: link.restitution ?? 0
  }))
}

export function packBalls(setup: Setup): SceneBalls {
  const { balls, physics } = setup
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
  const column = (read: (ball: Ball) => number) => new Float64Array(count).map((_, i) => read(balls[i]))
  return {
    ...packed,
    ...(hasFriction(setup) && {
      friction: column(({ friction }) => friction ?? physics.friction),
      fixedFriction: column(({ friction }) => friction ?? Infinity)
    }),
    ...(physics.spin && {
      inertia: column(({ inertia }) => inertia ?? physics.inertia),
      turning: Float64Array.from(balls.flatMap(({ roll = [0, 0], spin = 0 }) => [...roll, spin]))
    })
  }
}
