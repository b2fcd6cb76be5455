// Deaths are tested with real workers, in e2e/workers.spec.ts. These two are matters of timing.
import { afterAll, expect, it, vi } from 'vitest'
import { WorkerLink } from '../../../src/renderer/workers/workerLink'

vi.useFakeTimers()
vi.stubGlobal('navigator', { locks: { request: () => new Promise(() => {}) } })
afterAll(() => vi.useRealTimers())

const silentWorker = () => Object.assign(new EventTarget(), { postMessage: vi.fn(), terminate: vi.fn() })

it('holds a call until the worker has its lock, and from then on sends each at once', async () => {
  const worker = silentWorker()
  const link = new WorkerLink(worker)
  void link.call((work) => work())
  await vi.advanceTimersByTimeAsync(1000)
  expect(worker.postMessage).toHaveBeenCalledTimes(0)
  worker.dispatchEvent(new MessageEvent('message', { data: { lock: 'its own' } }))
  await vi.advanceTimersByTimeAsync(3_600_000)
  void link.call((work) => work())
  expect(worker.postMessage).toHaveBeenCalledTimes(2)
  expect(worker.terminate).toHaveBeenCalledTimes(0)
})

it('gives up on a worker that ends before it has its lock', async () => {
  const call = new WorkerLink(silentWorker()).call((work) => work())
  await Promise.all([
    expect(call).rejects.toThrow('could not be started'),
    vi.advanceTimersByTimeAsync(60_000)
  ])
})
