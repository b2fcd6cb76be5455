// The keys of what the user adds to tables and graphs.
import * as z from 'zod'
import { FIT_KINDS } from '../fit/models'
import { LONGEST_FORMULA } from '../formula/readFormula'
import { MAX_LABEL_LENGTH } from '../limits'
import { formatCount } from '../wording'
import { flag, label, object, oneOf, text, whole } from './fields'

export const MOST_ADDED = 50
const MOST_TYPED = 10_000
const MOST_PLOTS = 100

export const columnId = (params: { error: string }) => z.string(params).max(2 * MAX_LABEL_LENGTH)

const GRAPH = { error: 'two columns, such as ["physics.restitution", "energyLost"]' }
const RANGE = { error: 'two numbers [from, to]' }
const formula = text(LONGEST_FORMULA)

const upTo = <Item extends z.ZodType>(most: number, item: Item, items: string) =>
  z.array(item, { error: `a list of at most ${formatCount(most)} ${items}` }).max(most)

const graphShape = {
  fit: oneOf(FIT_KINDS).optional().describe('The curve that is fitted, by least squares.'),
  line: text(1000).optional().describe('The label of the line that is fitted. By default the first.'),
  range: z
    .tuple([z.number(RANGE), z.number(RANGE)], RANGE)
    .readonly()
    .optional()
    .describe('The part of x that is fitted, in SI.'),
  residuals: flag.optional().describe('Whether the window plots the fit’s residuals.'),
  curve: formula.optional().describe('A formula in x, drawn over the points.'),
  logX: flag.optional().describe('Whether x is logarithmic.'),
  logY: flag.optional().describe('Whether y is logarithmic.')
}

const addedSchema = object({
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
  ...graphShape
}

export const typedSchema = upTo(
  MOST_TYPED,
  object({
    column: columnId({ error: 'a column, such as "added.height"' }).describe('The id of its column.'),
    row: whole(1).describe('From 1: among a sweep’s values, or a run’s lanes.'),
    value: z.number({ error: 'a number' }).describe('In the column’s unit.'),
    error: z.number({ error: 'a number, 0 or more' }).min(0).optional().describe('Its uncertainty.')
  }),
  'cells'
)
  .optional()
  .describe('The values that were typed by hand.')

export const plotsSchema = upTo(
  MOST_PLOTS,
  object({ plot: label.describe('Its label, such as "Position against time".'), ...graphShape }),
  'plots'
)
  .optional()
  .describe('Fits, curves and axes on the plots of the run.')
