import { namesIn } from '../../experiment/tables/collisions'
import { csvLines, UNICODE_MARK, unicodeMarkFor, type Row } from '../../experiment/tables/csv'
import { currentExperiment } from '../state/document'
import { preferenceStore } from '../state/preferences'
import { exportFile } from './exportFile'
import { runJob } from './runJob'
import type { Span } from './worker/job'

const encoder = new TextEncoder()

/** A table whose parts are made and written in turn, so that the window stays quick however many they are. */
export const exportRows = (subject: string, parts: readonly (() => readonly Row[])[]): Promise<void> =>
  exportFile('csv', subject, async ({ write, showProgress }) => {
    const { decimalComma } = preferenceStore.getState()
    // The lab's units, such as kg·m/s, are seldom all ASCII.
    await write(encoder.encode(UNICODE_MARK))
    for (const [index, part] of parts.entries()) {
      await write(encoder.encode(csvLines(part(), decimalComma)))
      showProgress((index + 1) / parts.length)
    }
  })

export type RunText = 'samples' | 'collisions' | 'trajectory' | 'averages' | 'speeds' | 'displacements'

/** Streams a stretch of the run to a file. */
export function exportRunText(kind: RunText, times: Span & { every: number }): Promise<void> {
  const experiment = currentExperiment()
  const request = { ...times, experiment, decimalComma: preferenceStore.getState().decimalComma }
  return exportFile(kind === 'trajectory' ? 'xyz' : 'csv', kind, async (output) => {
    const write = (text: string) => output.write(encoder.encode(text))
    const mark = unicodeMarkFor([...namesIn(experiment), ...experiment.balls.map(({ kind }) => kind)])
    if (mark && kind !== 'trajectory') await write(mark)
    await runJob(kind, request, output, (steps) => write(steps.map(({ piece }) => piece).join('')))
  })
}
