import { app } from 'electron'
import { setTimeout as sleep } from 'node:timers/promises'
import { desktop } from './desktop'
import { showIdleMenu } from './window/windowMenu'

/** In milliseconds: how long the pages get to hand over their last changes, once the app is told to end. */
const GRACE = 3000

/** Sees to it that no way of ending the app loses work. */
export function guardEndings(): void {
  app.on('before-quit', (event) => {
    if (desktop.labs.length === 0) return
    event.preventDefault()
    void quit()
  })
  // On macOS an app outlives its windows.
  app.on('window-all-closed', () => (process.platform === 'darwin' ? showIdleMenu(desktop) : app.quit()))

  // Electron takes these as Quit, with its questions, unless their first listener comes once it is ready.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, leave)
  app.on('browser-window-created', (_event, window) => window.on('session-end', leave))

  // Electron's own answer is a dialog that halts this process, and the recovery copies with it.
  process.on('uncaughtException', (error) => {
    console.error(error)
    const detail = `Your work is not affected, but save it and start Carom again. ${error.message}`
    void desktop.labs[0]?.page.ask('showError', 'Something went wrong in Carom.', detail)
  })
}

/** Closes the windows from the front, and stops at the first that the user keeps open. */
async function quit(): Promise<void> {
  for (const lab of [...desktop.labs]) {
    if (lab.window.isDestroyed()) continue
    if (lab.document.status.edited) lab.show()
    if (!(await lab.close())) return
  }
  app.quit()
}

/** Ends without a question, since nobody may be there to answer. The next start offers what was unsaved. */
async function leave(): Promise<void> {
  const settled = desktop.labs.map(({ page }) => page.isAlive && page.ask('settle'))
  await Promise.race([Promise.all(settled), sleep(GRACE)])
  for (const { window } of [...desktop.labs]) window.destroy()
  app.quit()
}
