import { test as base, expect } from '@playwright/test'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '../..')
const reference = (path: string) => join(ROOT, 'test/reference', path)
const CASE = reference('core/oblique')
export const FILE = 'a glancing blow.carom'

/** A folder outside the checkout with an experiment in it, and a user who has no settings or caches yet. */
class Place {
  readonly folder = mkdtempSync(join(tmpdir(), 'carom-installed-'))
  readonly env = {
    // `npm run` leaves its settings behind, and the checkout's own programs on the path.
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
    PATH: process.env.PATH.split(':')
      .filter((folder) => !folder.includes('node_modules'))
      .join(':'),
    XDG_CONFIG_HOME: this.at('config'),
    XDG_CACHE_HOME: this.at('cache'),
    npm_config_cache: this.at('cache/npm')
  }

  constructor() {
    copyFileSync(`${CASE}.carom`, this.at(FILE))
  }

  at(path: string) {
    return join(this.folder, path)
  }

  /** What a program prints. It must succeed. */
  output(program: string, args: string[], env = this.env) {
    return execFileSync(program, args, {
      cwd: this.folder,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity
    })
  }

  expectToRun(carom: string, env = { ...this.env, DISPLAY: undefined }) {
    const [expected] = JSON.parse(readFileSync(`${CASE}.expected.json`, 'utf8')).checks
    const { balls } = JSON.parse(
      this.output(carom, ['run', FILE, '--until', `${expected.time}`, '--json'], env)
    )
    expect(balls.flatMap((ball) => ball.velocity)).toEqual(
      expected.balls.flatMap((ball) => ball.velocity).map((speed) => expect.closeTo(speed, 9))
    )
    this.output(carom, ['page', FILE, '--out', 'page.html'], env)
    expect(readFileSync(this.at('page.html'), 'utf8')).toMatch(/id="packed-experiment">[\w-]{100}/)
    const refused = spawnSync(carom, ['run', 'missing.carom'], { cwd: this.folder, env, encoding: 'utf8' })
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/^carom: missing\.carom/) })
    this.expectToCheckAndFit(carom, env)
  }

  /** These load parts of the command that no other needs: the sandbox, and the readers of measurements. */
  private expectToCheckAndFit(carom: string, env) {
    this.output(carom, ['check', reference('code/right.js')], env)
    const wrong = spawnSync(carom, ['check', reference('code/mass-ignored.js'), '--json'], {
      env,
      encoding: 'utf8'
    })
    expect(wrong.status, wrong.stderr).toBe(1)
    expect(JSON.parse(wrong.stdout).causes).toEqual(['mass-ignored'])

    const data = reference('measured/facing-sensors')
    const { command, result, tolerance } = JSON.parse(readFileSync(`${data}.expected.json`, 'utf8'))
    const { restitution } = JSON.parse(this.output(carom, [...command, `${data}.csv`, '--json'], env))
    expect(Math.abs(restitution - result.restitution)).toBeLessThan(tolerance.restitution)
  }

  /** The title names the file only once the page and its worker have read it. */
  async expectToOpen(carom: string) {
    const isOpen = () => spawnSync('xdotool', ['search', '--name', `^${FILE} .* Carom$`]).status === 0
    await expect.poll(isOpen).toBe(false)
    const app = spawn(carom, [FILE], { cwd: this.folder, env: this.env, stdio: ['ignore', 'ignore', 'pipe'] })
    let said = ''
    app.stderr.on('data', (text) => (said += text))
    const ended = once(app, 'close')
    try {
      // The first start fetches Electron.
      await expect.poll(() => isOpen() || app.exitCode !== null, { timeout: 300_000 }).toBe(true)
      expect(isOpen(), said).toBe(true)
    } finally {
      app.kill()
      await ended
    }
  }
}

export const test = base.extend<{ place: Place }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  place: async ({}, use) => {
    const place = new Place()
    await use(place)
    rmSync(place.folder, { recursive: true, force: true, maxRetries: 5 })
  }
})

export { expect }
