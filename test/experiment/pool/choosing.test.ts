import { expect, test } from 'vitest'
import { setSituation } from '../../../src/experiment/edits/situation'
import { setValue } from '../../../src/experiment/edits/values'
import { EXAMPLES } from '../../../src/experiment/examples/catalog'
import { setTip, tipOf } from '../../../src/experiment/pool/cue'
import { poolTable } from '../../../src/experiment/pool/table'
import { starter } from '../../../src/experiment/starter'

test('the pool table takes away an example’s words, but never the user’s', () => {
  for (const stock of [starter, EXAMPLES[0].make()]) {
    expect(setSituation(stock, 'pool').experiment).toMatchObject({ title: 'Pool table', notes: '' })
    for (const own of [{ title: 'Mine' }, { notes: `${stock.notes} Mine.` }]) {
      const { title, notes } = { ...stock, ...own }
      expect(setSituation({ ...stock, ...own }, 'pool').experiment).toMatchObject({ title, notes })
    }
  }
})

test.each([
  ['speed', 2, [2, 0]],
  ['direction', 90, [0, 6]]
])('a typed %s keeps the tip’s place', (key, value, velocity) => {
  const drawn = setTip(poolTable(), 0, [0.2, -0.3])
  const { balls, physics } = setValue(drawn, { list: 'balls', indices: [0], key, value }).experiment
  expect(balls[0].velocity).toEqual(velocity)
  expect(tipOf(balls[0], physics)).toEqual([0.2, -0.3])
})
