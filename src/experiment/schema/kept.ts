// The keys of kept runs and sweeps.
import * as z from 'zod'
import { MAX_KEPT_ITEMS, MAX_SWEEP_VALUES } from '../limits'
import { REGION_KEYS } from '../quantities/region'
import { INSTANT, SHARE } from '../setup/common'
import { analysisShape, typedSchema } from './analysis'
import {
  flag,
  label,
  list,
  number as within,
  numbers,
  numbersOrNulls,
  object,
  oneOf,
  pair,
  text,
  upTo,
  whole
} from './fields'
import { setupSchema } from './setup'

const [instant, restitution] = [INSTANT, SHARE].map(within)
// A result has no bounds: the stepped solver can take it anywhere.
const number = z.number({ error: 'a number' })
const vector = pair('[x, y]')
const words = text(1000)

export const motionSchema = object({
  kinetic: number.describe('Energy, in J.'),
  momentum: vector.describe('[x, y], in kg·m/s.')
})

export const keptBallSchema = object({
  name: label.describe('As in the set-up.'),
  mass: number.describe('In kg.'),
  position: vector.describe('Of the centre: [x, y], in m.'),
  before: vector.describe('Its velocity before: [x, y], in m/s.'),
  after: vector.describe('Its velocity after: [x, y], in m/s.'),
  spinBefore: number.optional().describe('In rad/s, where balls can spin.'),
  spinAfter: number.optional().describe('In rad/s.'),
  rotationalBefore: number.optional().describe('The energy of its spin and roll, in J.'),
  rotationalAfter: number.optional().describe('In J.'),
  finalDirection: number
    .optional()
    .describe('On a table, if it meets nothing more: in degrees, once it rolls.'),
  stoppingDistance: number.optional().describe('Likewise: from here to where it stops, in m.')
})

export const collisionSchema = object({
  number: whole(1).describe('Its place among the run’s collisions, from 1.'),
  time: instant.describe('In s.'),
  kind: oneOf(['bounce', 'stick', 'burst', 'jam', 'overlap', 'jerk']).describe(
    'An overlap is a correction of positions, with no impulse. A jerk is a string’s or a rod’s, with no contact.'
  ),
  exact: flag.describe('False where it was resolved in a time step.'),
  ball: label
    .optional()
    .describe('The ball of its first contact between balls, or else of its first contact.'),
  other: label.optional().describe('The name of what that ball touched.'),
  otherIs: oneOf(['ball', 'wall', 'peg', 'side']).optional().describe('What that ball touched.'),
  normal: vector.optional().describe('The unit vector from the ball to the other.'),
  contactCount: whole(0).describe('How many contacts were resolved together.'),
  impulse: number.describe('Summed over its contacts, in kg·m/s.'),
  peakForce: number.optional().describe('Of a soft collision, in N.'),
  contactTime: number.optional().describe('Of a soft collision, in s. Its time is that of parting.'),
  restitution: restitution.describe('The one that was applied.'),
  dissipated: number.describe('The energy lost, in J.'),
  released: number.describe('The energy of a burst, in J.'),
  fixedImpulse: vector.describe('The momentum given to sides, walls and pegs: [x, y], in kg·m/s.'),
  before: motionSchema.describe('Of all the scene’s balls, just before.'),
  after: motionSchema.describe('Of all the scene’s balls, just after.'),
  ballCount: whole(0).describe('How many balls took part.'),
  balls: list(keptBallSchema, MAX_KEPT_ITEMS, 'balls')
    .default([])
    .describe('The first few of those, beginning with ball and other.')
})

export const seriesSchema = object({
  quantity: words.describe('What the line shows, such as kinetic or velocityX.'),
  ball: label.optional().describe('Whose line it is. Without it, that of all the balls.'),
  unit: words.describe('The quantity’s SI unit, as Carom writes it.'),
  thinned: flag.describe('Whether points were dropped that the line did not pass through anyway.'),
  times: numbers(MAX_KEPT_ITEMS).describe('In s. They never fall, and two points at one time are a jump.'),
  values: numbers(MAX_KEPT_ITEMS).describe('One for each time. Straight lines join the points.')
})

export const swingSchema = object({
  ball: label.describe('As in the set-up.'),
  height: number.describe(
    'The greatest, in m: above the lowest point of its arc if it hangs, or else above its start.'
  ),
  angle: number.optional().describe('If it hangs: the greatest from straight down, in degrees.'),
  period: number.optional().describe('Of its last spell of swinging with no impact, in s.')
})

const averageSchema = object({
  quantity: oneOf(REGION_KEYS).describe('What was measured.'),
  region: whole(1).describe('The region’s place in the set-up’s list. With none drawn, 1.'),
  kind: label.optional().describe('For a count: of which kind of ball. Without it, of all.'),
  value: number.describe('In SI. A temperature is kT, in J.'),
  error: number.optional().describe('Its standard error.')
})

export const recordSchema = object({
  duration: instant.describe('How far it was played, in s.'),
  collisionCount: whole(0).describe('How many collisions it had.'),
  setup: setupSchema.describe('What was run.'),
  collisions: list(collisionSchema, MAX_KEPT_ITEMS, 'collisions')
    .default([])
    .describe('The first of them, in order, and the first between balls however late that came.'),
  swings: upTo(100, swingSchema, 'swings')
    .optional()
    .describe('In a small scene in which balls can rise or swing.'),
  averages: upTo(1000, averageSchema, 'averages').optional().describe('Of a gas, from its settling time on.'),
  series: list(seriesSchema, MAX_KEPT_ITEMS, 'series')
    .default([])
    .describe('Its lines against time, once it is kept.')
})

/** What can be edited of a kept run. */
export const runHeadSchema = z.object({
  name: label.describe('Unique among the runs.'),
  plotted: flag.default(false).describe('Whether it is overlaid on the plots.'),
  collision: whole(1)
    .optional()
    .describe('The number of the collision that the lab sheet reads. By default its first between balls.'),
  typed: typedSchema
})

export const runSchema = object({
  ...runHeadSchema.shape,
  record: recordSchema.describe('What the run showed, in the lab’s frame.')
})

const heading = {
  quantity: words.describe('Its name on the command line, such as physics.restitution or energyLost.'),
  label: words.describe('Its heading in a table.'),
  unit: words.describe('Empty if it has none.')
}

export const resultSchema = object({
  ...heading,
  values: numbersOrNulls(MAX_SWEEP_VALUES).describe('One for each run; null where it gave none.'),
  errors: numbersOrNulls(MAX_SWEEP_VALUES)
    .optional()
    .describe('The standard error of each value that has one.')
})

export const gapSchema = object({
  value: number.describe('The varied value.'),
  reason: words.describe('Why its run lacks a result.')
})

export const sweepSchema = object({
  until: instant.describe('The longest that each run lasted, in s.'),
  setup: setupSchema.describe('Before anything was varied.'),
  varied: object({ ...heading, values: numbers(MAX_SWEEP_VALUES).describe('One for each run.') }).describe(
    'What was varied.'
  ),
  results: list(resultSchema, MAX_KEPT_ITEMS, 'columns').describe(
    'What was taken from each run: one or more.'
  ),
  gaps: list(gapSchema, MAX_SWEEP_VALUES, 'gaps').default([]).describe('The runs that lack a result.'),
  analysis: object({ ...analysisShape, typed: typedSchema })
    .optional()
    .describe('The user’s columns, and the graph.')
})
