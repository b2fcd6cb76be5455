import { expect, test } from 'vitest'
import { setSituation } from '../../../src/experiment/edits/situation'
import { setValue } from '../../../src/experiment/edits/values'
import { EXAMPLES } from '../../../src/experiment/examples/catalog'
import { setTip, tipOf } from '../../../src/experiment/pool/cue'
import { poolTable } from '../../../src/experiment/pool/table'
import { starter } from '../../../src/experiment/starter'
import { withVariable } from '../../../src/experiment/sweep/variables'
import { setPhysics } from '../../../src/experiment/edits/settings'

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
])('a typed or swept %s keeps the tip’s place', (key, value, velocity) => {
  const drawn = setTip(poolTable(), 0, [0.2, -0.3])
  const typed = setValue(drawn, { list: 'balls', indices: [0], key, value })
  for (const { balls, physics } of [typed, withVariable(drawn, `balls.Cue.${key}`, value)]) {
    expect(balls[0].velocity).toEqual(velocity)
    expect(tipOf(balls[0], physics)).toEqual([0.2, -0.3])
  }
})

test('walls are dull from the side and lively from above, unless the user has chosen', () => {
  const side = setSituation(starter, 'side').experiment
  expect(side.physics.wallRestitution).toBe(0.2)
  expect(setSituation(side, 'air').experiment.physics).toEqual(starter.physics)
  const own = setPhysics(starter, { wallRestitution: 0.9 })
  expect(setSituation(own, 'side').experiment.physics.wallRestitution).toBe(0.9)
})
