import { afterAll, beforeEach, expect, it, vi } from 'vitest'
import { gas } from '../../../bench/scenes'
import { starter } from '../../../src/experiment/starter'
import { createSimulation } from '../../../src/physics/createSimulation'
import { currentFrame } from '../../../src/renderer/run/frames'
import { play, reset, seek, startRunning, stepCollision } from '../../../src/renderer/run/playback'
import { Runner } from '../../../src/renderer/run/worker/runner'
import { playbackStore, runStore } from '../../../src/renderer/run/runState'
import { edit, replaceExperiment } from '../../../src/renderer/state/document'

/** The real runner, behind a link that takes `delay` milliseconds of the test's clock to answer. */
const worker = vi.hoisted(() => ({ delay: 0, builds: 0, inFlight: 0, mostInFlight: 0, runner: undefined }))

vi.mock('../../../src/renderer/run/workerLink', () => ({
  WorkerLink: class {
    async work(request) {
      worker.mostInFlight = Math.max(worker.mostInFlight, ++worker.inFlight)
      if (request.scene) {
        worker.builds++
        worker.runner = new Runner(createSimulation(request.scene))
      }
      const report = worker.runner.work(request)
      await new Promise((resolve) => setTimeout(resolve, worker.delay))
      worker.inFlight--
      return report
    }
  }
}))

vi.mock('../../../src/renderer/run/previewLink', () => ({ linkToPreviewWorker: () => async () => undefined }))

vi.mock('../../../src/renderer/lab/tabulator', () => ({ tabulate: async () => {} }))

vi.useFakeTimers()
vi.stubGlobal('requestAnimationFrame', (tick) => setTimeout(() => tick(performance.now()), 16))
afterAll(() => vi.useRealTimers())
startRunning()

const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds)

async function open(experiment) {
  replaceExperiment(experiment)
  await wait(2000)
  Object.assign(worker, { builds: 0, mostInFlight: 0 })
}

const changeFirstBall = (change) =>
  edit('Change', (experiment) => ({
    ...experiment,
    balls: experiment.balls.with(0, { ...experiment.balls[0], ...change })
  }))

beforeEach(() => {
  worker.delay = 1
  return open(starter)
})

it('plays in real time, with one request in flight', async () => {
  play()
  await wait(3000)
  expect(Math.abs(currentFrame().time - 3)).toBeLessThan(0.06)
  expect(worker.mostInFlight).toBe(1)
})

it('shows the start at once on a reset, however slow the worker', async () => {
  worker.delay = 200
  play()
  await wait(1100)
  expect(currentFrame().time).toBeGreaterThan(0)
  reset()
  for (let frame = 0; frame < 60; frame++) {
    expect([currentFrame(), runStore.getState().time]).toEqual([undefined, 0])
    await wait(16)
  }
})

it('drops the late answer of a run that an edit has ended', async () => {
  worker.delay = 200
  seek(1)
  await wait(100)
  expect(worker.inFlight).toBe(1)
  changeFirstBall({ mass: 2 })
  for (let frame = 0; frame < 60; frame++) {
    await wait(16)
    expect([currentFrame(), runStore.getState().end]).toEqual([undefined, 0])
  }
  expect(runStore.getState().totals.kinetic).toBe(5.5)
})

it('plays on through an edit that does not bear on the physics', async () => {
  play()
  await wait(500)
  changeFirstBall({ color: '#123456', name: 'Cue' })
  edit('Title', (experiment) => ({ ...experiment, title: 'Other' }))
  await wait(500)
  expect([playbackStore.getState().playing, worker.builds]).toEqual([true, 0])
  expect(runStore.getState().time).toBeGreaterThan(0.9)
})

it('builds a crowd once for a whole drag, from its last edit', async () => {
  await open(gas(1000))
  for (let move = 1; move <= 100; move++) {
    changeFirstBall({ velocity: [move, 0] })
    await wait(16)
  }
  await wait(1000)
  expect(worker.builds).toBe(1)
  seek(1e-9)
  await wait(100)
  expect(currentFrame().balls[2]).toBe(100)
})

it('loses no press of Next collision, however slow the worker', async () => {
  worker.delay = 300
  for (let press = 0; press < 3; press++) stepCollision(1)
  await wait(2000)
  expect(runStore.getState().collision.number).toBe(3)
})
