import { expect, it } from 'vitest'
import { gas } from '../../../bench/scenes'
import { NOTHING } from '../../../src/experiment/edits/objects'
import { starter } from '../../../src/experiment/starter'
import { outlookOf } from '../../../src/renderer/run/outlook'
import { openWorkspace, workspace } from '../workspaces'

const NINE = [...Array(9).keys()]

it.each([
  ['one of two balls', starter, [1], { lasting: [1], traced: [0] }],
  ['one of a crowd', gas(100), [70], { lasting: [70], traced: [] }],
  ['too many', gas(100), NINE, { lasting: [], traced: NINE }]
])('asks for whole trails of the selection: %s', (_, experiment, balls, wanted) => {
  openWorkspace(experiment)
  workspace.app.show.set({ trails: true })
  workspace.selection.replace({ ...NOTHING, balls: new Set(balls) })
  expect(outlookOf(workspace)).toMatchObject(wanted)
})
