import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, linkSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Papa from 'papaparse'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { gas } from '../../bench/scenes'
import { starter } from '../../src/experiment/starter'
import { writeExperiment } from '../../src/experiment/writeExperiment'
import { sample } from '../experiment/assignment/sample'
import { buildCommand } from './command'

const folder = mkdtempSync(join(tmpdir(), 'carom-cli-'))
const path = (name) => join(folder, name)
const script = path('cli/carom.mjs')

// Built afresh and away from node_modules, which also shows that it needs nothing but Node.
beforeAll(async () => {
  await buildCommand(path('cli'))
  save('blow.carom', starter)
  save('gas.carom', gas(200))
  writeFileSync(path('heavy.carom'), writeExperiment(starter).replace('"mass": 3', '"mass": -3'))
  writeFileSync(path('newer.carom'), '{ "scenes": [], "format": "carom", "version": 3 }')
})
afterAll(() => rmSync(folder, { recursive: true }))

const save = (name, experiment) => writeFileSync(path(name), writeExperiment(experiment))
const carom = (line) =>
  spawnSync(process.execPath, [script, ...line.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
    timeout: 60_000
  })
const table = (name) =>
  Papa.parse(readFileSync(path(name), 'utf8'), { header: true, dynamicTyping: true, skipEmptyLines: true })
    .data
const near = (value) => expect.closeTo(value, 12)

// The starter's balls meet at 8/15 s along n = (0.8, 0.6), closing at 2.4 m/s. With a reduced mass of
// 0.75 kg the impulse is 3.6 kg m/s, so A leaves at (−0.88, −2.16) and B at (−0.04, 0.72). A then falls
// 0.7 m to the bottom side, and reaches it at 8/15 + 0.7/2.16 = 0.857407 s.

test('it lists each collision and then the ledger', () => {
  const { status, stdout, stderr } = carom('run blow.carom --until 1')
  expect([status, stderr]).toEqual([0, ''])
  expect(stdout.replace(/ +/g, ' ').split('\n')).toEqual(
    expect.arrayContaining([
      '1 0.533333 A hits B 3.5 -> 3.5 (-1, 0) -> (-1, 0)',
      '2 0.857407 A hits bottom side 3.5 -> 3.5 (-1, 0) -> (-1, 4.32)',
      ' energy accounted for 3.5 3.5',
      ' given to walls (0, 0) (0, -4.32)',
      ' momentum accounted for (-1, 0) (-1, 0)'
    ])
  )
})

test('--json prints the final state alone', () => {
  expect(JSON.parse(carom('run blow.carom --until 0.8 --json').stdout)).toEqual({
    time: 0.8,
    collisions: { balls: 1, fixed: 0 },
    balls: [
      { name: 'A', position: [near(1.832), near(0.324)], velocity: [near(-0.88), near(-2.16)] },
      { name: 'B', position: [near(2.456), near(1.392)], velocity: [near(-0.04), near(0.72)] }
    ],
    totals: {
      ...{ kinetic: near(3.5), potential: 0, dissipated: 0, released: 0, solverError: 0 },
      ...{ rotational: 0, friction: 0, removed: 0, elastic: 0, work: 0, heat: 0 },
      ...{ momentum: [near(-1), near(0)], fixedMomentum: [0, 0] },
      ...{ gravityImpulse: [0, 0], solverMomentumError: [0, 0] }
    }
  })
})

test('the CSV files hold the samples and the collisions, and a name stays text', () => {
  save('named.carom', { ...starter, balls: [{ ...starter.balls[0], name: '=1+1, "x"' }, starter.balls[1]] })
  writeFileSync(path('s.csv'), 'a longer, older file\n'.repeat(1000))
  expect(carom('run named.carom --until 1 --samples s.csv --every 0.3 --collisions c.csv').status).toBe(0)

  const samples = table('s.csv')
  expect(samples.map((row) => row['time (s)'])).toEqual([0, 0.3, 0.6, 0.9, 1])
  expect(samples[1]).toMatchObject({ [`'=1+1, "x" x (m)`]: near(1.6), 'B vx (m/s)': -1 })
  expect(samples[4]).toMatchObject({ 'kinetic (J)': near(3.5), 'momentum y (kg m/s)': near(4.32) })

  expect(table('c.csv')).toMatchObject([
    {
      ...{ 'time (s)': near(8 / 15), ball: `'=1+1, "x"`, other: 'B', 'normal x': near(0.8) },
      ...{
        'impulse (kg m/s)': near(3.6),
        'ball vx after (m/s)': near(-0.88),
        'other vy after (m/s)': near(0.72)
      }
    },
    {
      other: 'bottom side',
      'other is': 'side',
      'ball mass (kg)': 1,
      'other mass (kg)': null,
      'given to walls y (kg m/s)': near(-4.32)
    }
  ])
})

