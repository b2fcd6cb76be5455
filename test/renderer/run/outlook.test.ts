import { expect, it } from 'vitest'
import { gas } from '../../../bench/scenes'
import { NOTHING } from '../../../src/experiment/edits/objects'
import { starter } from '../../../src/experiment/starter'
import { currentOutlook } from '../../../src/renderer/run/outlook'
import { replaceExperiment } from '../../../src/renderer/state/document'
import { select } from '../../../src/renderer/state/selection'
import { showStore } from '../../../src/renderer/state/view/show'

const NINE = [...Array(9).keys()]

it.each([
  ['one of two balls', starter, [1], { lasting: [1], traced: [0] }],
  ['one of a crowd', gas(100), [70], { lasting: [70], traced: [] }],
  ['too many', gas(100), NINE, { lasting: [], traced: NINE }]
])('asks for whole trails of the selection: %s', (_, experiment, balls, wanted) => {
  replaceExperiment(experiment)
  showStore.setState({ trails: true })
  select({ ...NOTHING, balls: new Set(balls) })
  expect(currentOutlook()).toMatchObject(wanted)
})
