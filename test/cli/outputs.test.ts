import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { gas } from '../../bench/scenes'
import { starter } from '../../src/experiment/starter'
import { writeExperiment } from '../../src/experiment/writeExperiment'
import { newFolder } from '../main/folder'
import { buildCommand } from './command'

const home = fs.mkdtempSync(join(tmpdir(), 'carom-outputs-'))
const [BLOW, GAS] = [join(home, 'blow.carom'), join(home, 'gas.carom')]
const SWEEP = `sweep ${BLOW} --vary physics.restitution --from 0 --to 1 --count 2 --jobs 1`
const OLD = { 'old.csv': 'old' }
let script, folder

beforeAll(async () => {
  script = await buildCommand(join(home, 'cli'))
  fs.writeFileSync(BLOW, writeExperiment(starter))
  fs.writeFileSync(GAS, writeExperiment(gas(200)))
})
afterAll(() => fs.rmSync(home, { recursive: true }))
beforeEach(() => {
  folder = newFolder()
  fs.writeFileSync(at('old.csv'), 'old')
})

const at = (name) => join(folder, name)
const read = (name) => fs.readFileSync(at(name), 'utf8')
const contents = () => Object.fromEntries(fs.readdirSync(folder).map((name) => [name, read(name)]))
const shell = (line) =>
  spawnSync('bash', ['-c', `carom() { "${process.execPath}" ${script} "$@"; }; ${line}`], {
    cwd: folder,
    encoding: 'utf8',
    timeout: 60_000
  })

describe.runIf(process.platform === 'linux')('the files of a command', () => {
  const sweep = `sweep ${GAS} --vary physics.restitution --from 0.999999 --to 1 --jobs 1 --result end.kinetic`
  const run = `run ${GAS} --until 1e9`

  test.each([
    ['SIGINT', `${sweep} --until 1e9 --out old.csv`],
    ['SIGTERM', `${run} --json --samples old.csv --collisions new.csv --trajectory new.xyz`],
    // It has nothing to write for a long while.
    ['SIGINT', `${run} --json --samples old.csv`],
    // Nobody reads its list.
    ['SIGHUP', `${run} --collisions old.csv`]
  ])('are as they were after %s (%#)', async (signal, line) => {
    const child = spawn(process.execPath, [script, ...line.split(' ')], { cwd: folder })
    onTestFinished(() => void child.kill('SIGKILL'))
    const hidden = () => fs.readdirSync(folder).filter((name) => name.startsWith('.'))
    const hasWritten = (name) => child.stdout.readableLength > 0 || fs.statSync(at(name)).size > 0
    const isUnderWay = () => hidden().some((name) => line.startsWith('sweep') || hasWritten(name))
    await expect.poll(isUnderWay, { timeout: 60_000 }).toBe(true)
    expect(read('old.csv')).toBe('old')
    child.kill(signal)
    expect(await once(child, 'exit')).toEqual([null, signal])
    expect(contents()).toEqual(OLD)
  })

  test.each([
    `run ${GAS} --until 1 --json --every 1 --collisions old.csv --samples new.csv --trajectory new.xyz`,
    `${SWEEP} --count 101 --result energyLost --out old.csv`,
    'new gas --count 100 --out new.carom'
  ])('are as they were when the disk takes only a part (%#)', (line) => {
    expect(shell(`ulimit -f 1; carom ${line}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('larger than this disk allows')
    })
    expect(contents()).toEqual(OLD)
  })

  test.each([
    ['--collisions nowhere/c.csv', 'no such file or folder'],
    ['--collisions /dev/full', '/dev/full: The disk is full'],
    ['> /dev/full', 'standard output: The disk is full'],
    ['--collisions .', 'It is a folder'],
    ['--collisions ""', 'It is a folder']
  ])('all stay away if one fails: %s', (failing, message) => {
    const { status, stderr } = shell(`carom run ${BLOW} --samples old.csv --trajectory new.xyz ${failing}`)
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)])
    expect(contents()).toEqual(OLD)
  })

  test('go through links, which stay, and keep their modes', () => {
    shell('chmod 640 old.csv; ln -s old.csv link.csv; ln -s new.csv ahead.csv')
    expect(shell(`carom run ${BLOW} --samples link.csv --collisions ahead.csv`).status).toBe(0)
    expect(shell('stat -c "%n %F" link.csv ahead.csv; stat -c %a old.csv; ls -A').stdout).toBe(
      'link.csv symbolic link\nahead.csv symbolic link\n640\nahead.csv\nlink.csv\nnew.csv\nold.csv\n'
    )
    expect([read('old.csv'), read('new.csv')]).toEqual([
      expect.stringMatching(/^time \(s\),/),
      expect.stringMatching(/^collision,/)
    ])
  })

  test.each([
    ['ln -s . here', '--samples new.csv --collisions here/new.csv', 'already an output'],
    ['ln -s new.csv link', '--samples new.csv --collisions link', 'already an output'],
    [`ln -s ${GAS} link`, '--samples link', 'the name of an experiment']
  ])('are known behind a link: %s', (link, options, message) => {
    expect(shell(`${link}; carom run ${BLOW} ${options}`).stderr).toContain(message)
  })

  test('of new replace nothing, not even a link to nowhere, and leave nothing else', () => {
    expect(shell('ln -s gone link; carom new --out link').stderr).toContain('already exists')
    expect(shell('carom new --out new.carom && ls -A').stdout).toBe('link\nnew.carom\nold.csv\n')
  })

  test.each([
    ['standard output', '/dev/stdout | cat', ''],
    ['a named pipe', 'pipe & cat pipe; test -p pipe', ''],
    ['a substituted process', '>(cat)', ''],
    ['a file that the shell holds open', '/dev/stdout >> old.csv; cat old.csv', 'old']
  ])('may be %s, which gets no byte-order mark', (_, destination, before) => {
    const line = `carom ${SWEEP} --result impulse`
    const { stdout: table } = shell(line)
    expect(table).toMatch(/^Restitution,.*·/)
    expect(shell(`mkfifo pipe; ${line} --out ${destination}`)).toMatchObject({
      status: 0,
      stdout: before + table
    })
  })

  test('share standard output with the rest of what is printed', () => {
    shell(`carom run ${BLOW} --json --samples /dev/stdout > both.txt`)
    expect(read('both.txt')).toMatch(/^time \(s\),.*\n(\d.*\n){101}\{\n/)
  })

  test('begin with a byte-order mark only where Excel would misread them', () => {
    const files = (name) => `--samples ${name}-s.csv --collisions ${name}-c.csv --trajectory ${name}.xyz`
    shell(`
      carom run ${BLOW} ${files('plain')}
      carom run ${BLOW} --set balls.A.name=Шар ${files('named')}
      carom ${SWEEP} --result energyLost --out joules.csv
      carom ${SWEEP} --result impulse --out impulse.csv
      carom ${SWEEP} --result impulse --json --out impulse.json`)
    const names = fs.readdirSync(folder)
    expect(names).toHaveLength(10)
    expect(names.filter((name) => read(name).includes('\uFEFF'))).toEqual([
      'impulse.csv',
      'named-c.csv',
      'named-s.csv'
    ])
    expect(read('named-s.csv')).toMatch(/^\uFEFFtime \(s\),/)
  })
})