test('writing samples and collisions changes no bit of the run', () => {
  const plain = carom('run gas.carom --until 20 --json').stdout
  expect(carom('run gas.carom --until 20 --json --samples s.csv --collisions c.csv').stdout).toBe(plain)
  const { balls, fixed } = JSON.parse(plain).collisions
  expect(table('c.csv')).toHaveLength(balls + fixed)
  expect(table('s.csv')).toHaveLength(101)
})

test('a jam is told in words', () => {
  copyFileSync('test/reference/contacts/wedged.carom', path('wedged.carom'))
  const { status, stderr } = carom('run wedged.carom --until 1 --json')
  expect(status).toBe(0)
  expect(stderr).toMatch(/A, B and C jammed/)
})

test('without --until, a run of molecules still ends', () => {
  copyFileSync('test/reference/core/molecules.carom', path('molecules.carom'))
  expect(JSON.parse(carom('run molecules.carom --json').stdout).time).toBe(1e-9)
  expect(JSON.parse(carom('run blow.carom --json').stdout).time).toBe(10)
})

test.each([
  ['run missing.carom', /missing\.carom: There is no such file/],
  ['missing.carom', /missing\.carom: There is no such file/],
  ['run cli', /cli: It is a folder/],
  ['run newer.carom', /newer\.carom: A newer Carom made this file/],
  ['run heavy.carom', /heavy\.carom: Ball "B": mass is -3\. It must be a positive number/],
  ['run blow.carom --until soon', /--until.*number of seconds/],
  ['run blow.carom --until -1', /--until.*from 0/],
  ['run blow.carom --every 1', /needs --samples/],
  ['run blow.carom --samples s.csv --every 0', /--every.*above 0/],
  ['run blow.carom --samples s.csv --every 1e-20', /billion samples/],
  ['run blow.carom --samples nowhere/s.csv', /nowhere\/s\.csv: There is no such file or folder/],
  ['run blow.carom --samples same.csv --collisions ./same.csv', /already an output/],
  ['run blow.carom --samples gas.carom', /gas\.carom: This is the name of an experiment/],
  ['run blow.carom --jsno', /unknown option/]
])('carom %s is refused', (line, message) => {
  const { status, stdout, stderr } = carom(line)
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(message)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test.skipIf(process.platform === 'win32')('a pipe, which may never end, is refused', () => {
  spawnSync('mkfifo', [path('pipe.carom')])
  expect(carom('run pipe.carom')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a pipe or a device')
  })
})

test('no output overwrites the experiment, under any name, and a refusal empties no other file', () => {
  linkSync(path('blow.carom'), path('link.csv'))
  writeFileSync(path('old.csv'), 'kept')
  for (const output of ['blow.carom', 'link.csv', 'nowhere/c.csv']) {
    expect(carom(`run blow.carom --samples old.csv --collisions ${output}`).status).toBe(2)
  }
  expect(readFileSync(path('blow.carom'), 'utf8')).toBe(writeExperiment(starter))
  expect(readFileSync(path('old.csv'), 'utf8')).toBe('kept')
})

async function runUntilFirstOutput(line) {
  const child = spawn(process.execPath, [script, ...line.split(' ')], { cwd: folder, timeout: 60_000 })
  child.stdout.once('data', () => child.stdout.destroy())
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')])
  return [status, errors.join('')]
}

test('a closed pipe ends an endless run quietly, but files are still finished', async () => {
  expect(await runUntilFirstOutput('run gas.carom --until 1e9')).toEqual([0, ''])
  expect(await runUntilFirstOutput('run gas.carom --until 100 --samples s.csv')).toEqual([0, ''])
  expect(table('s.csv').at(-1)['time (s)']).toBe(100)
})

test('a run ends at its stop, unless --until overrides it or the collision never comes', () => {
  save('stop.carom', { ...starter, stop: { collisions: 1 } })
  const endOf = (line) => JSON.parse(carom(`run ${line} --json`).stdout).time
  expect(endOf('stop.carom --samples stop.csv')).toEqual(near(8 / 15))
  expect(table('stop.csv').map((row) => row['time (s)'])).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5, near(8 / 15)])
  expect(endOf('stop.carom --until 2')).toBe(2)
  expect(endOf('stop.carom --set stop.time=0.25')).toBe(0.25)
  const never = carom('run stop.carom --set arena.boundary=open --set balls.A.velocity.x=-2')
  expect(never.stderr).toMatch(/Collision 1 between balls had not come by 10000 s/)
})

