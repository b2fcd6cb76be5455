import { spawnSync } from 'node:child_process'
import { electronPath } from '../../src/cli/runtime/electron'
import { missingLibraries } from '../../src/cli/runtime/systemPackages'
import { stepOnDisplay } from '../steps'

// These are only looked for, since the tests of the packages install nothing on the system.
const missing = [
  ...['dpkg-deb', 'xdotool', 'xvfb-run', 'xauth'].filter((program) => spawnSync(program, ['--help']).error),
  ...missingLibraries(electronPath()).map(({ what }) => what)
]
if (missing.length > 0) {
  console.error(`These tests run on Debian or Ubuntu, and need ${missing.join(', ')}.`)
  process.exit(1)
}

stepOnDisplay('playwright test --config e2e/installed')
