import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { test as base, expect, type App } from '../app'
import { fileNamed } from '../files'

/** Sends real input, through the X server. */
export const xdotool = (...args: string[]) => execFileSync('xdotool', args)

const activeTitle = () =>
  spawnSync('xdotool', ['getactivewindow', 'getwindowname'], { encoding: 'utf8' }).stdout.trim()

/** Waits until the window with the keyboard has such a title. */
export const expectActive = (title: RegExp) => expect.poll(activeTitle, { timeout: 30_000 }).toMatch(title)

/** The app on `lab.carom`, under a window manager, with its dialogs left as they are. */
export const test = base.extend<{ app: App }, { windowManager: void }>({
  windowManager: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const openbox = spawn('openbox', ['--startup', 'echo ready'])
      await once(openbox.stdout, 'data')
      await use()
      await Promise.all([once(openbox, 'exit'), openbox.kill()])
    },
    { scope: 'worker', auto: true }
  ],
  app: async ({ launch }, use) => {
    // With no session bus there is no portal, which would show its dialog on the user's own desktop.
    const env = {
      REAL_DIALOGS: 'true',
      LC_ALL: 'C.UTF-8',
      LANGUAGE: '',
      DBUS_SESSION_BUS_ADDRESS: 'disabled:'
    }
    const app = await launch(fileNamed('lab.carom'), undefined, [], { env })
    await expect.poll(() => app.menuItem('save')).toBeTruthy()
    await expectActive(/– Carom$/)
    await use(app)
  }
})

export { expect }
