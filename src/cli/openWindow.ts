import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { access } from 'node:fs/promises'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Refusal, refuseFile } from './refusal'
import { electronEnvironment, readyElectron, retryDownload, SANDBOX_FLAGS } from './runtime/electron'

/** The folder of package.json, two above this script. */
const APP = fileURLToPath(new URL('../..', import.meta.url))

function startCommand(): string[] {
  // In a packaged app this command runs inside Electron, which then has the app within it.
  if (process.versions.electron) return [process.execPath]
  retryDownload()
  return [readyElectron(), APP]
}

export async function openWindow(file: string | undefined): Promise<void> {
  if (file !== undefined) await access(file).catch(refuseFile(file))
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Refusal('There is no display to open a window on. "carom run FILE" needs none.')
  }
  const [electron, ...folder] = startCommand()
  const files = file === undefined ? [] : [resolve(file)]
  const app = spawn(electron, [...folder, ...SANDBOX_FLAGS, ...files], {
    stdio: 'inherit',
    env: electronEnvironment()
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => app.kill(signal))
  const [code] = await once(app, 'exit')
  process.exitCode = code ?? 1
}
