import { namesIn } from '../../experiment/tables/collisions'
import { unicodeMarkFor } from '../../experiment/tables/csv'
import { exportFile } from '../files/exportFile'
import type { Workspace } from '../workspace/workspace'
import { runJob } from './runJob'
import type { Span } from './worker/job'

const encoder = new TextEncoder()

export type GasText =
  'averages' | 'regions' | 'speeds' | 'meanSpeeds' | 'displacements' | 'correlation' | 'density'
export type RunText = 'samples' | 'collisions' | 'trajectory' | GasText

/** Streams a stretch of the run to a file. */
export function exportRunText(
  { results, app }: Workspace,
  kind: RunText,
  times: Span & { every: number }
): Promise<void> {
  const experiment = results.toRunAgain()
  const request = {
    ...times,
    experiment,
    decimalComma: app.preferences.state.decimalComma,
    bins: app.watching.state.bins
  }
  const format = kind === 'trajectory' ? 'xyz' : 'csv'
  return exportFile(app, format, kind === 'meanSpeeds' ? 'speeds' : kind, async (output) => {
    const write = (text: string) => output.write(encoder.encode(text))
    const mark = unicodeMarkFor([...namesIn(experiment), ...experiment.balls.map(({ kind }) => kind)])
    if (mark && format === 'csv') await write(mark)
    await runJob(kind, request, output, (steps) => write(steps.map(({ piece }) => piece).join('')))
  })
}
