import { spawnSync } from 'node:child_process'
import { prepareDisplay, step } from '../steps'

// Looked for here, since these tests install nothing outside their own folders.
const missing = ['dpkg-deb', 'xdotool', 'xvfb-run'].filter((program) => spawnSync(program, ['--help']).error)
if (missing.length > 0) {
  console.error(`These tests run on Debian or Ubuntu, and need ${missing.join(', ')}.`)
  process.exit(1)
}

step([...prepareDisplay(), 'playwright test --config e2e/installed', ...process.argv.slice(2)].join(' '))