test('--set changes the run, and an overlapping start runs under the stepped solver alone', () => {
  // ½ × 0.75 kg × (1 − 0.5²) × (2.4 m/s)².
  const soft = carom('run blow.carom --until 0.6 --json --set physics.restitution=0.5')
  expect(JSON.parse(soft.stdout).totals.dissipated).toEqual(near(1.62))
  const overlapping = 'run blow.carom --until 0.02 --set balls.A.position=[3.1,1.2]'
  expect(carom(overlapping).stderr).toMatch(/"A" overlaps ball "B"/)
  expect(carom(`${overlapping} --set physics.solver=stepped`).stdout).toMatch(/A is moved off B/)
  const typo = carom('run blow.carom --set physics.restitition=0')
  expect([typo.status, typo.stderr]).toEqual([2, expect.stringMatching(/--set: .*"restitition"/)])
})

test('new fills around an imported table, says what would fit, and overwrites nothing', () => {
  const cells = 'name;x;y;r\nBig;2;1;0,5\n'
  writeFileSync(path('big.csv'), cells)
  expect(carom('new gas --from big.csv --count 40 --mass 2 --temperature 3 --out made.carom').status).toBe(0)
  const { balls, totals } = JSON.parse(carom('run made.carom --until 0 --json').stdout)
  expect([balls.length, balls[0].name, totals.kinetic]).toEqual([41, 'Big', near(120)])
  expect(carom('new lattice --radius 0.5 --count 9').stderr).toMatch(/9 balls do not fit here. 8 would/)
  expect(carom('new --from big.csv --out big.csv').stderr).toMatch(/already exists/)
  expect(carom('run big.csv --samples big.csv').status).toBe(2)
  expect(readFileSync(path('big.csv'), 'utf8')).toBe(cells)
})

test('new gives molecules the speed that is asked for, in place of the usual temperature', () => {
  const arena = { ...starter.arena, width: 2e-8, height: 2e-8 }
  save('molecules.carom', { ...starter, arena, balls: [], view: { ...starter.view, units: 'molecular' } })
  const { stdout, stderr } = carom('new gas --from molecules.carom --count 10 --speed 400')
  expect(stderr).toBe('')
  expect(JSON.parse(stdout).balls).toHaveLength(10)
})

const SWEEP = 'sweep blow.carom --vary physics.restitution --from 0 --to 1 --result energyLost'

test('a sweep of restitution gives ½μ(1 − e²)(u₁ − u₂)², the same on any number of threads', () => {
  expect(carom(`${SWEEP} --out loss.csv`)).toMatchObject({ status: 0, stdout: '', stderr: '' })
  const expected = Array.from({ length: 11 }, (_, i) => i / 10).map((e) => ({
    Restitution: e,
    'Energy lost (J)': near(0.5 * 0.75 * (1 - e * e) * 2.4 ** 2)
  }))
  expect(table('loss.csv')).toEqual(expected)
  for (const jobs of [1, 4])
    expect(carom(`${SWEEP} --jobs ${jobs}`).stdout).toBe(readFileSync(path('loss.csv'), 'utf8'))
})

