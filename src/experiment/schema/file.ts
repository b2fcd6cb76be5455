import * as z from 'zod'
import { DEFAULT_VIEW } from '../defaults'
import { SHEET_COLUMNS } from '../lab/quantities'
import { MAX_LABEL_LENGTH, MAX_NOTES_LENGTH, MAX_RUNS, MAX_SWEEPS } from '../limits'
import { flag, list, object, text } from './fields'
import { runSchema, sweepSchema } from './kept'
import { setupSchema } from './setup'

/** Every version has these two keys at its top, so that any release can tell a newer one's file. */
export const HEADER = { format: 'carom', version: 1 } as const

const COLUMNS = { error: `a list of some of ${SHEET_COLUMNS.join(', ')}` }
const GRAPH = { error: 'two columns, such as ["physics.restitution", "energyLost"]' }
const columnId = z.string(GRAPH).max(2 * MAX_LABEL_LENGTH)

/** Version 1 is final. Any change to what this accepts, or to a default, makes a new version. */
export const fileSchema = object({
  $schema: text(2000).optional().describe('Where a text editor finds this schema. Carom only keeps it.'),
  format: z.literal(HEADER.format, { error: `"${HEADER.format}"` }).describe('Marks a Carom experiment.'),
  version: z.literal(HEADER.version, { error: `${HEADER.version}` }).describe('Of the file format.'),
  title: text(MAX_LABEL_LENGTH).default('').describe('Plain text.'),
  notes: text(MAX_NOTES_LENGTH).default('').describe('Plain text.'),
  ...setupSchema.shape,
  view: object({
    hideResults: flag
      .default(DEFAULT_VIEW.hideResults)
      .describe('Conceal every outcome until it is revealed.'),
    simple: flag.default(DEFAULT_VIEW.simple).describe('Show only what a beginner needs.')
  })
    .prefault({})
    .describe('How the window opens.'),
  sheet: object({
    columns: z
      .array(z.enum(SHEET_COLUMNS, COLUMNS), COLUMNS)
      .max(SHEET_COLUMNS.length)
      .optional()
      .describe('Which results of a collision are shown. By default they follow the scene.'),
    graph: z
      .tuple([columnId, columnId], GRAPH)
      .readonly()
      .optional()
      .describe('The columns along x and y, such as ["balls.A.mass", "balls.B.velocityAfter.x"].')
  })
    .prefault({})
    .describe('The lab sheet, which has a row for each run.'),
  runs: list(runSchema, MAX_RUNS, 'kept runs').default([]).describe('The lab sheet’s rows, as plain data.'),
  sweeps: list(sweepSchema, MAX_SWEEPS, 'sweeps')
    .default([])
    .describe('Finished tables of results against one varied quantity.')
})
