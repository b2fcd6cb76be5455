import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { MAX_BALLS, MAX_FILE_BYTES, MAX_FIXED } from '../src/experiment/limits'
import { starter } from '../src/experiment/starter'
import { writeExperiment } from '../src/experiment/writeExperiment'
import type { Figure } from './figure'
import { gas } from './scenes'

const ARENA = '"arena":{"width":4,"height":2}'
const HEAD = `{"format":"carom","version":1,${ARENA},`
const BALL = '{"position":[1,1],"radius":0.1}'
const TABLE = 'x,y,r\n1,1,1\n'

/** A text of the largest size that is read at all. */
const full = (start, piece, end = '') =>
  start + piece.repeat((MAX_FILE_BYTES - start.length - end.length) / piece.length) + end
const each = (count, make) => Array.from({ length: count }, (_, i) => make(i))
const run = (name, setup, rest = '') =>
  `{"name":"${name}","record":{"duration":1,"collisionCount":0,"setup":{${ARENA}${setup}}${rest}}}`
const lines = (count, value) => {
  const points = each(4000, value)
  return `,"series":[${each(count, () => `{"quantity":"kinetic","unit":"J","thinned":false,"times":[${points}],"values":[${points}]}`)}]`
}
const ballRows = (count, row) =>
  gas(count).balls.map(({ position, velocity }) => row([...position, ...velocity]))

const OPENED = {
  'two balls.carom': () => writeExperiment(starter),
  '50,000 balls.carom': () => writeExperiment(gas(MAX_BALLS / 10)),
  '500,000 balls.carom': () => writeExperiment(gas(MAX_BALLS)),
  '500,000 balls.csv': () => ['x,y,vx,vy,r', ...ballRows(MAX_BALLS, (row) => `${row},0.5`)].join('\n'),
  '500,000 balls.txt': () =>
    [
      MAX_BALLS,
      ...ballRows(MAX_BALLS, (row) => `${row.map((value) => value / 2000).join(' ')} 1e-4 1 0 0 0`)
    ].join('\n'),
  '120 MB of kept lines.carom': () => `${HEAD}"runs":[${each(85, (i) => run(i, '', lines(10, Math.sqrt)))}]}`,
  '20,000 long walls.carom': () =>
    `${HEAD}"balls":[${BALL}],"walls":[${each(MAX_FIXED, (i) => `{"from":[-1e6,${1.5 + i / 1e5}],"to":[1e6,${1.9 - i / 1e5}]}`)}]}`,
  'a million empty rows.csv': () => TABLE + `${','.repeat(15)}\r\n`.repeat(1_048_574)
}

const REFUSED = {
  'all at one point.carom': () => `${HEAD}"balls":[${each(MAX_BALLS, () => BALL)}]}`,
  'one byte too large.carom': () => `${full('', ' ')} `,
  'nested lists.carom': () => full(`${HEAD}"balls":`, '['),
  'nested objects, no header.carom': () => full('', '{"a":'),
  'keys, no header.carom': () => full('{', '"a":0,'),
  'empty objects.carom': () => full(`${HEAD}"balls":[`, '{},', '{}]}'),
  'zeros.carom': () => full(`${HEAD}"balls":[`, '0,', '0]}'),
  'tiny balls.carom': () => full(`${HEAD}"balls":[`, `${BALL},`, `${BALL}]}`),
  'one string.carom': () => full(`${HEAD}"notes":"`, 'a', '"}'),
  'one number.carom': () => full(`${HEAD}"stop":{"time":`, '1', '}}'),
  'spaces.carom': () => full('', ' '),
  'kept lines.carom': () =>
    full(
      `${HEAD}"runs":[`,
      `${run(
        'A',
        '',
        lines(100, () => 0)
      )},`
    ),
  'kept balls.carom': () => full(`${HEAD}"runs":[`, `${run('A', `,"balls":[${each(1e5, () => BALL)}]`)},`),
  'newer, version last.carom': () => full('{"a":[', '{},', '{}],"format":"carom","version":3}'),
  'empty rows.csv': () => full(TABLE, '\r'),
  'empty columns.csv': () => full(TABLE, ','),
  'tiny balls.csv': () => full(TABLE, '1,1,1\n'),
  'a million wide balls.csv': () => full(TABLE, `1,1,1.${'0'.repeat(250)}\n`),
  'one cell.csv': () => full(TABLE, '1'),
  'stray quotes.csv': () => full(TABLE, '"a'),
  'count too high.txt': () => '500000 0.5 0.5 0 0 0.1 1 0 0 0',
  'count too low.txt': () => full('1\n', '0.5 0.5 0 0 0.1 1 0 0 0\n'),
  'blank lines.txt': () => full('1', '\n', 'x')
}

const REPORT = 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))'

/** What each file costs `carom` in a fresh process, in CPU seconds and in MB at the peak. */
export function costsOf(
  files: Record<string, () => string>,
  expectedStatus: number,
  given = (path: string) => ['run', path, '--until', '0']
) {
  const folder = mkdtempSync(join(tmpdir(), 'carom-files-'))
  try {
    return Object.entries(files).map(([name, make]) => {
      const path = join(folder, name)
      writeFileSync(path, make())
      const node = ['--import', `data:text/javascript,${REPORT}`]
      const command = [...node, 'out/cli/carom.js', ...given(path)]
      const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', timeout: 120_000 })
      rmSync(path)
      if (status !== expectedStatus) throw new Error(`${name} ended with status ${status}.\n${stderr}`)
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1)!)
      return { name, seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 }
    })
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** What it costs to open files at the limits, and to refuse those past them. */
export async function measureFiles(): Promise<Figure[]> {
  const [opened, refused] = [costsOf(OPENED, 0), costsOf(REFUSED, 2)]
  const [, tenth, most] = opened
  const lines = (verb: string, costs: typeof opened) =>
    costs.map(({ name, seconds, megabytes }) => ({
      name: `${verb} ${name}, in ${megabytes.toFixed()} MB`,
      value: seconds,
      unit: 'CPU s'
    }))
  return [
    ...lines('Opening', opened),
    ...lines('Refusing', refused),
    { name: 'Opening ten times the balls', value: most.seconds / tenth.seconds, unit: '×', atMost: 12 }
  ]
}
