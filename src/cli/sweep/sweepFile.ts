import { availableParallelism } from 'node:os'
import { hasUnsure } from '../../experiment/analysis/analysis'
import type { Sweep } from '../../experiment/lab/records'
import { sweepTable } from '../../experiment/lab/tables'
import type { Override } from '../../experiment/override'
import { planSweep, runSweep, type Plan, type SweepRequest } from '../../experiment/sweep/plan'
import { csvLines } from '../../experiment/tables/csv'
import { blaming, readInput } from '../input'
import { keepCompiled } from '../keepCompiled'
import { checkOutputs, withOutputs } from '../outputs'
import { printWhole } from '../printer'
import { Progress } from '../progress'
import { warn } from '../refusal'
import { SweepThread } from './threads'

interface SweepOptions extends Omit<SweepRequest, 'results'> {
  readonly result: string[]
  readonly set?: Override[]
  readonly jobs?: number
  readonly json?: boolean
  readonly out?: string
  readonly decimalComma?: boolean
}

export async function sweepFile(file: string, options: SweepOptions): Promise<void> {
  const experiment = await readInput(file, options.set)
  const plan = blaming(file, () => planSweep(experiment, { ...options, results: options.result }))
  checkOutputs(file, [options.out])
  const { gaps, results } = await withOutputs([options.out], async ([out]) => {
    const sweep = await runOnThreads(plan, options.jobs)
    const { setup, ...table } = sweep
    const text = options.json
      ? `${JSON.stringify(table)}\n`
      : csvLines(sweepTable(sweep), options.decimalComma)
    if (!options.json) out?.markFor([text])
    if (out) out.add(text)
    else await printWhole(text.slice(0, -1))
    return sweep
  })
  if (hasUnsure(results))
    warn('Some runs are too short to give their averages a standard error. Try a later --until.')
  if (gaps.length === 0) return
  const [{ value, reason }] = gaps
  warn(`${gaps.length} of ${plan.values.length} runs lack a result. At ${value}: ${reason}`)
}

function runOnThreads(plan: Plan, jobs = availableParallelism()): Promise<Sweep> {
  keepCompiled()
  const total = plan.values.length
  const threads = Array.from({ length: Math.min(jobs, total) }, () => new SweepThread(plan))
  const progress = new Progress()
  return runSweep(
    plan,
    threads.map(({ read }) => read),
    (done) => progress.show(() => `${Math.floor((100 * done) / total)}%  ${done} of ${total} runs`)
  ).finally(() => {
    progress.hide()
    for (const thread of threads) thread.close()
  })
}
