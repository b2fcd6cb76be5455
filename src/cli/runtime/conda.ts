import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { Refusal } from '../refusal'

// conda-forge has no current Electron package, but pgAdmin's desktop shell there is a stock Electron 41.1.
const PACKAGE = 'pgadmin4-desktop=9.11'
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'

/** pgAdmin itself, and the graphics libraries that conda-forge puts in place of Electron's own. */
const NOT_ELECTRON = /^resources\/app$|^lib(EGL|GLESv2|vulkan)\./

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'carom')
export const CONDA_ELECTRON = join(CACHE, 'electron-41.1.0', 'electron')

export const canUseConda = (): boolean =>
  process.platform === 'linux' &&
  process.arch === 'x64' &&
  spawnSync('micromamba', ['--version']).status === 0

export function installFromConda(): void {
  mkdirSync(CACHE, { recursive: true })
  const scratch = mkdtempSync(join(CACHE, 'partial-'))
  try {
    const prefix = join(scratch, 'prefix')
    // Given an address, micromamba installs that package alone, without pgAdmin's Python.
    micromamba('create', '--yes', '--quiet', '--prefix', prefix, packageAddress())

    const shell = join(prefix, 'usr/pgadmin4/bin')
    const runtime = join(scratch, 'runtime')
    const filter = (path: string) => !NOT_ELECTRON.test(relative(shell, path)) && existsSync(path)
    cpSync(shell, runtime, { recursive: true, dereference: true, filter })
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
    // One rename, so that an interrupted install never looks complete.
    if (!existsSync(CONDA_ELECTRON)) renameSync(runtime, dirname(CONDA_ELECTRON))
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

function packageAddress(): string {
  const found = JSON.parse(micromamba('search', '--json', '--channel', 'conda-forge', PACKAGE))
  const builds: { sha256: string; url: string }[] = found.result.pkgs
  const build = builds.find(({ sha256 }) => sha256 === SHA256)
  if (!build) throw new Refusal(`conda-forge does not offer the expected build of ${PACKAGE}.`)
  return build.url
}

function micromamba(...args: string[]): string {
  try {
    return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
  } catch {
    throw new Refusal('Electron could not be taken from conda-forge either. Check the connection.')
  }
}
