import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { EXAMPLE_GROUPS, EXAMPLES } from '../../../src/experiment/examples/catalog'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { findOverlaps } from '../../../src/physics/overlaps'

const tests = readdirSync(import.meta.dirname).map((name) =>
  readFileSync(join(import.meta.dirname, name), 'utf8')
)

test.each(EXAMPLES)('$title saves, reopens, can start, and has its claims tested', ({ title, make }) => {
  const experiment = make()
  expect(readExperiment(writeExperiment(experiment))).toEqual(make())
  expect(findOverlaps(toScene(experiment))).toEqual([])
  expect(tests.some((source) => source.replace(/\(\s+/g, '(').includes(`claims('${title}'`))).toBe(true)
})

test('examples of one collision have nothing fixed to disturb the totals', () => {
  for (const { make } of EXAMPLE_GROUPS.slice(0, 2).flatMap(({ examples }) => examples)) {
    expect(make()).toMatchObject({ arena: { boundary: 'open' }, walls: [], pegs: [] })
  }
})
