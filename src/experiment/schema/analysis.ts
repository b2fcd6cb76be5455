// The keys of what the user adds to tables and graphs.
import * as z from 'zod'
import { FIT_KINDS } from '../fit/models'
import { LONGEST_FORMULA } from '../formula/readFormula'
import { MAX_LABEL_LENGTH } from '../limits'
import { flag, label, object, oneOf, pair, text, upTo, whole } from './fields'

export const MOST_ADDED = 50
const MOST_TYPED = 10_000
const MOST_PLOTS = 100

export const columnId = (params: { error: string }) => z.string(params).max(2 * MAX_LABEL_LENGTH)

const GRAPH = { error: 'two columns, such as ["physics.restitution", "energyLost"]' }
const formula = text(LONGEST_FORMULA)

export const graphSchema = object({
  fit: oneOf(FIT_KINDS).optional().describe('The curve that is fitted, by least squares.'),
  line: text(1000).optional().describe('The label of the line that is fitted. By default the first.'),
  range: pair('[from, to]').readonly().optional().describe('The part of x that is fitted, in SI.'),
  residuals: flag.optional().describe('Whether the window plots the fit’s residuals.'),
  curve: formula.optional().describe('A formula in x, drawn over the points.'),
  logX: flag.optional().describe('Whether x is logarithmic.'),
  logY: flag.optional().describe('Whether y is logarithmic.')
})

export const addedSchema = object({
  name: label.describe('Its heading, and its name in formulas. Its id is "added." and this.'),
  formula: formula.optional().describe('In the other columns’ names. Without one, its values are typed.'),
  unit: text(40).optional().describe('By default none, or the SI unit of what the formula gives.')
})

export const analysisShape = {
  graph: z
    .tuple([columnId(GRAPH), columnId(GRAPH)], GRAPH)
    .readonly()
    .optional()
    .describe('The columns along x and y, such as ["balls.A.mass", "balls.B.velocityAfter.x"].'),
  added: upTo(MOST_ADDED, addedSchema, 'columns')
    .refine((added) => new Set(added.map(({ name }) => name)).size === added.length, {
      error: 'columns with different names'
    })
    .optional()
    .describe('The user’s own columns.'),
  ...graphSchema.shape
}

export const cellSchema = object({
  column: columnId({ error: 'a column, such as "added.height"' }).describe('The id of its column.'),
  row: whole(1).describe('From 1: among a sweep’s values, or a run’s lanes.'),
  value: z.number({ error: 'a number' }).describe('In the column’s unit.'),
  error: z.number({ error: 'a number, 0 or more' }).min(0).optional().describe('Its uncertainty.')
})

export const typedSchema = upTo(MOST_TYPED, cellSchema, 'cells')
  .optional()
  .describe('The values that were typed by hand.')

export const plotsSchema = upTo(
  MOST_PLOTS,
  object({ plot: label.describe('Its label, such as "Position against time".'), ...graphSchema.shape }),
  'plots'
)
  .optional()
  .describe('Fits, curves and axes on the plots of the run.')
