import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { Refusal } from '../refusal'

export const isRoot = process.getuid?.() === 0

/** In apt's notation. Debian 13 and Ubuntu 24.04 gave some of these new names. */
export const ELECTRON_LIBRARIES = 'libgtk-3-0t64 | libgtk-3-0, libnss3, libgbm1, libasound2t64 | libasound2'

export interface Need {
  /** What is missing, in words. */
  readonly what: string
  readonly packages: string
}

export function missingLibraries(executable: string): Need[] {
  if (process.platform !== 'linux') return []
  const linked = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? ''
  const missing = new Set(linked.match(/\S+(?= => not found)/g))
  return missing.size > 0 ? [{ what: [...missing].join(', '), packages: ELECTRON_LIBRARIES }] : []
}

/** Installs them when running as root on Debian or its kin. Anyone else is given the one command. */
export function satisfy(needs: readonly Need[]): void {
  if (needs.length === 0) return
  const what = needs.map((need) => need.what).join(', ')
  const packages = needs.map((need) => need.packages).join(', ')
  if (isRoot && existsSync('/etc/debian_version')) {
    console.error(`Installing system packages for ${what}…`)
    // A stale or unreachable source fails the update, yet the packages may well be there to install.
    apt('update')
    if (apt('satisfy', '--no-install-recommends', packages)) return
  }
  throw new Refusal(
    `This system lacks ${what}. On Debian or Ubuntu, run:\n\n  sudo apt-get update && sudo apt-get satisfy "${packages}"`
  )
}

function apt(...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const options = ['-qq', '-y', '-o', 'DPkg::Lock::Timeout=300']
  return (
    spawnSync('apt-get', [...options, ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0
  )
}
