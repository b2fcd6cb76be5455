import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { starter } from '../../../src/experiment/starter'
import { createSimulation } from '../../../src/physics/createSimulation'
import { Runner } from '../../../src/renderer/run/worker/runner'
import { keptRun } from '../../experiment/lab/kept'
import { fakeWorkers } from '../run/fakeWorkers'
import { openWorkspace } from '../workspaces'

vi.mock('../../../src/renderer/workers/workerLink', () => import('../run/fakeWorkers'))
fakeWorkers('runWorker', () => {
  let runner
  return async (request) => {
    if (request.scene) runner = new Runner(createSimulation(request.scene))
    return runner.work(request)
  }
})
vi.useFakeTimers()
vi.stubGlobal('requestAnimationFrame', (tick) => setTimeout(() => tick(performance.now()), 16))

const hidden = (experiment) => ({ ...experiment, view: { ...experiment.view, hideResults: true } })

/** All that can be read of the run at its first collision, but the set-up and its own restitution. */
async function readAtCollision(physics, reference, isRevealed = false) {
  const workspace = openWorkspace(hidden({ ...starter, physics: { ...starter.physics, ...physics } }))
  const { results } = workspace
  if (isRevealed) workspace.concealment.reveal()
  workspace.reference.set({ reference })
  workspace.run.stepCollision(1)
  await vi.advanceTimersByTimeAsync(500)
  const { experiment, steadyExperiment, ...run } = results.state
  expect(run.collision.number).toBe(1)
  const all = [
    run,
    results.origin(),
    results.origin('centre'),
    results.frameVelocities(),
    results.viewedCollision()
  ]
  return JSON.stringify(all, (key, value) => (key === 'restitution' ? undefined : value))
}

test('while results are hidden, nothing that can be read depends on how the balls bounce', async () => {
  const outcomes = fc.record({ stick: fc.boolean(), restitution: fc.nat(9).map((tenths) => tenths / 10) })
  const property = fc.asyncProperty(
    outcomes,
    fc.constantFrom('lab', 'centre', 0, 1),
    async (physics, reference) => {
      expect(await readAtCollision(physics, reference)).toBe(await readAtCollision({}, reference))
      expect(await readAtCollision(physics, reference, true)).not.toBe(
        await readAtCollision({}, reference, true)
      )
    }
  )
  await fc.assert(property, { seed: 1, numRuns: 12 })
})

test('the results in the file are kept back too, from exports as well, and are not lost by it', () => {
  const file = hidden({ ...starter, notes: 'Which stops?\nAnswer: B', runs: [keptRun('Mine', starter)] })
  const { results, document, concealment } = openWorkspace(file)
  document.edit('retitle', (experiment) => ({ ...experiment, title: 'Quiz' }))
  expect(results.state.experiment).toMatchObject({ title: 'Quiz', notes: 'Which stops?', runs: [] })
  expect(() => results.toRunAgain()).toThrow('hidden')
  concealment.reveal()
  expect(results.toRunAgain()).toEqual({ ...file, title: 'Quiz' })
})
