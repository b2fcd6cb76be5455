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

  const failure = download()
  if (failure === undefined) return ownElectron()!

  if (!canUseConda()) {
    throw new Refusal(
      `Electron could not be downloaded: ${failure}\n` +
        'Check the connection and HTTPS_PROXY, or set ELECTRON_EXEC_PATH to an Electron 41 or later. ' +
        'On Linux x64, installing micromamba lets Carom take one from conda-forge.'
    )
  }
  console.error('That download failed. Taking Electron from conda-forge…')
  installFromConda()
  return CONDA_ELECTRON
}

/**
 * conda-forge's build is older, and only stands in until Electron's own download succeeds. Tests do not call
 * this, so that they need no network once they have either.
 */
export function retryDownload(): void {
  if (process.env.ELECTRON_EXEC_PATH || exists(ownElectron()) || !exists(CONDA_ELECTRON)) return
  if (download() === undefined) return
  console.error(
    `That download failed, so the older Electron from conda-forge serves. To stop trying, set ELECTRON_EXEC_PATH to ${CONDA_ELECTRON}.`
  )
}

/** Gives the reason if it fails. */
function download(): string | undefined {
  console.error('Downloading Electron…')
  const { HTTPS_PROXY, npm_config_https_proxy, npm_config_proxy } = process.env
  const env = {
    ...process.env,
    // The installer heeds a proxy only if it is told to. `npm start` hands down npm's own.
    ELECTRON_GET_USE_PROXY: 'true',
    HTTPS_PROXY: HTTPS_PROXY || npm_config_https_proxy || npm_config_proxy || undefined
  }
  const { stderr } = spawnSync(process.execPath, [join(electronPackage(), 'install.js')], {
    encoding: 'utf8',
    env
  })
  if (!exists(ownElectron())) return stderr.replace(/^\s+at .*\n/gm, '').trim()
}

const exists = (path: string | undefined): path is string => path !== undefined && existsSync(path)

const electronPackage = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'))

/** The package's installer writes the executable's name to path.txt. */
function ownElectron(): string | undefined {
  const note = join(electronPackage(), 'path.txt')
  return existsSync(note) ? join(electronPackage(), 'dist', readFileSync(note, 'utf8')) : undefined
}
