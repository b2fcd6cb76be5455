import { schoolworkEntries } from './assignment/file'
import { DEFAULT_STEPPING, DEFAULT_VIEW } from './defaults'
import type { Experiment } from './experiment'
import { ExperimentError } from './fault'
import { block, bytesIn, fields, literal, setupEntries, unlessEmpty } from './fileText'
import type { LabRun } from './lab/records'
import { inMegabytes, MAX_FILE_BYTES } from './limits'
import { analysisShape } from './schema/analysis'
import { HEADER } from './schema/file'
import { LIST_KEYS } from './setup/kinds'
import { SECTION_KEYS } from './setup/settings'

const PLAIN_VIEW = { ...DEFAULT_VIEW, units: undefined }

/** The text of a `.carom` file. Throws an `ExperimentError` if that would be too large to reopen. */
export function writeExperiment(experiment: Experiment): string {
  const { $schema, title, notes, physics, stepped, view, sheet, runs, sweeps, measured } = experiment
  const showsStepping = physics.solver === 'stepped' || differs(DEFAULT_STEPPING, stepped)
  const sections = SECTION_KEYS.filter((key) => key !== 'stepped' || showsStepping)
  const lists = LIST_KEYS.filter((key) => experiment[key].length > 0)
  const entries = [
    ...fields({ $schema, ...HEADER }),
    ...fields({ title: title || undefined, notes: notes || undefined }),
    ...setupEntries(experiment, sections, 1),
    ...unlessEmpty('view', '{}', differs(view, PLAIN_VIEW) ? fields(view, Object.keys(PLAIN_VIEW)) : []),
    // An id is needed only to find a ball in the runs or the measurements.
    ...setupEntries(experiment, lists, 1, runs.length > 0 || measured !== undefined),
    ...schoolworkEntries(experiment),
    ...unlessEmpty('sheet', '{}', fields(sheet, ['columns', ...Object.keys(analysisShape)])),
    ...unlessEmpty('plots', '[]', experiment.plots?.map(literal)),
    ...(measured ? [`"measured": ${measured.text}`] : []),
    ...unlessEmpty('runs', '[]', runs.map(runText)),
    ...unlessEmpty(
      'sweeps',
      '[]',
      sweeps.map(({ text }) => text)
    )
  ]
  const text = `${block('{', entries, '}', 0)}\n`
  checkSize(text)
  return text
}

const differs = <Settings extends object>(settings: Settings, defaults: Settings) =>
  (Object.keys(defaults) as (keyof Settings)[]).some((key) => settings[key] !== defaults[key])

const runText = ({ name, plotted, collision, typed, record }: LabRun) =>
  block('{', [...fields({ name, plotted, collision, typed }), `"record": ${record.text}`], '}', 2)

function checkSize(text: string): void {
  // A character of a string takes three bytes at most.
  if (3 * text.length <= MAX_FILE_BYTES || bytesIn(text) <= MAX_FILE_BYTES) return
  const limit = inMegabytes(MAX_FILE_BYTES)
  const advice = 'Delete a kept run or a sweep, or some of the balls.'
  throw new ExperimentError(`The file would be over ${limit}, too large to reopen. ${advice}`)
}
