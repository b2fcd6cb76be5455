import { STATE_SIZE, type Scene, type SceneBalls, type Wall as SceneWall } from '../physics/scene'
import { massOf, type Ball, type Physics, type Setup, type Wall } from './experiment'
import { hasFriction } from './setup/friction'
import { indexById } from './setup/ids'
import type { Thing } from './setup/kinds'
import { ballAtEnd, lengthOf, type End } from './setup/link'

/** A type with any other key does not fit it. So a new field is an error here until it has been handed over. */
type Only<Whole, Keys> = {
  [Key in keyof Whole]: Key extends Keys | 'id' | 'name' ? unknown : 'not handed to the physics'
}

/** These go over key by key, so a field needs only its place in the scene's type. */
type Passed<List extends keyof Setup & keyof Scene> = Setup[List] extends readonly (infer Item)[]
  ? readonly Only<Item, NonNullable<Scene[List]> extends readonly (infer Taken)[] ? keyof Taken : never>[]
  : Only<Setup[List], keyof Scene[List]>

type Objects = 'walls' | 'pegs' | 'pockets' | 'links' | 'bursts'
type OfRun = 'solver' | 'gravity' | 'stick' | 'track' | 'grip' | 'stiffness' | 'seed' | 'spin' | 'density'
type OfSurface = 'restitution' | 'friction' | 'inertia'
type OfBody = 'position' | 'velocity' | 'radius' | 'mass' | 'spin' | 'roll'

/** All that is dealt with below. Averages, regions and a ball's looks are nothing to a solver. */
type Handed = Only<
  Setup,
  Objects | 'arena' | 'physics' | 'stepped' | 'table' | 'stop' | 'balls' | 'joined' | 'averages' | 'regions'
> & {
  readonly [List in Objects | 'arena']: Passed<List>
} & {
  readonly physics: Only<Physics, OfRun | OfSurface | 'wallRestitution' | 'wallFriction'>
  readonly balls: readonly Only<Ball, OfBody | OfSurface | 'color' | 'kind'>[]
}

/** Without its friction too, which only a rough scene has. */
const bare = <Item extends Thing & Pick<Wall, 'friction'>>({ id, name, friction, ...item }: Item) => item

/** Resolves an experiment's defaults and ids into what a solver starts from. */
export function toScene(experiment: Setup): Scene {
  const { arena, physics, table, walls, pegs, pockets, joined, bursts } = experiment satisfies Handed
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
    ...(pockets.length > 0 && { pockets: pockets.map(bare) }),
    balls: packBalls(experiment),
    ...(physics.seed !== undefined && { seed: physics.seed }),
    walls: walls.map((wall) => ({ ...(bare(wall) as SceneWall), ...surfaceOf(wall) })),
    pegs: pegs.map((peg) => ({ ...bare(peg), ...surfaceOf(peg) })),
    joined: joined.map((ids) => ids.map(indexOf)),
    bursts: bursts.map((burst) => ({
      ...bare(burst),
      balls: [indexOf(burst.balls[0]), indexOf(burst.balls[1])]
    }))
  }
}

function sceneLinks({ balls, links }: Setup) {
  const resolved = (end: End) => (typeof end === 'string' ? ballAtEnd(balls, end) : end)
  return links.map((link) => ({
    ...bare(link),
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
