import { beforeEach, expect, test, vi } from 'vitest'
import { gas } from '../../../bench/scenes'
import { setupOf } from '../../../src/experiment/experiment'
import { seededRandom } from '../../../src/experiment/generators/random'
import { unseal } from '../../../src/experiment/lab/sealed'
import { sheetOfRuns } from '../../../src/experiment/lab/sheet'
import { MAX_RUNS } from '../../../src/experiment/limits'
import { Split, partText } from '../../../src/experiment/parts'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { recoveredExperiment, workOf } from '../../../src/experiment/recoveredExperiment'
import { starter } from '../../../src/experiment/starter'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import '../../../src/renderer/lab/labWorker'
import { remove, removeUnkept, rename } from '../../../src/renderer/lab/sheetEdits'
import { changed, keptRun, recordOf } from '../../experiment/lab/kept'
import { fakeWorkers } from '../run/fakeWorkers'
import { openWorkspace, workspace } from '../workspaces'

const served = vi.hoisted(() => ({}))
vi.mock('../../../src/renderer/workers/serve', () => ({
  serve(_worker, api) {
    for (const name in api) served[name] = async (...values) => api[name](...values)
  }
}))
vi.mock('../../../src/renderer/workers/workerLink', () => import('../run/fakeWorkers'))
fakeWorkers('labWorker', () => served)

// The lab's worker is the real one. The window's own run is only a clock here.

beforeEach(() => void openWorkspace(starter))

async function play(until = 1) {
  workspace.record.set({ end: Math.max(workspace.record.state.end, until) })
  await workspace.trials.caughtUp()
}

const setRestitution = (restitution) =>
  workspace.document.edit('restitution', (experiment) => ({
    ...experiment,
    physics: { ...experiment.physics, restitution }
  }))

async function tryRestitution(restitution) {
  setRestitution(restitution)
  await play()
}

const keepRun = () => workspace.keeping.keep(setupOf(workspace.document.experiment))
const runs = () => workspace.document.experiment.runs

function save() {
  workspace.document.markSaved(workspace.document.experiment, 'lab.carom')
  return readExperiment(writeExperiment(workspace.document.experiment))
}

/** Each row's name, and the energy that it says was lost. */
function rows(experiment = workspace.document.experiment) {
  return sheetOfRuns(experiment).rows.map(({ trial, collision }) => [trial.name, collision?.dissipated])
}

// Closing at 2.4 m/s with μ = 0.75 kg, the starter's balls lose ½μ(1 − e²)(2.4)² at 8/15 s.
const row = (name, e) => [name, expect.closeTo(2.16 * (1 - e * e), 9)]

function copyOf(work) {
  const { outline, newParts } = new Split(work)
  const parts = Object.fromEntries([...newParts].map(([id, part]) => [id, partText(part)]))
  return recoveredExperiment(outline.text, parts)
}

test('only pressing Play leaves nothing to save, whatever rows the file has', async () => {
  await play()
  expect([rows(), workspace.document.isEdited]).toEqual([[row('Run 1', 1)], false])
  setRestitution(0.5)
  workspace.document.undo()
  expect(workspace.document.isEdited).toBe(false)

  await tryRestitution(0.5)
  setRestitution(0)
  openWorkspace(save())
  await play()
  expect([rows().length, workspace.document.isEdited]).toEqual([3, false])
  openWorkspace(save())
  await play(5)
  expect([rows().length, workspace.document.isEdited]).toEqual([3, false])
})

test('Save writes every trial, and one that is played afterwards is unsaved work', async () => {
  await tryRestitution(0.5)
  setRestitution(0)
  expect(rows(save())).toEqual([row('Run 1', 0.5)])
  expect(workspace.document.isEdited).toBe(false)
  await play()
  expect(workspace.document.isEdited).toBe(true)
  expect(rows(save())).toEqual([row('Run 1', 0.5), row('Run 2', 0)])
})

test('Undo takes back the edit and leaves its trial, which is then unsaved work', async () => {
  await tryRestitution(0.5)
  workspace.document.undo()
  expect(workspace.document.experiment.physics).toBe(starter.physics)
  expect([rows(), workspace.document.isEdited]).toEqual([[row('Run 1', 0.5)], true])
  await play()
  workspace.document.redo()
  expect(rows()).toEqual([row('Run 1', 0.5), row('Run 2', 1)])
})

test('a lone trial is work once it has a name', async () => {
  await play()
  rename(workspace, runs()[0], 'Elastic')
  expect(workspace.document.isEdited).toBe(true)
  expect(rows(save())).toEqual([row('Elastic', 1)])
})

test('a run that is kept before its balls meet goes on with them, lines and all', async () => {
  setRestitution(0.5)
  await play(0.2)
  await keepRun()
  expect(rows(save())).toEqual([['Run 1', undefined]])
  await play(0.6)
  expect(workspace.document.isEdited).toBe(true)
  await play(0.8)
  const reopened = save()
  expect(rows(reopened)).toEqual([row('Run 1', 0.5)])
  const { times, values } = unseal(reopened.runs[0].record).series.find((line) => line.quantity === 'kinetic')
  expect([times.at(-1), values.at(-1)]).toEqual([0.8, expect.closeTo(1.88, 9)])
  workspace.document.undo()
  expect(rows()).toEqual([row('Run 1', 0.5)])
})

