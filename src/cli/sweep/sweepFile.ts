import { availableParallelism } from 'node:os'
import { sweepTable } from '../../experiment/lab/tables'
import type { Override } from '../../experiment/override'
import { planSweep, runSweep, type SweepRequest } from '../../experiment/sweep/plan'
import { csvLines } from '../../experiment/tables/csv'
import { blaming, overridden, readInput } from '../input'
import { keepCompiled } from '../keepCompiled'
import { openOutputs, Printer } from '../outputs'
import { Progress } from '../progress'
import { printable } from '../refusal'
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
  const experiment = overridden(await readInput(file), options.set ?? [])
  const plan = blaming(file, () => planSweep(experiment, { ...options, results: options.result }))
  const [out] = await openOutputs(file, [options.out])
  keepCompiled()
  const total = plan.values.length
  const length = Math.min(options.jobs ?? availableParallelism(), total)
  const threads = Array.from({ length }, () => new SweepThread(plan))
  const progress = new Progress()
  const sweep = await runSweep(
    plan,
    threads.map(({ read }) => read),
    (done) => progress.show(() => `${Math.floor((100 * done) / total)}%  ${done} of ${total} runs`)
  ).finally(() => {
    progress.hide()
    for (const thread of threads) thread.close()
  })

  const { setup, ...table } = sweep
  const text = options.json ? `${JSON.stringify(table)}\n` : csvLines(sweepTable(sweep), options.decimalComma)
  const output = out ?? new Printer()
  output.add(out ? text : text.slice(0, -1))
  await output.flush()
  await out?.close()
  const [gap] = sweep.gaps
  if (gap)
    console.error(
      printable(`${sweep.gaps.length} of ${total} runs lack a result. At ${gap.value}: ${gap.reason}`)
    )
}
