import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { decodeFile } from '../../../src/experiment/import/decodeFile'
import { unseal } from '../../../src/experiment/lab/sealed'
import { sheetOfRuns } from '../../../src/experiment/lab/sheet'
import { seriesTable } from '../../../src/experiment/lab/tables'
import { trialsOf } from '../../../src/experiment/lab/trials'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { jsonSchema } from '../../../src/experiment/schema/jsonSchema'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { withoutIds } from '../withoutIds'
import { keysOf } from './keysOf'
import { EXPECTED } from './version1'

const fixture = (name) => readFileSync(`test/fixtures/version1/${name}`, 'utf8')
const open = (name) => decodeFile(name, Buffer.from(fixture(name))).experiment

/** Less the keys of later versions, which must have the values that leave a version 1 file as it was. */
function asVersion1({
  pockets,
  links,
  regions,
  physics: { friction, wallFriction, spin, inertia, grip, ...physics },
  ...setup
}) {
  expect([pockets, links, regions]).toEqual([[], [], []])
  expect([friction, wallFriction, spin, inertia, grip]).toEqual([0, 0, false, 0.4, 0])
  return { ...setup, physics }
}

function opened(sealed) {
  const data = unseal(sealed)
  return { ...data, setup: asVersion1(data.setup) }
}

const unsealed = ({ runs, sweeps, ...rest }) =>
  withoutIds({
    ...asVersion1(rest),
    runs: runs.map((run) => ({ ...run, record: opened(run.record) })),
    sweeps: sweeps.map(opened)
  })

test.each(Object.keys(EXPECTED))('%s opens whole, and is the same after a save', (name) => {
  expect(unsealed(open(name))).toStrictEqual(EXPECTED[name])
  expect(unsealed(readExperiment(writeExperiment(open(name))))).toStrictEqual(EXPECTED[name])
})

test('a save writes back every key and every bit', () => {
  const name = 'everything.carom'
  expect(JSON.parse(writeExperiment(open(name)))).toStrictEqual({ ...JSON.parse(fixture(name)), version: 2 })
})

test('a ball with no mass has 10 kg/m² × πr²', () => {
  expect(toScene(open('defaults.carom')).balls.mass[0]).toBe(7.853981633974483)
})

test('the fixtures have not been edited', () => {
  const names = ['defaults.carom', 'everything.carom', 'rules.json']
  const values = JSON.stringify(names.map((name) => JSON.parse(fixture(name))))
  expect(createHash('sha256').update(values).digest('hex').slice(0, 16)).toBe('a7cd1f6ebaa94017')
})

test('every key of version 1 keeps its default, its range and its choices', () => {
  const { title, ...rules } = JSON.parse(fixture('rules.json'))
  // Any text now names a quantity.
  const { sheet } = rules.properties
  sheet.properties.columns = { type: 'array', items: { type: 'string' } }
  rules.definitions.series.properties.quantity = { type: 'string' }
  rules.properties.version = { minimum: 1 }
  rules.definitions.stepped.properties.response.enum.push('code')
  rules.definitions.collision.properties.kind.enum.push('jerk')
  expect(jsonSchema()).toMatchObject(rules)
})

test('a column or a line that a later release adds is kept', () => {
  const file = { ...JSON.parse(fixture('everything.carom')), version: 2 }
  file.sheet.columns.push('loudness')
  const series = Object.assign(file.runs[0].record.series[0], { quantity: 'constructor', unit: 'N' })
  const experiment = readExperiment(JSON.stringify(file))
  expect(JSON.parse(writeExperiment(experiment))).toMatchObject({
    sheet: file.sheet,
    runs: [{ record: { series: expect.arrayContaining([series]) } }, {}, {}]
  })
  const shown = (lab) => sheetOfRuns(lab).columns.map(({ id }) => id)
  expect(shown(experiment)).toEqual(shown(open('everything.carom')))
  expect(seriesTable(trialsOf(experiment))[1]).toContain('constructor')
})

test('everything.carom uses every key and every choice of version 1', () => {
  const schema = JSON.parse(fixture('rules.json'))
  const { offered, used } = keysOf(schema, [JSON.parse(fixture('everything.carom'))])
  expect([...used]).toContain('collidingBall.after')
  expect(used).toEqual(offered)
})

test.each([
  ['new keys', '{ "format": "carom", "version": 3, "arena": { "width": 4, "height": 2 }, "spin": true }'],
  [
    'another shape',
    '{ "balls": { "A": [1, 2] }, "format": "carom", "scenes": [{ "version": 1 }], "version": 7 }'
  ],
  ['a repeated key', '{ "format": "carom", "version": 3, "ball": 1, "ball": 2 }'],
  ['another syntax', '{ "format": "carom", "version": 3, /* later */ balls: [] }'],
  ['escaped keys', '{ "\\u0066ormat": "carom", "version": 2.5 }'],
  ['more than fits here', `{ "balls": [${'[],'.repeat(1e6)}[]], "format": "carom", "version": 3 }`]
])('a newer file is refused as that, though it has %s', (_, text) => {
  expect(() => readExperiment(text)).toThrow(/^A newer Carom made this file\. .* reads up to version 2\./)
})
