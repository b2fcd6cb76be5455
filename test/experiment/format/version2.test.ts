import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { decodeFile } from '../../../src/experiment/import/decodeFile'
import { unseal } from '../../../src/experiment/lab/sealed'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { jsonSchema } from '../../../src/experiment/schema/jsonSchema'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { createSimulation } from '../../../src/physics/createSimulation'
import { asSaved, withoutIds } from '../withoutIds'
import { keysOf } from './keysOf'

const FOLDER = 'test/fixtures/version2'
// Some keys rule each other out, so no one file can have them all.
const NAMES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.carom'))
  .sort()

const fixture = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'))
const open = (name) => decodeFile(name, readFileSync(`${FOLDER}/${name}`)).experiment

function opened(sealed) {
  const data = unseal(sealed)
  return { ...data, setup: asSaved(data.setup) }
}

test.each(NAMES)('%s opens whole', (name) => {
  const { format, version, ...saved } = fixture(name)
  const { measured, runs, sweeps, ...rest } = open(name)
  expect({
    ...asSaved(rest),
    measured: measured && JSON.parse(measured.text),
    runs: runs.map((run) => ({ ...run, record: opened(run.record) })),
    sweeps: sweeps.map(opened)
  }).toMatchObject(withoutIds(saved))
})

test.each(NAMES)('a save of %s writes back every key and every bit', (name) => {
  expect(JSON.parse(writeExperiment(open(name)))).toStrictEqual(fixture(name))
})

test('the fixtures use every key and every choice of the schema', () => {
  const { offered, used } = keysOf(jsonSchema(), NAMES.map(fixture))
  expect([...used]).toContain('wall.motion.phase')
  expect([...offered].filter((key) => !used.has(key))).toEqual([])
})

test('the fixtures have not been edited', () => {
  const values = JSON.stringify([...NAMES, 'rules.json'].map(fixture))
  expect(createHash('sha256').update(values).digest('hex').slice(0, 16)).toBe('9cb906e2fbaab80c')
})

test('version 2 keeps its keys, and each its default, its range and its choices', () => {
  const rules = JSON.stringify(jsonSchema(), (key, value) => (key === 'description' ? undefined : value))
  expect(JSON.parse(rules)).toEqual(fixture('rules.json'))
})

// The schema leaves these out, so that a file has them only where they were given.
test.each([
  ['gas.carom', 'seed', 1, (file) => file.physics],
  ['gas.carom', 'start', 0, (file) => file.walls[0].motion],
  ['gas.carom', 'phase', 0, (file) => file.walls[1].motion],
  ['gas.carom', 'force', 0, (file) => file.walls[2]],
  ['gas.carom', 'speed', 0, (file) => file.walls[2]],
  ['links.carom', 'restitution', 0, (file) => file.links[0]],
  ['links.carom', 'length', 1.5, (file) => file.links[2]],
  ['links.carom', 'damping', 0, (file) => file.links[2]],
  ['table.carom', 'spin', 0, (file) => file.balls[0]],
  ['table.carom', 'roll', [0, 0], (file) => file.balls[0]]
])('in %s, a missing %s runs as %j', (name, key, value, ownerIn) => {
  const file = fixture(name)
  function ballsWith(given) {
    ownerIn(file)[key] = given
    const simulation = createSimulation(toScene(readExperiment(JSON.stringify(file))))
    simulation.advance(2.5)
    return simulation.readBalls()
  }
  const withOwn = ballsWith(ownerIn(file)[key])
  expect(ballsWith(undefined)).toEqual(ballsWith(value))
  expect(ballsWith(undefined)).not.toEqual(withOwn)
})

test('the format’s page names every key', () => {
  const page = readFileSync('docs/file-format.md', 'utf8')
  const named = new Set(page.match(/`[^`\n]+`/g).flatMap((code) => code.match(/[$\w]+/g)))
  const keys = [...keysOf(jsonSchema(), NAMES.map(fixture)).offered].filter((key) => !key.includes(' = '))
  expect(keys.filter((key) => !named.has(key.split('.').at(-1)))).toEqual([])
})
