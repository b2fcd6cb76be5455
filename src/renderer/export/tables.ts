import { csvLines, type Row } from '../../experiment/tables/csv'
import { currentExperiment } from '../state/document'
import { preferenceStore } from '../state/preferences'
import { exportFile } from './exportFile'
import { runJob } from './runJob'
import type { Span } from './worker/job'

const encoder = new TextEncoder()

/** Excel misreads all but ASCII without this mark, and some scripts stumble on it, so it comes only if needed. */
const markFor = (text: string) => (/\P{ASCII}/u.test(text) ? '\uFEFF' : '')

/** A table that is small enough to be made at once. */
export const exportRows = (subject: string, rows: readonly Row[]): Promise<void> =>
  exportFile('csv', subject, ({ write }) => {
    const text = csvLines(rows, preferenceStore.getState().decimalComma)
    return write(encoder.encode(markFor(text) + text))
  })

export type RunText = 'samples' | 'collisions' | 'trajectory' | 'averages' | 'speeds' | 'displacements'

/** Streams a stretch of the run to a file. */
export function exportRunText(kind: RunText, times: Span & { every: number }): Promise<void> {
  const experiment = currentExperiment()
  const { balls, walls, pegs } = experiment
  const request = { ...times, experiment, decimalComma: preferenceStore.getState().decimalComma }
  return exportFile(kind === 'trajectory' ? 'xyz' : 'csv', kind, async (output) => {
    const write = (text: string) => output.write(encoder.encode(text))
    const names = [
      ...balls.map(({ name, kind }) => [name, kind]),
      ...[...walls, ...pegs].map(({ name }) => name)
    ]
    if (kind !== 'trajectory') await write(markFor(names.join()))
    await runJob(kind, request, output, (steps) => write(steps.map(({ piece }) => piece).join('')))
  })
}
