import { afterAll, beforeEach, expect, it, vi } from 'vitest'
import { gas } from '../../../bench/scenes'
import { starter } from '../../../src/experiment/starter'
import { poolTable } from '../../../src/experiment/pool/table'
import { setVelocity } from '../../../src/experiment/edits/balls'
import { only } from '../../../src/experiment/edits/objects'
import { fakeWorkers } from './fakeWorkers'
import { openWorkspace, workspace } from '../workspaces'

/** A worker that takes `delay` milliseconds, and answers with the speed of the first ball that it was given. */
const worker = { delay: 0, calls: 0 }

const workers = fakeWorkers('previewWorker', () => (scene) => {
  worker.calls++
  return new Promise((resolve) => setTimeout(resolve, worker.delay, { speed: scene.balls.state[2] }))
})

vi.mock('../../../src/renderer/workers/workerLink', () => import('./fakeWorkers'))
vi.useFakeTimers()
afterAll(() => vi.useRealTimers())

const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds)
const shown = () => workspace.results.state.preview?.speed

const setSpeed = (speed) =>
  workspace.document.edit('Change', (experiment) => ({
    ...experiment,
    balls: experiment.balls.with(0, { ...experiment.balls[0], velocity: [speed, 0] })
  }))

beforeEach(async () => {
  openWorkspace(starter)
  await wait(1000)
})

it.each([1, 25, 100])('is never of an older set-up, with a worker that takes %i ms', async (delay) => {
  worker.delay = delay
  for (let speed = 1; speed <= 20; speed++) {
    setSpeed(speed)
    for (let tick = 0; tick < 16; tick++) {
      expect([undefined, workspace.document.experiment.balls[0].velocity[0]]).toContain(shown())
      await wait(1)
    }
  }
  await wait(1000)
  expect([shown(), workspace.results.state.imminent]).toEqual([20, false])
})

it('leaves a drag in a crowd alone until it pauses', async () => {
  openWorkspace(gas(1000))
  workspace.selection.replace(only({ list: 'balls', index: 0 }))
  worker.calls = 0
  for (let speed = 1; speed <= 50; speed++) {
    setSpeed(speed)
    await wait(16)
  }
  expect(worker.calls).toBe(0)
  await wait(1000)
  expect([worker.calls, shown()]).toEqual([1, 50])
})

it('is withheld while results are hidden, and again after each edit', async () => {
  workspace.concealment.hide(true)
  expect(shown()).toBeUndefined()
  workspace.concealment.reveal()
  await wait(1000)
  expect(shown()).toBe(2)
  setSpeed(3)
  await wait(1000)
  expect(shown()).toBeUndefined()
})

it('does not wait for a worker that is stuck on an older set-up', async () => {
  worker.delay = 1e9
  setSpeed(4)
  await wait(10)
  worker.delay = 1
  workers.started = 0
  setSpeed(5)
  await wait(3000)
  expect([workers.started, shown()]).toEqual([1, 5])
})

it('follows a shot that is being aimed without blinking, and ends on the last aim', async () => {
  worker.delay = 50
  openWorkspace(poolTable())
  await wait(1000)
  workspace.document.beginGesture('aim')
  for (let speed = 7; speed <= 30; speed++) {
    workspace.document.updateGesture((table) => setVelocity(table, 0, [speed, 0]))
    await wait(16)
    expect(shown()).toBeGreaterThan(speed - 8)
  }
  workspace.document.endGesture()
  await wait(1000)
  expect(shown()).toBe(30)
})
