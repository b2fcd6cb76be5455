// The keys of a set-up. Their descriptions are what an editor shows, by way of the JSON Schema.
import * as z from 'zod'
import { DEFAULT_ARENA, DEFAULT_PHYSICS, DEFAULT_STEPPING } from '../defaults'
import { MAX_BALLS, MAX_BURSTS, MAX_FIXED, MAX_MAGNITUDE, MAX_MASS, MIN_MAGNITUDE, MIN_MASS } from '../limits'
import {
  between,
  flag,
  instant,
  label,
  list,
  object,
  oneOf,
  positive,
  rate,
  restitution,
  vector,
  whole
} from './fields'

const length = positive('m', MIN_MAGNITUDE, MAX_MAGNITUDE)
const point = vector('m')

export const sectionSchemas = {
  arena: object({
    width: length.describe('In m.'),
    height: length.describe('In m.'),
    origin: point.default(DEFAULT_ARENA.origin).describe('The lower left corner [x, y], in m.'),
    boundary: oneOf(['walls', 'open', 'periodic'])
      .default(DEFAULT_ARENA.boundary)
      .describe('At its sides, balls bounce (walls), fly on (open) or wrap around (periodic).')
  }),
  physics: object({
    solver: oneOf(['exact', 'stepped'])
      .default(DEFAULT_PHYSICS.solver)
      .describe('Find the exact time of each impact, or go frame by frame as games do.'),
    restitution: restitution.default(DEFAULT_PHYSICS.restitution).describe('Between balls; 1 is elastic.'),
    wallRestitution: restitution
      .default(DEFAULT_PHYSICS.wallRestitution)
      .describe('Between a ball and a side, wall or peg.'),
    gravity: rate('m/s²')
      .default(DEFAULT_PHYSICS.gravity)
      .describe('[x, y], in m/s². Earth’s is [0, -9.81].'),
    density: positive('kg/m²', MIN_MASS, MAX_MASS)
      .default(DEFAULT_PHYSICS.density)
      .describe('In kg/m², for balls with no mass of their own.'),
    stick: flag.default(DEFAULT_PHYSICS.stick).describe('Balls that collide stay joined.'),
    track: flag.default(DEFAULT_PHYSICS.track).describe('One dimension: all balls share one y, and keep it.')
  }),
  stepped: object({
    timeStep: positive('s', MIN_MAGNITUDE, MAX_MAGNITUDE)
      .default(DEFAULT_STEPPING.timeStep)
      .describe('The length of a frame, in s.'),
    response: oneOf(['impulse', 'reflect'])
      .default(DEFAULT_STEPPING.response)
      .describe('Exchange an impulse, or mirror each ball’s own velocity, which breaks momentum.'),
    positionCorrection: flag
      .default(DEFAULT_STEPPING.positionCorrection)
      .describe('Move overlapping things apart until they just touch.'),
    approachTest: flag
      .default(DEFAULT_STEPPING.approachTest)
      .describe('Respond only to a pair that is closing. Without it, balls can cling.')
  }),
  stop: object({
    time: instant.optional().describe('At this time, in s.'),
    collisions: whole(1).optional().describe('Just after this many collisions between balls.')
  }).meta({ minProperties: 1, maxProperties: 1 })
}

const ballName = z.string({ error: 'a list of ball names in quotes' })
const fixedName = label.optional().describe('What tables call it.')
const fixedRestitution = restitution.optional().describe('Its own, in place of physics.wallRestitution.')
const centre = point.describe('Of the centre: [x, y], in m.')

export const itemSchemas = {
  balls: object({
    name: label.optional().describe('Unique. By default the next free one of A, B, … Z, AA, ….'),
    position: centre,
    velocity: rate('m/s').default([0, 0]).describe('[x, y], in m/s.'),
    radius: length.describe('In m.'),
    mass: positive('kg', MIN_MASS, MAX_MASS).optional().describe('In kg. By default physics.density × πr².'),
    restitution: restitution
      .optional()
      .describe('Its own, in place of physics.restitution. A pair uses the lower.'),
    color: z
      .string({ error: 'a colour as "#rrggbb", such as "#0072b2"' })
      .regex(/^#[0-9a-fA-F]{6}$/)
      .optional()
      .describe('As "#rrggbb". By default the window picks one.'),
    kind: label.optional().describe('A label that groups balls in the statistics.')
  }),
  walls: object({
    name: fixedName,
    from: point.describe('One end: [x, y], in m.'),
    to: point.describe('The other end: [x, y], in m.'),
    restitution: fixedRestitution
  }),
  pegs: object({
    name: fixedName,
    position: centre,
    radius: length.describe('In m.'),
    restitution: fixedRestitution
  }),
  joined: z
    .array(ballName, { error: 'a list of two or more ball names, such as ["A", "B"]' })
    .min(2)
    .max(MAX_BALLS),
  bursts: object({
    time: instant.describe('In s.'),
    balls: z
      .tuple([ballName, ballName], { error: 'two ball names, such as ["A", "B"]' })
      .describe('The names of the two balls.'),
    energy: between(0, MAX_MASS, `a number, in J, from 0 to ${MAX_MASS}`).describe(
      'The kinetic energy that they gain, in J.'
    )
  })
}

export type ListKey = keyof typeof itemSchemas
export const LIST_KEYS = Object.keys(itemSchemas) as ListKey[]

export const setupSchema = object({
  arena: sectionSchemas.arena.describe('The rectangle that the experiment takes place in.'),
  physics: sectionSchemas.physics.prefault({}).describe('The rules of the run.'),
  stepped: sectionSchemas.stepped
    .prefault({})
    .describe('For the stepped solver. The exact one ignores them.'),
  stop: sectionSchemas.stop.optional().describe('Where a run ends.'),
  balls: list(itemSchemas.balls, MAX_BALLS, 'balls').default([]).describe('Smooth discs that do not spin.'),
  walls: list(itemSchemas.walls, MAX_FIXED, 'walls').default([]).describe('Fixed segments of no thickness.'),
  pegs: list(itemSchemas.pegs, MAX_FIXED, 'pegs').default([]).describe('Fixed circles.'),
  joined: list(itemSchemas.joined, MAX_BALLS / 2, 'groups')
    .default([])
    .describe('Groups that start stuck together, each a list of ball names.'),
  bursts: list(itemSchemas.bursts, MAX_BURSTS, 'bursts')
    .default([])
    .describe('Each frees two balls from any group, and pushes them apart along their line of centres.')
})
