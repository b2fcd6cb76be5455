import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { writeFiles } from '../../build/writeFiles'
import { expect, FILE, ROOT, test as base } from './place'

const RELEASE = join(ROOT, 'release')
const deb = () =>
  join(
    RELEASE,
    readdirSync(RELEASE).find((name) => name.endsWith('.deb'))
  )

const [COMMAND, ELECTRON] = ['usr/bin/carom', 'usr/lib/carom/carom']

/** The .deb is unpacked into the place, and not installed. */
const test = base.extend({
  place: async ({ place }, use) => {
    place.output('dpkg-deb', ['--extract', deb(), '.'])
    await use(place)
  }
})

test('it holds what a desktop needs, and nothing of the machine that built it', ({ place }) => {
  const listing = place.output('dpkg-deb', ['--contents', deb()])
  expect(listing).toMatch(/^-rwsr-xr-x root\/root .*\/chrome-sandbox$/m)
  for (const path of [
    'share/applications/carom.desktop',
    'share/mime/packages/carom.xml',
    'share/icons/hicolor/48x48/apps/carom.png',
    'share/icons/hicolor/48x48/mimetypes/application-x-carom.png',
    'lib/carom/resources/carom.schema.json',
    'lib/carom/LICENSE.electron.txt',
    'lib/carom/LICENSES.chromium.html'
  ]) {
    expect(listing).toContain(`./usr/${path}\n`)
  }
  expect(listing).not.toMatch(/pgadmin|resources\/app\//i)
  // From main, the page, the workers, a style sheet and the command.
  const licences = readFileSync(place.at('usr/lib/carom/resources/licences.md'), 'utf8')
  for (const name of ['zod', 'konva', 'papaparse', 'inter', 'commander'])
    expect(licences).toMatch(RegExp(`^### .*${name} `, 'm'))

  const traces = [ROOT, `${homedir()}/.`].flatMap((words) => ['-e', words])
  const found = spawnSync('grep', ['-rlF', ...traces, place.at('usr')], { encoding: 'utf8' })
  expect(found).toMatchObject({ status: 1, stdout: '' })
})

test('carom runs, makes and sweeps with no display and no Node, and opens a file', async ({ place }) => {
  mkdirSync(place.at('path'))
  for (const program of ['dirname', 'readlink'])
    symlinkSync(`/usr/bin/${program}`, place.at(`path/${program}`))
  const bare = { PATH: place.at('path'), HOME: place.folder }
  const carom = (words, ...more) => place.output(place.at(COMMAND), [...words.split(' '), ...more], bare)

  place.expectToRun(place.at(COMMAND), bare)
  // Far more than a pipe holds.
  expect(JSON.parse(carom('new gas --count 20000 --radius 0.001')).balls).toHaveLength(20_000)
  const sweep = carom(
    'sweep --vary physics.restitution --from 0 --to 1 --count 3 --result energyLost --jobs 2',
    FILE
  )
  // ½μu²(1 − e²), with μ = 0.75 kg and u = 2.4 m/s.
  const lost = sweep
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => Number(row.split(',')[1]))
  expect(lost).toEqual([2.16, 1.62, 0].map((joules) => expect.closeTo(joules, 9)))

  await place.expectToOpen(place.at(COMMAND))
})

test('its fuses are set, and hold', async ({ place }) => {
  const wire = await getCurrentFuseWire(place.at(ELECTRON))
  const fuses = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1'
  }
  for (const [name, state] of Object.entries(fuses)) {
    expect(String.fromCharCode(wire[FuseV1Options[name]]), name).toBe(state)
  }

  const script = `require('fs').writeFileSync(${JSON.stringify(place.at('ran'))}, ''); process.exit()`
  writeFiles(place.folder, { 'script.cjs': script })
  const start = (before, variables = {}) =>
    spawnSync(place.at(ELECTRON), [...before, '--command-line', '--no-sandbox', '--', '--version'], {
      env: { ...place.env, ...variables },
      encoding: 'utf8',
      timeout: 30_000
    })
  const asUsual = {
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    stderr: expect.not.stringContaining('Debugger')
  }
  expect(start([place.at('script.cjs')], { ELECTRON_RUN_AS_NODE: '1' })).toMatchObject(asUsual)
  expect(start([], { NODE_OPTIONS: `--require ${place.at('script.cjs')}` })).toMatchObject(asUsual)
  expect(start(['--inspect=127.0.0.1:0'])).toMatchObject(asUsual)

  const resources = place.at('usr/lib/carom/resources')
  renameSync(join(resources, 'app.asar'), place.at('app.asar'))
  writeFiles(resources, { 'app/package.json': '{ "main": "script.cjs" }', 'app/script.cjs': script })
  expect(start([]).status).not.toBe(0)
  expect(existsSync(place.at('ran'))).toBe(false)
})
