import * as z from 'zod'
import { MAX_HAND_INS } from '../assignment/limits'
import { DEFAULT_VIEW } from '../defaults'
import { MAX_COLUMNS, MAX_LABEL_LENGTH, MAX_NOTES_LENGTH, MAX_RUNS, MAX_SWEEPS } from '../limits'
import { assignmentSchema, collectedSchema, handInSchema } from './assignment'
import { analysisShape, columnId, plotsSchema } from './analysis'
import { flag, list, object, text, oneOf } from './fields'
import { runSchema, sweepSchema } from './kept'
import { measuredSchema } from './measured'
import { setupSchema } from './setup'
import { UNIT_SYSTEMS, type UnitSystem } from '../shownUnits'

/** Every version has these two keys at its top, so that any release can tell a newer one's file. */
export const HEADER = { format: 'carom', version: 2 } as const

const VERSIONS = { error: `a whole number from 1 to ${HEADER.version}` }
export const versionSchema = z.int(VERSIONS).min(1).max(HEADER.version)

const COLUMNS = { error: 'a list of columns, such as ["velocityAfter", "energyLost"]' }

/** Frozen: its keys, ranges and defaults change only with a new version, and a step in `migrate.ts`. */
export const fileSchema = object({
  $schema: text(2000).optional().describe('Where a text editor finds this schema. Carom only keeps it.'),
  format: z.literal(HEADER.format, { error: `"${HEADER.format}"` }).describe('Marks a Carom experiment.'),
  version: versionSchema.describe('Of the file format.'),
  title: text(MAX_LABEL_LENGTH).default('').describe('Plain text.'),
  notes: text(MAX_NOTES_LENGTH).default('').describe('Plain text.'),
  ...setupSchema.shape,
  view: object({
    hideResults: flag
      .default(DEFAULT_VIEW.hideResults)
      .describe('Conceal every outcome until it is revealed.'),
    simple: flag.default(DEFAULT_VIEW.simple).describe('Show only what a beginner needs.'),
    units: oneOf(Object.keys(UNIT_SYSTEMS) as UnitSystem[])
      .optional()
      .describe('What the window types and shows numbers in. The file itself is always in SI.')
  })
    .prefault({})
    .describe('How the window opens.'),
  assignment: assignmentSchema
    .optional()
    .describe('Questions on this experiment, with numbers for each student.'),
  handIn: handInSchema.optional().describe('A student’s name and attempts. It makes this a student’s copy.'),
  marking: list(collectedSchema, MAX_HAND_INS, 'hand-ins')
    .optional()
    .describe('What a teacher has collected.'),
  sheet: object({
    columns: z
      .array(columnId(COLUMNS), COLUMNS)
      .max(MAX_COLUMNS)
      .optional()
      .describe('Which results of a collision are shown. By default they follow the scene.'),
    ...analysisShape
  })
    .prefault({})
    .describe('The lab sheet, which has a row for each run.'),
  plots: plotsSchema,
  measured: measuredSchema.optional().describe('Positions against time, shown beside the run.'),
  runs: list(runSchema, MAX_RUNS, 'kept runs').default([]).describe('The lab sheet’s rows, as plain data.'),
  sweeps: list(sweepSchema, MAX_SWEEPS, 'sweeps')
    .default([])
    .describe('Finished tables of results against one varied quantity.')
})
