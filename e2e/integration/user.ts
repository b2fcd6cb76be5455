import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { electronPath } from '../../src/cli/runtime/electron'
import { isRoot } from '../../src/cli/runtime/systemPackages'
import { starter } from '../../src/experiment/starter'
import { writeExperiment } from '../../src/experiment/writeExperiment'
import { test as base } from '../app'

const ROOT = join(import.meta.dirname, '../..')
const NOBODY = 65534

/** Root may do anything, so it hands over to nobody. That user cannot reach root's files, and gets copies. */
function install(root: string) {
  chmodSync(root, 0o755)
  for (const path of ['package.json', 'out', 'e2e/scriptedDesktop.cjs'])
    cpSync(join(ROOT, path), join(root, path), { recursive: true })
  if (!isRoot) return { root, node: process.execPath, executablePath: electronPath() }
  cpSync(process.execPath, join(root, 'bin/node'))
  cpSync(dirname(electronPath()), join(root, 'bin'), { recursive: true })
  const [node, executablePath] = ['node', basename(electronPath())].map((name) => {
    const start = `exec setpriv --reuid=${NOBODY} --regid=${NOBODY} --clear-groups "${root}/bin/${name}" "$@"`
    writeFileSync(join(root, name), `#!/bin/sh\n${start}\n`, { mode: 0o755 })
    return join(root, name)
  })
  return { root, node, executablePath }
}

/** Someone who is not root, at home among files that they may not all use. */
class User {
  readonly home = mkdtempSync(join(tmpdir(), 'carom-user-'))

  constructor(private readonly programs: ReturnType<typeof install>) {
    writeFileSync(this.at('lab.carom'), writeExperiment(starter))
    this.shell(`
      mkdir handouts profile
      cp lab.carom handouts/lab.carom
      cp lab.carom secret.carom
      cp lab.carom read-only.carom
      echo old | tee old.csv read-only.csv handouts/old.csv
      cp "$XAUTHORITY" .Xauthority
      ${isRoot ? `chown -R ${NOBODY}:${NOBODY} .` : ''}
      chmod 000 secret.carom
      chmod 444 read-only.*
      chmod 555 handouts`)
  }

  at = (path: string) => join(this.home, path)
  read = (path: string) => readFileSync(this.at(path), 'utf8')
  shell = (lines: string) => execFileSync('sh', ['-ec', lines], { cwd: this.home })

  unfinishedFiles = () =>
    ['.', 'handouts']
      .flatMap((folder) => readdirSync(this.at(folder)))
      .filter((name) => name.endsWith('.part'))

  carom(line: string) {
    const { node, root } = this.programs
    return spawnSync(node, [join(root, 'out/cli/carom.js'), ...line.split(' ')], {
      cwd: this.home,
      encoding: 'utf8'
    })
  }

  /** What `launch` needs to open a file as this user. */
  opening(file: string) {
    const env = { HOME: this.home, XAUTHORITY: this.at('.Xauthority') }
    return [this.at(file), this.at('profile'), [], { ...this.programs, env }] as const
  }
}

export const test = base.extend<{ user: User }, { programs: ReturnType<typeof install> }>({
  programs: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const root = mkdtempSync(join(tmpdir(), 'carom-programs-'))
      await use(install(root))
      rmSync(root, { recursive: true })
    },
    { scope: 'worker' }
  ],
  // It is set up before `launch`, and so outlasts the app.
  user: [
    async ({ programs }, use) => {
      const user = new User(programs)
      await use(user)
      user.shell('chmod -R u+rwX .')
      rmSync(user.home, { recursive: true })
    },
    { auto: true }
  ]
})
