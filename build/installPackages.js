// Installs the locked packages unless they are there already. It runs first, so it can use only Node.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const packagesOf = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {})

// npm writes this record last, so an interrupted install has none.
const installed = packagesOf('node_modules/.package-lock.json')
const isComplete = Object.entries(packagesOf('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version
)

if (!isComplete) {
  console.error('Installing packages…')
  // No package needs its scripts, and Carom's own would build twice. `npm install -g` of a git address
  // comes here too, and hands its setting down.
  const install = 'npm ci --include=dev --ignore-scripts --no-global --no-audit --no-fund --loglevel=error'
  process.exitCode = spawnSync(install, { shell: true, stdio: 'inherit' }).status ?? 1
}
