import { spawnSync } from 'node:child_process'
import { Refusal } from '../src/cli/refusal'
import { electronEnvironment, readyElectron } from '../src/cli/runtime/electron'
import { isRoot, type Need } from '../src/cli/runtime/systemPackages'

/** Runs a shell command in the terminal, and ends this process if it fails. */
export function step(command: string, variables: Record<string, string> = {}): void {
  console.log(`\n> ${command}`)
  const env = { ...electronEnvironment(), ...variables }
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env })
  if (status !== 0) process.exit(status ?? 1)
}

/** The Electron executable, ready to start. If it cannot be made so, this process ends and says why. */
export function prepareElectron(otherNeeds: Need[] = []): string {
  try {
    return readyElectron(otherNeeds)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    console.error(error.message)
    process.exit(1)
  }
}

/**
 * Makes Electron ready to be driven, and returns the words that put a command on a virtual display, where
 * the user's own pointer cannot disturb it. Without one to be had, the real display serves.
 */
export function prepareDisplay(otherNeeds: Need[] = []): string[] {
  const hasXvfb = spawnSync('sh', ['-c', 'command -v xvfb-run && command -v xauth']).status === 0
  const isVirtual = process.platform === 'linux' && (hasXvfb || isRoot || !process.env.DISPLAY)
  const display = isVirtual && !hasXvfb ? [{ what: 'a virtual display', packages: 'xvfb, xauth' }] : []
  prepareElectron([...display, ...otherNeeds])
  if (!isVirtual) return []
  // Under Wayland, Electron would ignore the virtual X display.
  const x11 = ['env', '-u', 'WAYLAND_DISPLAY', 'XDG_SESSION_TYPE=x11']
  return [...x11, 'xvfb-run', '-a', '-s', '"-screen 0 1920x1200x24"']
}

/** A step on that display. It is given the arguments that this script was given. */
export const stepOnDisplay = (command: string, needs: Need[] = []): void =>
  step([...prepareDisplay(needs), command, ...process.argv.slice(2)].join(' '))
