import { fork } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'vite'
import { KEEP_CONSTANTS } from '../build/keepConstants'
import type { probes, Subject } from './probes'

type Probes = typeof probes
type Result<Probe extends keyof Probes> = Awaited<ReturnType<Probes[Probe]>>

const OUT = join(import.meta.dirname, '../out/bench')
let bundled: Promise<unknown> | undefined

/** Runs a probe in a fresh process, from a bundle like the product's: unbundled imports are slower. */
export async function measure<Probe extends keyof Probes>(
  probe: Probe,
  subject?: Subject
): Promise<Result<Probe>> {
  await (bundled ??= build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: join(import.meta.dirname, 'probeProcess.ts'),
      outDir: OUT,
      target: 'node20',
      rolldownOptions: KEEP_CONSTANTS
    }
  }))
  // Unlike JSON, the advanced serialization carries NaN, which must not pass as 0.
  const child = fork(join(OUT, 'probeProcess.js'), { execArgv: ['--expose-gc'], serialization: 'advanced' })
  child.send([probe, subject])
  return new Promise((resolve, reject) => {
    child.once('message', (result) => resolve(result as Result<Probe>))
    child.once('close', () => reject(new Error(`Measuring ${probe} of ${JSON.stringify(subject)} failed.`)))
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
