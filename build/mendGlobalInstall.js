// Works round a fault in `npm install -g GIT-ADDRESS` (npm/cli, 3692). npm clones into its cache, and starts a
// second npm there to fetch the build's packages. That one inherits -g, so it replaces the folder being
// installed with a link to the clone, which is then deleted. This runs between the two, and puts the folder back.
import { execSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'

const isClone = basename(process.cwd()).startsWith('git-clone')
const isSecondNpm = '_PACOTE_NO_PREPARE_' in process.env

if (isClone && !isSecondNpm) {
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'carom')
  if (existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    rmSync(installed)
    mkdirSync(installed)
    // Carom's dependencies were in the folder too.
    for (const file of ['package.json', 'package-lock.json']) copyFileSync(file, join(installed, file))
    execSync('npm ci --omit=dev --ignore-scripts --no-global', { cwd: installed })
  }
}
