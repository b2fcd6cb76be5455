import { expect, test, vi } from 'vitest'
import { deleteObjects, only } from '../../../src/experiment/edits/objects'
import { starter } from '../../../src/experiment/starter'
import { fakeWorkers } from '../run/fakeWorkers'
import { openWorkspace } from '../workspaces'

vi.mock('../../../src/renderer/workers/workerLink', () => import('../run/fakeWorkers'))
fakeWorkers('none')
vi.stubGlobal('navigator', { hardwareConcurrency: 2 })

const B = only({ list: 'balls', index: 1 })
const tooFast = (experiment) => ({
  ...experiment,
  balls: experiment.balls.with(0, { ...experiment.balls[0], velocity: [1e200, 0] })
})

test('another document starts afresh, in a window that keeps its preferences', () => {
  const first = openWorkspace(starter)
  const { app } = first
  first.selection.replace(B)
  first.reference.set({ reference: 1 })
  first.tools.choose('peg')
  first.document.edit('retitle', (experiment) => ({ ...experiment, title: 'Old' }))
  first.notices.error('Of the old one.')
  app.preferences.set({ digits: 6 })
  app.watching.set({ pauseOnCollision: true })

  const { selection, reference, tools, document, notices } = app.open({ experiment: starter })
  expect([selection.state.balls.size, reference.state.reference, tools.state.tool]).toEqual([
    0,
    'lab',
    'select'
  ])
  expect([document.state.past, notices.state.notices]).toEqual([[], []])
  expect([app.digits.count, app.watching.state.pauseOnCollision]).toEqual([6, true])
  expect(first.document.experiment.title).toBe('Old')
})

test('work that is under way ends with its document, and says nothing to the next', async () => {
  const { app, edits, sweeping, turns } = openWorkspace(starter)
  const waiting = vi.fn()
  const work = [
    sweeping.sweep({ vary: 'physics.restitution', from: 0, to: 1, count: 3, results: ['energyLost'] }),
    edits.commitInWorker('separate', 'separate'),
    turns.inOrder(waiting)
  ]
  expect([sweeping.isUnderWay, edits.isUnderWay]).toEqual([true, true])
  const next = app.open({ experiment: starter })
  await Promise.all(work)
  expect(waiting).not.toHaveBeenCalled()
  expect([next.notices.state.notices, next.document.isEdited]).toEqual([[], false])
})

test('whoever hears of an edit finds the whole workspace up to date', () => {
  const { document, selection, reference, results } = openWorkspace(starter)
  selection.replace(B)
  reference.set({ reference: 1 })
  const heard = []
  document.subscribe(() =>
    heard.push(selection.state.balls.size, reference.state.reference, results.state.experiment)
  )
  document.edit('delete', (experiment) => deleteObjects(experiment, B))
  expect(heard).toEqual([0, 'lab', document.experiment])
})

test.each([
  ['an edit', ({ document }) => document.edit('aim', tooFast)],
  ['an edit in its turn', ({ edits }) => edits.ask('aim', tooFast)],
  ['the start of a gesture', ({ document }) => document.beginGesture('aim', tooFast)],
  ['a gesture', ({ document }) => (document.beginGesture('aim'), document.updateGesture(tooFast))]
])('%s cannot pass a limit', (_, act) => {
  const workspace = openWorkspace(starter)
  act(workspace)
  workspace.document.endGesture()
  expect(workspace.document.experiment).toBe(starter)
  expect(workspace.document.state.past).toEqual([])
})