test('a run that is kept after its balls meet stays as it was kept, until it is kept again', async () => {
  await play(0.8)
  await keepRun()
  save()
  await play(2)
  expect([unseal(runs()[0].record).duration, workspace.document.isEdited]).toEqual([0.8, false])
  await keepRun()
  expect(runs().map(({ record }) => unseal(record).duration)).toEqual([2])
})

test('an earlier trial is kept as far as it was played, and the others can be cleared', async () => {
  setRestitution(0.5)
  await play(3)
  await tryRestitution(0)
  await workspace.keeping.keep(unseal(runs()[0].record).setup)
  removeUnkept(workspace)
  await workspace.trials.caughtUp()
  expect(rows()).toEqual([row('Run 1', 0.5)])
  expect(unseal(runs()[0].record).series[0].times.at(-1)).toBe(3)
})

test('a deleted row comes back by Undo or by playing on, and never twice', async () => {
  await tryRestitution(0.5)
  remove(workspace, runs()[0])
  await workspace.trials.caughtUp()
  expect(rows()).toEqual([])
  await play(2)
  expect(rows()).toEqual([row('Run 1', 0.5)])
  workspace.document.undo()
  expect(rows()).toEqual([row('Run 1', 0.5)])
})

test('a ball’s new name goes into its row, and Undo takes it out again', async () => {
  const parties = () =>
    sheetOfRuns(workspace.document.experiment).rows.map(({ collision }) => collision.other)
  await play()
  workspace.document.edit('rename', ({ balls, ...rest }) => ({
    ...rest,
    balls: balls.with(1, { ...balls[1], name: 'Red' })
  }))
  await workspace.trials.caughtUp()
  expect(parties()).toEqual(['Red'])
  workspace.document.undo()
  await workspace.trials.caughtUp()
  expect([parties(), workspace.document.isEdited]).toEqual([['B'], false])
})

test('playing a large scene adds nothing to the document', async () => {
  const crowd = gas(1001)
  openWorkspace(crowd)
  await play(0.01)
  expect(workspace.document.experiment).toBe(crowd)
  await keepRun()
  expect(save().runs.map(({ name }) => name)).toEqual(['Run 1'])
})

test('a full sheet says so, and can still be saved', async () => {
  const run = keptRun('', changed({ 'physics.restitution': 0.5 }), 0.1)
  const full = Array.from({ length: MAX_RUNS }, (_, i) => ({ ...run, name: `Old ${i}` }))
  openWorkspace({ ...starter, runs: full })
  await play()
  expect(runs()).toBe(full)
  expect(workspace.notices.state.notices).toMatchObject([{ message: expect.stringContaining('no room') }])
})

test.each([1, 2, 3, 4, 5])('nothing on the sheet is lost unasked, in any order (seed %i)', async (seed) => {
  const random = seededRandom(seed)
  const pick = (list) => list[Math.floor(random() * list.length)]
  let file = starter
  const actions = [
    () => setRestitution(pick([0, 0.25, 0.5, 1])),
    () => play(pick([0.2, 0.7, 2])),
    () => play(pick([0.2, 0.7, 2])),
    () => workspace.results.state.end > 0 && keepRun(),
    () => runs().length > 0 && rename(workspace, pick(runs()), pick(['Soft', 'Hard'])),
    () => runs().length > 0 && random() < 0.3 && remove(workspace, pick(runs())),
    () => (file = save()),
    () => workspace.document.undo(),
    () => workspace.document.redo()
  ]
  for (let step = 0; step < 80; step++) {
    await pick(actions)()
    await workspace.trials.caughtUp()
    const experiment = workspace.document.experiment
    const shown = rows()
    expect(rows(readExperiment(writeExperiment(experiment)))).toEqual(shown)
    expect(rows(copyOf(workOf(experiment)))).toEqual(shown)
    const restitutions = runs().map(({ record }) => unseal(record).setup.physics.restitution)
    expect(new Set(restitutions).size).toBe(shown.length)
    const isView =
      shown.length === 1 && shown[0][0] === 'Run 1' && restitutions[0] === file.physics.restitution
    if (!workspace.document.isEdited && !isView) expect(rows(file)).toEqual(shown)
  }
})

test('a recovery copy of release 1.0 gives the rows that its sheet showed', () => {
  const withRestitution = (e) => changed({ 'physics.restitution': e })
  function trial(name, e, more = {}) {
    const { setup, collisions } = recordOf(withRestitution(e), 1)
    return {
      name,
      setup,
      collisions,
      wasKept: false,
      reach: { played: { duration: 1, followed: [0] } },
      ...more
    }
  }
  const kept = [keptRun('Filed', withRestitution(1)), keptRun('Early', withRestitution(0), 0.2)]
  const trials = [
    trial('Soft', 0.5),
    trial('Filed', 1, { wasKept: true }),
    trial('Gone', 0.75, { deleted: true }),
    trial('Early', 0)
  ]
  const recovered = copyOf({ experiment: { ...starter, runs: kept }, trials })
  expect(rows(readExperiment(writeExperiment(recovered)))).toEqual([
    row('Filed', 1),
    row('Soft', 0.5),
    row('Early', 0)
  ])
})
