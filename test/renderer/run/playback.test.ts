import { afterAll, beforeEach, expect, it, vi } from 'vitest'
import { gas } from '../../../bench/scenes'
import { starter } from '../../../src/experiment/starter'
import { createSimulation } from '../../../src/physics/createSimulation'
import { currentFrame } from '../../../src/renderer/run/frames'
import { play, reset, seek, startRunning, stepCollision } from '../../../src/renderer/run/playback'
import { Runner } from '../../../src/renderer/run/worker/runner'
import { playbackStore, runStore } from '../../../src/renderer/run/runState'
import { edit, replaceExperiment } from '../../../src/renderer/state/document'
import { noticeStore } from '../../../src/renderer/state/notices'
import { fakeWorkers } from './fakeWorkers'

/** The real runner, behind a link that takes `delay` milliseconds of the test's clock to answer. */
const worker = { delay: 0, builds: 0, inFlight: 0, mostInFlight: 0, diesAt: Infinity }

const workers = fakeWorkers(() => {
  let runner
  return async (request) => {
    if (request.scene) {
      worker.builds++
      runner = new Runner(createSimulation(request.scene))
    }
    const report = runner.work(request)
    if (report.time >= worker.diesAt) throw new Error('Out of memory.')
    worker.mostInFlight = Math.max(worker.mostInFlight, ++worker.inFlight)
    await new Promise((resolve) => setTimeout(resolve, worker.delay))
    worker.inFlight--
    return report
  }
})

vi.mock('../../../src/renderer/workers/workerLink', () => import('./fakeWorkers'))
vi.mock('../../../src/renderer/run/preview', () => ({ startPreviewing() {} }))
vi.mock('../../../src/renderer/lab/tabulator', () => ({ tabulate: async () => {} }))

vi.useFakeTimers()
vi.stubGlobal('requestAnimationFrame', (tick) => setTimeout(() => tick(performance.now()), 16))
afterAll(() => vi.useRealTimers())
startRunning()

const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds)

async function open(experiment) {
  replaceExperiment(experiment)
  await wait(2000)
  Object.assign(worker, { builds: 0, inFlight: 0, mostInFlight: 0 })
  workers.started = 0
}

const changeFirstBall = (change) =>
  edit('Change', (experiment) => ({
    ...experiment,
    balls: experiment.balls.with(0, { ...experiment.balls[0], ...change })
  }))

beforeEach(() => {
  Object.assign(worker, { delay: 1, diesAt: Infinity })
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

it('plots on past a collision that it jumps to, with the playhead at the collision', async () => {
  stepCollision(1)
  await wait(500)
  const { time, collision, series } = runStore.getState()
  expect([time, collision.number]).toEqual([expect.closeTo(8 / 15, 12), 1])
  expect(series.totals.kinetic.times.at(-1)).toBeGreaterThan(1)
})

const errors = () => noticeStore.getState().notices.map(({ detail }) => detail)

it('goes back to the collision on show when an idle worker dies', async () => {
  stepCollision(1)
  stepCollision(1)
  await wait(500)
  const [balls, { collision }] = [currentFrame().balls.slice(), runStore.getState()]
  workers.kill()
  await wait(500)
  expect(errors()).toEqual([expect.stringContaining('from where it was')])
  expect([workers.started, currentFrame().balls, runStore.getState().collision]).toEqual([
    1,
    balls,
    collision
  ])
})

it('waits just short of an instant that kills the worker, each time that it is played', async () => {
  worker.diesAt = 0.3
  for (let press = 1; press <= 4; press++) {
    play()
    await wait(5000)
    expect([workers.started, playbackStore.getState().playing]).toEqual([press, false])
    expect(runStore.getState().time).toBeGreaterThan(0.25)
  }
})

it('goes back to the start if the way to the playhead kills the next worker too', async () => {
  seek(1)
  await wait(500)
  worker.diesAt = 0.3
  workers.kill()
  await wait(5000)
  expect(errors()).toEqual([expect.stringContaining('back at its start')])
  expect([workers.started, runStore.getState().time, playbackStore.getState().obstacle]).toEqual([
    2,
    0,
    undefined
  ])
})

it('gives up on a scene that kills every worker, until Reset', async () => {
  worker.diesAt = 0
  changeFirstBall({ mass: 2 })
  await wait(60_000)
  expect([worker.builds, playbackStore.getState().obstacle]).toEqual([3, expect.stringContaining('Reset')])
  worker.diesAt = Infinity
  reset()
  await wait(100)
  expect([runStore.getState().totals.kinetic, playbackStore.getState().obstacle]).toEqual([5.5, undefined])
})

it('waits for a busy worker for as long as its answer is wanted', async () => {
  worker.delay = 600_000
  seek(1)
  await wait(100)
  worker.delay = 1
  await wait(601_000)
  expect([workers.started, errors(), runStore.getState().time]).toEqual([0, [], 1])
})

it.each([
  ['Reset', reset],
  ['an edit', () => changeFirstBall({ mass: 2 })]
])('leaves a stuck worker behind after %s, and honours a Play pressed meanwhile', async (_, act) => {
  worker.delay = 1e9
  seek(100)
  await wait(100)
  worker.delay = 1
  act()
  play()
  await wait(3000)
  expect([workers.started, errors(), playbackStore.getState().playing]).toEqual([1, [], true])
  expect(runStore.getState().time).toBeGreaterThan(0.5)
  expect(runStore.getState().time).toBeLessThan(3)
})