test('a sweep takes --set, several results, and other forms of output', () => {
  const { results } = JSON.parse(
    carom(`${SWEEP} --count 2 --set balls.B.mass=1 --result impulse --json`).stdout
  )
  expect(results).toMatchObject([
    { unit: 'J', values: [near(1.44), 0] },
    { quantity: 'impulse', values: [near(1.2), near(2.4)] }
  ])
  expect(carom(`${SWEEP} --count 3 --decimal-comma`).stdout).toMatch(/\n0,5;1,6[12]/)
  expect(carom(`${SWEEP} --until 0.1`)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('11 of 11 runs lack a result')
  })
})

test.each([
  ['--to 2', 'blow.carom: physics.restitution is 2.'],
  ['--result loss', 'There is no result "loss". It must be one of time,'],
  ['--from x', 'It must be a number'],
  ['--jobs 0', 'It must be a whole number'],
  ['--out blow.carom', 'This is the experiment itself.']
])('a sweep with %s is refused', (option, message) => {
  expect(carom(`${SWEEP} ${option}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message)
  })
})

test('a trajectory has a frame at each sample time', () => {
  expect(carom('run blow.carom --until 1 --every 0.5 --trajectory blow.xyz --json').status).toBe(0)
  const lines = readFileSync(path('blow.xyz'), 'utf8').trimEnd().split('\n')
  expect(lines.filter((_, i) => i % 4 === 0)).toEqual(['2', '2', '2'])
})

test('check exits with 0 for right code, 1 for wrong, and 2 for code that cannot be run', () => {
  for (const name of ['right.js', 'mass-ignored.js', 'endless.js'])
    copyFileSync(`test/reference/code/${name}`, path(name))
  expect(carom('check right.js')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Passed/) })
  const wrong = carom('check mass-ignored.js --json')
  expect([wrong.status, JSON.parse(wrong.stdout)]).toMatchObject([
    1,
    { passed: false, causes: ['mass-ignored'] }
  ])
  expect(carom('check endless.js')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('out of time')
  })
  expect(carom('check -- absent-program')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such')
  })
})

test('a sweep runs an experiment’s own code', () => {
  const code = readFileSync('test/reference/code/mass-ignored.js', 'utf8')
  const balls = [starter.balls[0], { ...starter.balls[1], position: [2, 0.9], velocity: [0, 0] }]
  const physics = { ...starter.physics, solver: 'stepped' }
  save('coded.carom', { ...starter, balls, physics, stepped: { ...starter.stepped, response: 'code', code } })
  carom(
    'sweep coded.carom --vary balls.B.mass --from 1 --to 3 --count 2 --result end.kinetic --until 0.5 --out coded.csv'
  )
  // B takes all of A's 2 m/s, whatever it weighs.
  expect(table('coded.csv').map((row) => Object.values(row).slice(0, 2))).toEqual([
    [1, near(2)],
    [3, near(6)]
  ])
})

test('assign deals a student’s numbers, and mark works from the teacher’s file', () => {
  save('carts.carom', sample())
  mkdirSync(path('class'))
  expect(carom('assign carts.carom --student S01 --out class/a.carom')).toMatchObject({
    status: 0,
    stderr: ''
  })
  const copy = JSON.parse(readFileSync(path('class/a.carom'), 'utf8'))
  expect(copy.handIn).toEqual({ student: 'S01', answers: [[]] })
  const { mass } = copy.balls[0]
  copy.handIn.answers = [[0, (mass - 8 - 6) / (mass + 4)]]
  copy.balls[1].mass = 40
  writeFileSync(path('class/a.carom'), JSON.stringify(copy))
  writeFileSync(path('class/b.carom'), '{')
  expect(carom('assign carts.carom --student S02 --out class/a.carom').status).toBe(2)

  const { status, stdout } = carom('mark carts.carom class --json --out class/marks.csv')
  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject([
    { student: 'S01', file: 'a.carom', points: 1, outOf: 1 },
    { student: null, file: 'b.carom', points: null, problem: 'damaged' }
  ])
  expect(table('class/marks.csv')[0]).toMatchObject({ Student: 'S01', Points: 1 })
})
