import { test as base } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** Windows on one display share its pointer, focus and clipboard, so tests side by side each need their own. */
export const test = base.extend<object, { display: void }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { config }) => {
      if (config.workers === 1) return use()
      const server = spawn('Xvfb', '-displayfd 1 -noreset -nolisten tcp -screen 0 1920x1200x24'.split(' '))
      const [number] = await once(server.stdout, 'data')
      process.env.DISPLAY = `:${String(number).trim()}`
      await use()
      server.kill()
    },
    { scope: 'worker', auto: true }
  ]
})
