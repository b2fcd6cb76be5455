import { expect } from '@playwright/test'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { App } from '../e2e/app'
import { field } from '../e2e/editor'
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

/** The clock starts before the edit is asked for, so the time includes making it. */
async function costOf(app: App, edit: () => Promise<unknown>) {
  const before = copyOf(app)
  const poll = { intervals: [20], timeout: 60_000 }
  const asked = Date.now()
  await edit()
  await expect.poll(() => copyOf(app).mtimeMs, poll).toBeGreaterThan(before.mtimeMs)
  await expect.poll(() => Date.now() - copyOf(app).mtimeMs, poll).toBeGreaterThan(QUIET)
  const { size, mtimeMs, ino } = copyOf(app)
  return { seconds: (mtimeMs - asked) / 1000, bytes: size - (ino === before.ino ? before.size : 0) }
}

const amongBalls = (count: number) =>
  inApp(gas(count), async (app): Promise<Figure[]> => {
    const { page } = app
    page.setDefaultTimeout(60_000)
    await sleep(2 * QUIET)
    await field(page, 'Between balls').fill('0.9')
    const first = await costOf(app, () => page.keyboard.press('Enter'))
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
        unit: 's',
        atLeast: 0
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
