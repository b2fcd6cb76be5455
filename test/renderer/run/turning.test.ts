import { expect, it } from 'vitest'
import { finish } from '../../../src/experiment/recording/cursor'
import { starter } from '../../../src/experiment/starter'
import { toScene } from '../../../src/experiment/toScene'
import { forcesOf } from '../../../src/renderer/canvas/annotations/forces'
import { turned } from '../../../src/renderer/canvas/layers/orientation'
import { BALL, onTable, roughExperiment, TABLE } from '../../experiment/recording/roughScenes'
import { record } from '../../experiment/recording/scenes'
import { openWorkspace, workspace } from '../workspaces'

const near = (...values) => values.map((value) => expect.closeTo(value, 6))

it('carries the top of a rolling ball forwards', () => {
  const table = { ...TABLE, rollingFriction: 0 }
  const recording = record(onTable([{ ...BALL, velocity: [0.6, 0.8], roll: [-8, 6] }], { table }))
  finish(recording.seek(Math.PI / 20))
  expect(turned(recording.extras().orientations, [0, 0, 1])).toEqual(near(0.6, 0.8, 0))
})

it('draws mg, mg cos θ and 2/7 mg sin θ on a ball that rolls down a ramp', () => {
  const experiment = roughExperiment({
    physics: { gravity: [0, -10], wallFriction: 0.5 },
    walls: [{ from: [0.2, 1.6], to: [1.8, 0.4] }],
    balls: [{ ...BALL, position: [1.06, 1.08] }]
  })
  const recording = record(toScene(experiment))
  finish(recording.seek(0.2))
  expect(forcesOf(experiment, 2, recording.freeBody(0)).map(({ name, force }) => [name, ...force])).toEqual([
    ['weight', ...near(0, -20)],
    ['normal', ...near(16 * 0.6, 16 * 0.8)],
    ['friction', ...near((-24 / 7) * 0.8, (24 / 7) * 0.6)]
  ])
})

it('offers plots of spin and roll only while the balls have them', () => {
  const offered = () => workspace.plots.offered.filter((plot) => plot === 'spin' || plot === 'roll')
  openWorkspace(starter)
  expect(offered()).toEqual([])
  openWorkspace(roughExperiment({ balls: [BALL] }))
  expect(offered()).toEqual(['spin'])
  openWorkspace(roughExperiment({ balls: [BALL], table: {} }))
  expect(offered()).toEqual(['spin', 'roll'])
  workspace.plots.show(1, 'roll')
  workspace.document.edit('remove table', (experiment) => ({ ...experiment, table: undefined }))
  expect(workspace.plots.state.shown).toEqual(['energy', 'momentum'])
})
