import { afterAll, expect, it, vi } from 'vitest'
import { gas } from '../../../bench/scenes'
import { createSimulation } from '../../../src/physics/createSimulation'
import { Runner } from '../../../src/renderer/run/worker/runner'
import { openWorkspace } from '../workspaces'
import { fakeWorkers } from './fakeWorkers'

fakeWorkers('runWorker', () => {
  let runner
  return async (request) => {
    if (request.scene) runner = new Runner(createSimulation(request.scene))
    return runner.work(request)
  }
})
vi.mock('../../../src/renderer/workers/workerLink', () => import('./fakeWorkers'))
vi.useFakeTimers()
vi.stubGlobal('requestAnimationFrame', (tick) => setTimeout(() => tick(performance.now()), 16))
afterAll(() => vi.useRealTimers())

it('averages from the start until a gas has settled, and then from its settling time', async () => {
  const { run, results, statistics, document } = openWorkspace({ ...gas(40), averages: { settle: 2 } })
  statistics.set({ shown: true })
  async function startAt(time) {
    run.seek(time)
    await vi.advanceTimersByTimeAsync(500)
    return results.state.statistics.from
  }
  expect(await startAt(1)).toBe(0)
  expect(await startAt(5)).toBe(2)
  document.edit('Change', (experiment) => ({ ...experiment, averages: { settle: 3 } }))
  expect(await startAt(1)).toBe(0)
  statistics.set({ from: 1 })
  expect(await startAt(5)).toBe(1)
})
