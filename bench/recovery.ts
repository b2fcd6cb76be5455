// How soon an edit is in the recovery copy on disk, and how much that writes: npx tsx bench/recovery.ts [BALLS…]
import { expect } from '@playwright/test'
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { App } from '../e2e/app'
import { field, type } from '../e2e/editor'
import { writeExperiment } from '../src/experiment/writeExperiment'
import { gas } from './scenes'

/** In milliseconds: so long without a write shows that the copy is complete. */
const QUIET = 4000

function copyOf({ userData }: App) {
  const folder = join(userData, 'recovery')
  const name =
    statSync(folder, { throwIfNoEntry: false }) &&
    readdirSync(folder).find((name) => name.endsWith('.recovery'))
  return name ? statSync(join(folder, name)) : { size: 0, mtimeMs: 0, ino: 0 }
}

/** An edit counts as made when the menu offers to undo it. */
async function measure(app: App, name: string, edit: () => Promise<unknown>) {
  const [before, undo] = [copyOf(app), await app.menuItem('undo')]
  const poll = { intervals: [20], timeout: 60_000 }
  const isMade = expect.poll(() => app.menuItem('undo'), poll).not.toEqual(undo)
  const [made] = await Promise.all([isMade.then(Date.now), edit()])
  await expect.poll(() => copyOf(app).mtimeMs, poll).toBeGreaterThan(before.mtimeMs)
  await expect.poll(() => Date.now() - copyOf(app).mtimeMs, poll).toBeGreaterThan(QUIET)
  const { size, mtimeMs, ino } = copyOf(app)
  const written = (size - (ino === before.ino ? before.size : 0)) / 1000
  console.log(`  ${name.padEnd(24)}${((mtimeMs - made) / 1000).toFixed(2)} s, ${written.toFixed()} kB`)
}

const folder = mkdtempSync(join(tmpdir(), 'carom-bench-'))
for (const count of process.argv.length > 2
  ? process.argv.slice(2).map(Number)
  : [100_000, 200_000, 500_000]) {
  console.log(`${count} balls`)
  const file = join(folder, 'gas.carom')
  writeFileSync(file, writeExperiment(gas(count)))
  const app = await App.launch(file)
  try {
    app.page.setDefaultTimeout(60_000)
    await sleep(2 * QUIET)
    await measure(app, 'the first edit', () => type(app.page, { 'Between balls': '0.9' }))
    await app.page.getByRole('tab', { name: 'Notes' }).click()
    const note = (text) => () => field(app.page, 'Notes').fill(text)
    await measure(app, 'a later edit', note('Cold'))
    await measure(app, 'an edit of every ball', () => app.clickMenu('reverse'))
    await app.clickMenu('step-forward')
    await sleep(2 * QUIET)
    await measure(app, 'keeping a run', () => app.clickMenu('keep-run'))
    await measure(app, 'an edit after that', note('Hot'))
  } finally {
    await app.quit()
  }
}
rmSync(folder, { recursive: true })
