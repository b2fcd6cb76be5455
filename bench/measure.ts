import { fork } from 'node:child_process'
import { join } from 'node:path'
import { bundle } from './bundle'
import type { probes } from './probes'
import type { Subject } from './subject'

type Probes = typeof probes
type Result<Probe extends keyof Probes> = Awaited<ReturnType<Probes[Probe]>>

let bundled: Promise<string> | undefined

/** Runs a probe in a fresh process. */
export async function measure<Probe extends keyof Probes>(
  probe: Probe,
  ...given: Parameters<Probes[Probe]>
): Promise<Result<Probe>> {
  const script = await (bundled ??= bundle(join(import.meta.dirname, 'probeProcess.ts')))
  // Unlike JSON, the advanced serialization carries NaN, which must not pass as 0.
  const child = fork(script, { execArgv: ['--expose-gc'], serialization: 'advanced' })
  child.send([probe, given])
  return new Promise((resolve, reject) => {
    child.once('message', (result) => resolve(result as Result<Probe>))
    child.once('close', () => reject(new Error(`Measuring ${probe} of ${JSON.stringify(given)} failed.`)))
  })
}

/**
 * The best of several tries for each subject, since noise only ever slows a run. The subjects take
 * turns, so that a busy spell on the machine does not fall on one side of a ratio.
 */
export async function fastest(subjects: Subject[], tries: number): Promise<Result<'steady'>[]> {
  const best: Result<'steady'>[] = []
  for (let round = 0; round < tries; round++) {
    for (const [index, subject] of subjects.entries()) {
      const result = await measure('steady', subject)
      if (round === 0 || result.pace > best[index].pace) best[index] = result
    }
  }
  return best
}
