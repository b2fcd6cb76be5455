import { expect } from '@playwright/test'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { App } from '../e2e/app'
import { field, type } from '../e2e/editor'
import { formatCount } from '../src/experiment/wording'
import type { Figure } from './figure'
import { inApp } from './inApp'
import { gas } from './scenes'

/** In milliseconds: so long without a write shows that the copy is complete. */
const QUIET = 4000

function copyOf({ userData }: App) {
  const folder = join(userData, 'recovery')
  const name = existsSync(folder) && readdirSync(folder).find((name) => name.endsWith('.recovery'))
  return name ? statSync(join(folder, name)) : { size: 0, mtimeMs: 0, ino: 0 }
}

/** An edit counts as made when the menu offers to undo it. */
async function costOf(app: App, edit: () => Promise<unknown>) {
  const [before, undo] = [copyOf(app), await app.menuItem('undo')]
  const poll = { intervals: [20], timeout: 60_000 }
  const isMade = expect.poll(() => app.menuItem('undo'), poll).not.toEqual(undo)
  const [made] = await Promise.all([isMade.then(Date.now), edit()])
  await expect.poll(() => copyOf(app).mtimeMs, poll).toBeGreaterThan(before.mtimeMs)
  await expect.poll(() => Date.now() - copyOf(app).mtimeMs, poll).toBeGreaterThan(QUIET)
  const { size, mtimeMs, ino } = copyOf(app)
  return { seconds: (mtimeMs - made) / 1000, bytes: size - (ino === before.ino ? before.size : 0) }
}

const amongBalls = (count: number) =>
  inApp(gas(count), async (app): Promise<Figure[]> => {
    const { page } = app
    page.setDefaultTimeout(60_000)
    await sleep(2 * QUIET)
    const first = await costOf(app, () => type(page, { 'Between balls': '0.9' }))
    await page.getByRole('tab', { name: 'Notes' }).click()
    const later = await costOf(app, () => field(page, 'Notes').fill('Cold'))
    const all = await costOf(app, () => app.clickMenu('reverse'))
    await app.clickMenu('stepForward')
    await sleep(2 * QUIET)
    const kept = await costOf(app, () => app.clickMenu('keepRun'))

    const edits = {
      'the first edit': first,
      'a later edit': later,
      'an edit of all': all,
      'a kept run': kept
    }
    const balls = `${formatCount(count)} balls`
    return [
      ...Object.entries(edits).map(([name, { seconds }]) => ({
        name: `${balls}: ${name} is on disk after`,
        value: seconds,
        unit: 's'
      })),
      {
        name: `${balls}: a later edit's bytes, against the first's`,
        value: (100 * later.bytes) / first.bytes,
        unit: '%',
        atMost: 1
      }
    ]
  })

/** How soon an edit is in the recovery copy, and how much that writes. */
export const measureRecovery = async (): Promise<Figure[]> => [
  ...(await amongBalls(200_000)),
  ...(await amongBalls(500_000))
]
