import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { decodeFile } from '../../../src/experiment/import/decodeFile'
import { unseal } from '../../../src/experiment/lab/sealed'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { jsonSchema } from '../../../src/experiment/schema/jsonSchema'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { EXPECTED } from './version1'

const fixture = (name) => readFileSync(`test/fixtures/version1/${name}`, 'utf8')
const open = (name) => decodeFile(name, Buffer.from(fixture(name))).experiment

const unsealed = ({ runs, sweeps, ...rest }) => ({
  ...rest,
  runs: runs.map((run) => ({ ...run, record: unseal(run.record) })),
  sweeps: sweeps.map(unseal)
})

test.each(Object.keys(EXPECTED))('%s opens whole, and is the same after a save', (name) => {
  expect(unsealed(open(name))).toStrictEqual(EXPECTED[name])
  expect(unsealed(readExperiment(writeExperiment(open(name))))).toStrictEqual(EXPECTED[name])
})

test('a save writes back every key and every bit', () => {
  const name = 'everything.carom'
  expect(JSON.parse(writeExperiment(open(name)))).toStrictEqual(JSON.parse(fixture(name)))
})

test('a ball with no mass has 10 kg/m² × πr²', () => {
  expect(toScene(open('defaults.carom')).balls.mass[0]).toBe(7.853981633974483)
})

test('the fixtures have not been edited', () => {
  const names = ['defaults.carom', 'everything.carom', 'rules.json']
  const values = JSON.stringify(names.map((name) => JSON.parse(fixture(name))))
  expect(createHash('sha256').update(values).digest('hex').slice(0, 16)).toBe('a7cd1f6ebaa94017')
})

test('no key, default, range or choice changes without a new version', () => {
  const rules = JSON.stringify(jsonSchema(), (key, value) => (key === 'description' ? undefined : value))
  expect(JSON.parse(rules)).toEqual(JSON.parse(fixture('rules.json')))
})

test('everything.carom uses every key and every choice that the schema has', () => {
  const schema = jsonSchema()
  const [offered, used] = [new Set(), new Set()]

  function visit(rules, value, place) {
    const name = (rules.allOf?.[0] ?? rules).$ref?.split('/').at(-1)
    if (name) return visit(schema.definitions[name], value, name)
    for (const choice of rules.enum ?? []) offered.add(`${place} = ${choice}`)
    if (rules.enum) used.add(`${place} = ${value}`)
    for (const [key, inner] of Object.entries(rules.properties ?? {})) {
      offered.add(`${place}.${key}`)
      // An empty list shows nothing of its items.
      if (value[key] === undefined || value[key].length === 0) continue
      used.add(`${place}.${key}`)
      visit(inner, value[key], `${place}.${key}`)
    }
    if (rules.items) for (const item of value) visit(rules.items, item, place)
  }
  visit(schema, JSON.parse(fixture('everything.carom')), 'file')
  expect([...used]).toContain('collidingBall.after')
  expect(used).toEqual(offered)
})

test.each([
  ['new keys', '{ "format": "carom", "version": 2, "arena": { "width": 4, "height": 2 }, "spin": true }'],
  [
    'another shape',
    '{ "balls": { "A": [1, 2] }, "format": "carom", "scenes": [{ "version": 1 }], "version": 7 }'
  ],
  ['a repeated key', '{ "format": "carom", "version": 2, "ball": 1, "ball": 2 }'],
  ['another syntax', '{ "format": "carom", "version": 2, /* later */ balls: [] }'],
  ['escaped keys', '{ "\\u0066ormat": "carom", "version": 1.5 }'],
  ['more than fits here', `{ "balls": [${'[],'.repeat(1e6)}[]], "format": "carom", "version": 2 }`]
])('a newer file is refused as that, though it has %s', (_, text) => {
  expect(() => readExperiment(text)).toThrow(/^A newer Carom made this file\. .* reads version 1\./)
})
