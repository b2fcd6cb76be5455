import { readFile } from 'node:fs/promises'
import { isTeachers } from '../experiment/assignment/assignment'
import { whenRunnable } from '../experiment/code/startRun'
import type { Override } from '../experiment/override'
import { writeExperiment } from '../experiment/writeExperiment'
import { BLANK_PAGE, pageWith } from '../host/webPage'
import { checkedHandOut } from './assignment/assignFile'
import { blaming, readInput } from './input'
import { checkOutputs, withOutputs } from './outputs'

export async function pageFile(file: string, { out, set }: { out: string; set?: Override[] }): Promise<void> {
  checkOutputs(file, [out])
  const experiment = await readInput(file, set)
  const shared = isTeachers(experiment)
    ? await whenRunnable(experiment, () => checkedHandOut(file, experiment))
    : experiment
  const text = blaming(file, () => writeExperiment(shared))
  const blank = await readFile(`${import.meta.dirname}/../${BLANK_PAGE}`, 'utf8')
  const page = await pageWith(blank, Buffer.from(text))
  await withOutputs([out], async ([output]) => output!.add(page))
}
