import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { Refusal } from '../refusal'
import { canUseConda, CONDA_ELECTRON, installFromConda } from './conda'
import { isRoot, missingLibraries, satisfy, type Need } from './systemPackages'

/** Chromium's sandbox cannot start as root. Everyone else keeps it. */
export const SANDBOX_FLAGS = isRoot ? ['--no-sandbox'] : []

/** Editors built on Electron leave a variable in their terminals that would make ours act as plain Node. */
export const electronEnvironment = () => ({ ...process.env, ELECTRON_RUN_AS_NODE: undefined })

/** The Electron executable, once it and all that it needs from the system are in place. */
export function readyElectron(otherNeeds: readonly Need[] = []): string {
  const executable = electronPath()
  satisfy([...missingLibraries(executable), ...otherNeeds])
  return executable
}

/** The Electron executable, which is fetched on first use: its own download, or else conda-forge's build. */
export function electronPath(): string {
  const chosen = process.env.ELECTRON_EXEC_PATH
  if (chosen && !existsSync(chosen))
    throw new Refusal(`ELECTRON_EXEC_PATH is ${chosen}, which does not exist.`)
  const present = [chosen, ownElectron(), CONDA_ELECTRON].find(exists)
  if (present) return present

  console.error('Downloading Electron…')
  const download = spawnSync(process.execPath, [join(electronPackage(), 'install.js')], { encoding: 'utf8' })
  const downloaded = ownElectron()
  if (exists(downloaded)) return downloaded

  if (!canUseConda()) {
    throw new Refusal(
      `Electron could not be downloaded:\n${download.stderr.trim()}\n\n` +
        'Check the connection, or set ELECTRON_EXEC_PATH to an Electron 41 or later. ' +
        'On Linux x64, installing micromamba lets Carom take one from conda-forge.'
    )
  }
  console.error('That download failed. Taking Electron from conda-forge…')
  installFromConda()
  return CONDA_ELECTRON
}

const exists = (path: string | undefined): path is string => path !== undefined && existsSync(path)

const electronPackage = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'))

/** The package's installer writes the executable's name to path.txt. */
function ownElectron(): string | undefined {
  const note = join(electronPackage(), 'path.txt')
  return existsSync(note) ? join(electronPackage(), 'dist', readFileSync(note, 'utf8')) : undefined
}
