// The keys of measured motion.
import { MAX_MEASURED_BODIES, MAX_MEASURED_ROWS } from '../measured/motion'
import { label, list, number, numbers, numbersOrNulls, object, pair } from './fields'

export const measuredBodySchema = object({
  name: label.describe('As it was measured.'),
  ball: label
    .optional()
    .describe('The id of the ball that stands for it. One body or two have one: those that collide.'),
  mass: number({ unit: 'kg', positive: true }).optional().describe('In kg, if it was given.'),
  shift: pair('[x, y]')
    .default([0, 0])
    .describe('Added to its positions, it gives their places in the arena. In m.'),
  x: numbersOrNulls(MAX_MEASURED_ROWS).describe('In m, one for each time; null where it was not seen.'),
  y: numbersOrNulls(MAX_MEASURED_ROWS).optional().describe('Likewise. Every body has it, or none.')
})

export const measuredSchema = object({
  source: label.describe('Where the measurements came from.'),
  start: number({ unit: 's' }).describe('Their time at which the simulation starts.'),
  before: pair('[from, to]').describe('The stretch that is fitted before the collision, in their time.'),
  after: pair('[from, to]').describe('And the one after it.'),
  times: numbers(MAX_MEASURED_ROWS).describe('In s. They rise.'),
  bodies: list(measuredBodySchema, MAX_MEASURED_BODIES, 'bodies').describe('What was tracked.')
})
