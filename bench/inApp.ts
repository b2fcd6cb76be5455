import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { App } from '../e2e/app'
import type { Experiment } from '../src/experiment/experiment'
import { writeExperiment } from '../src/experiment/writeExperiment'

/** Opens an experiment in the real app, at 1280 × 720, for the length of one measurement. */
export async function inApp<Result>(experiment: Experiment, measure: (app: App) => Promise<Result>) {
  const folder = mkdtempSync(join(tmpdir(), 'carom-bench-'))
  const file = join(folder, 'scene.carom')
  writeFileSync(file, writeExperiment(experiment))
  const app = await App.launch(file)
  try {
    await app.resize(1280, 720)
    return await measure(app)
  } finally {
    await app.quit()
    rmSync(folder, { recursive: true })
  }
}
