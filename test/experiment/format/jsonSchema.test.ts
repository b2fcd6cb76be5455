import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Ajv from 'ajv'
import { expect, test } from 'vitest'
import { EXAMPLES } from '../../../src/experiment/examples/catalog'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { jsonSchema } from '../../../src/experiment/schema/jsonSchema'
import { starter } from '../../../src/experiment/starter'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { keptRun } from '../lab/kept'

const read = (path) => JSON.parse(readFileSync(path, 'utf8'))
const published = read('docs/carom.schema.json')
const validate = new Ajv({ strict: true, allowUnionTypes: true }).compile(published)
const errorsIn = (file) => (validate(file) ? [] : validate.errors.map(({ instancePath }) => instancePath))

test('the published schema is current: `npm run schema` writes it', () => {
  expect(published).toEqual(jsonSchema())
})

test('it describes every key', () => {
  const bare = []
  JSON.stringify(published, (key, value) => {
    if (key === 'properties') bare.push(...Object.keys(value).filter((name) => !value[name].description))
    return value
  })
  expect(bare).toEqual([])
})

test('it accepts the fixtures, and every reference case but that of a negative mass', () => {
  const paths = ['test/fixtures', 'test/reference']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.carom'))
  expect(paths.length).toBeGreaterThan(50)
  expect(paths.filter((path) => !validate(read(path)))).toEqual([
    join('test/reference/core/negative-mass.carom')
  ])
})

test('it accepts every example, and a run as it is kept today', () => {
  for (const experiment of [
    ...EXAMPLES.map(({ make }) => make()),
    { ...starter, runs: [keptRun('A', starter)] }
  ])
    expect(errorsIn(JSON.parse(writeExperiment(experiment))), experiment.title).toEqual([])
})

test.each([
  ['', (file) => delete file.arena],
  ['/version', (file) => (file.version = 3)],
  ['/physics', (file) => (file.physics.restitition = 1)],
  ['/physics/restitution', (file) => (file.physics.restitution = 1.5)],
  ['/arena/boundary', (file) => (file.arena.boundary = 'Walls')],
  ['/stop', (file) => (file.stop.collisions = 1)],
  ['/balls/0', (file) => delete file.balls[0].radius],
  ['/balls/0/position', (file) => file.balls[0].position.push(0)],
  ['/balls/0/color', (file) => (file.balls[0].color = 'red')],
  ['/balls/0/name', (file) => (file.balls[0].name = 'a\nb')],
  ['/walls/1/to/0', (file) => (file.walls[1].to[0] = '4')],
  ['/joined/0', (file) => file.joined[0].pop()],
  ['/sheet/columns/0', (file) => (file.sheet.columns[0] = 1)],
  ['/runs/0/record/setup/balls/1/mass', ({ runs }) => (runs[0].record.setup.balls[1].mass = 0)],
  ['/runs/0/record/collisions/0/balls/0', ({ runs }) => delete runs[0].record.collisions[0].balls[0].after],
  ['/runs/0/record/series/0/quantity', ({ runs }) => (runs[0].record.series[0].quantity = 1)],
  ['/sweeps/0/varied/values/0', ({ sweeps }) => (sweeps[0].varied.values[0] = null)]
])('it rejects a mistake at "%s", as Carom does', (place, spoil) => {
  const file = read('test/fixtures/version1/everything.carom')
  spoil(file)
  expect(errorsIn(file)).toEqual([place])
  expect(() => readExperiment(JSON.stringify(file))).toThrow(/must|newer/)
})
