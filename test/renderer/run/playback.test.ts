import { afterAll, beforeEach, expect, it, vi } from 'vitest'
import { gas, pile } from '../../../bench/scenes'
import { starter } from '../../../src/experiment/starter'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { Runner } from '../../../src/renderer/run/worker/runner'
import { fakeWorkers } from './fakeWorkers'
import { openWorkspace, workspace } from '../workspaces'

/** The real runner, behind a link that takes `delay` milliseconds of the test's clock to answer. */
const worker = { delay: 0, builds: 0, inFlight: 0, mostInFlight: 0, diesAt: Infinity }

const workers = fakeWorkers('runWorker', () => {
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

vi.useFakeTimers()
vi.stubGlobal('requestAnimationFrame', (tick) => setTimeout(() => tick(performance.now()), 16))
afterAll(() => vi.useRealTimers())

const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds)

async function open(experiment) {
  openWorkspace(experiment)
  await wait(2000)
  Object.assign(worker, { builds: 0, inFlight: 0, mostInFlight: 0 })
  workers.started = 0
}

const changeFirstBall = (change) =>
  workspace.document.edit('Change', (experiment) => ({
    ...experiment,
    balls: experiment.balls.with(0, { ...experiment.balls[0], ...change })
  }))

beforeEach(() => {
  Object.assign(worker, { delay: 1, diesAt: Infinity })
  return open(starter)
})

it('plays in real time, with one request in flight', async () => {
  workspace.run.play()
  await wait(3000)
  expect(Math.abs(workspace.results.state.frame.time - 3)).toBeLessThan(0.06)
  expect(worker.mostInFlight).toBe(1)
})

it('shows the start at once on a reset, however slow the worker', async () => {
  worker.delay = 200
  workspace.run.play()
  await wait(1100)
  expect(workspace.results.state.frame.time).toBeGreaterThan(0)
  workspace.run.reset()
  for (let frame = 0; frame < 60; frame++) {
    expect([workspace.results.state.frame, workspace.results.state.time]).toEqual([undefined, 0])
    await wait(16)
  }
})

it('shows no frame that was waiting its turn at a reset', async () => {
  for (let phase = 0; phase < 16; phase++) {
    // One late answer puts the worker a frame ahead.
    worker.delay = 20
    workspace.run.play()
    await wait(100)
    worker.delay = 1
    await wait(200 + phase)
    workspace.run.reset()
    for (let frame = 0; frame < 10; frame++) {
      expect(workspace.results.state.time).toBe(0)
      await wait(8)
    }
  }
})

/** Plays balls that fall, and so change the ledger's lines, and pauses with a slow turn in flight. */
async function pauseInSlowTurn() {
  await open(pile(4))
  workspace.run.setSpeed(0.1)
  worker.delay = 200
  workspace.run.play()
  await wait(1100)
  workspace.run.pause()
  const { time, frame } = workspace.results.state
  expect([time > 0, worker.inFlight]).toEqual([true, 1])
  return { time, balls: frame.balls.slice() }
}

it('stays where Pause found it, however slow the worker, and the ledger comes to agree', async () => {
  const { time, balls } = await pauseInSlowTurn()
  for (let frame = 0; frame < 80; frame++) {
    if (frame === 15) workspace.run.pause()
    await wait(16)
    expect([workspace.results.state.time, workspace.results.state.frame.balls]).toEqual([time, balls])
    expect(workspace.playback.state.seeking).toBe(false)
  }
  const simulation = createSimulation(toScene(pile(4)))
  simulation.advance(time)
  expect(workspace.results.state.end).toBeGreaterThan(time)
  expect(workspace.results.state.totals.kinetic).toBe(simulation.totals().kinetic)
})

it('gives the present that is on show, while the worker is still on its way back to it', async () => {
  const shown = await pauseInSlowTurn()
  await wait(150)
  const present = workspace.run.present()
  await wait(1000)
  expect(await present).toMatchObject(shown)
})

it('never goes back when played again soon after such a pause', async () => {
  const times = [(await pauseInSlowTurn()).time]
  await wait(150)
  workspace.run.play()
  for (let frame = 0; frame < 100; frame++) {
    await wait(16)
    times.push(workspace.results.state.time)
  }
  expect(times).toEqual(times.toSorted((a, b) => a - b))
  expect(times.at(-1)).toBeGreaterThan(times[0] + 0.05)
})

it('drops the late answer of a run that an edit has ended', async () => {
  worker.delay = 200
  workspace.run.seek(1)
  await wait(100)
  expect(worker.inFlight).toBe(1)
  changeFirstBall({ mass: 2 })
  for (let frame = 0; frame < 60; frame++) {
    await wait(16)
    expect([workspace.results.state.frame, workspace.results.state.end]).toEqual([undefined, 0])
  }
  expect(workspace.results.state.totals.kinetic).toBe(5.5)
})

it('plays on through an edit that does not bear on the physics', async () => {
  workspace.run.play()
  await wait(500)
  changeFirstBall({ color: '#123456', name: 'Cue' })
  workspace.document.edit('Title', (experiment) => ({ ...experiment, title: 'Other' }))
  await wait(500)
  expect([workspace.playback.state.playing, worker.builds]).toEqual([true, 0])
  expect(workspace.results.state.time).toBeGreaterThan(0.9)
})

it('builds a crowd once for a whole drag, from its last edit', async () => {
  await open(gas(1000))
  for (let move = 1; move <= 100; move++) {
    changeFirstBall({ velocity: [move, 0] })
    await wait(16)
  }
  await wait(1000)
  expect(worker.builds).toBe(1)
  workspace.run.seek(1e-9)
  await wait(100)
  expect(workspace.results.state.frame.balls[2]).toBe(100)
})

it('loses no press of Next collision, however slow the worker', async () => {
  worker.delay = 300
  for (let press = 0; press < 3; press++) workspace.run.stepCollision(1)
  await wait(2000)
  expect(workspace.results.state.collision.number).toBe(3)
})

it('plots on past a collision that it jumps to, with the playhead at the collision', async () => {
  workspace.run.stepCollision(1)
  await wait(500)
  const { time, collision, series } = workspace.results.state
  expect([time, collision.number]).toEqual([expect.closeTo(8 / 15, 12), 1])
  expect(series.totals.kinetic.times.at(-1)).toBeGreaterThan(1)
})

const errors = () => workspace.notices.state.notices.map(({ detail }) => detail)

it('goes back to the collision on show when an idle worker dies', async () => {
  workspace.run.stepCollision(1)
  workspace.run.stepCollision(1)
  await wait(500)
  const [balls, { collision }] = [workspace.results.state.frame.balls.slice(), workspace.results.state]
  workers.kill()
  await wait(500)
  expect(errors()).toEqual([expect.stringContaining('from where it was')])
  expect([workers.started, workspace.results.state.frame.balls, workspace.results.state.collision]).toEqual([
    1,
    balls,
    collision
  ])
})

it('waits just short of an instant that kills the worker, each time that it is played', async () => {
  worker.diesAt = 0.3
  for (let press = 1; press <= 4; press++) {
    workspace.run.play()
    await wait(5000)
    expect([workers.started, workspace.playback.state.playing]).toEqual([press, false])
    expect(workspace.results.state.time).toBeGreaterThan(0.25)
  }
})

it('goes back to the start if the way to the playhead kills the next worker too', async () => {
  workspace.run.seek(1)
  await wait(500)
  worker.diesAt = 0.3
  workers.kill()
  await wait(5000)
  expect(errors()).toEqual([expect.stringContaining('back at its start')])
  expect([workers.started, workspace.results.state.time, workspace.playback.state.obstacle]).toEqual([
    2,
    0,
    undefined
  ])
})

it('gives up on a scene that kills every worker, until Reset', async () => {
  worker.diesAt = 0
  changeFirstBall({ mass: 2 })
  await wait(60_000)
  expect([worker.builds, workspace.playback.state.obstacle]).toEqual([3, expect.stringContaining('Reset')])
  worker.diesAt = Infinity
  workspace.run.reset()
  await wait(100)
  expect([workspace.results.state.totals.kinetic, workspace.playback.state.obstacle]).toEqual([
    5.5,
    undefined
  ])
})

it('waits for a busy worker for as long as its answer is wanted', async () => {
  worker.delay = 600_000
  workspace.run.seek(1)
  await wait(100)
  worker.delay = 1
  await wait(601_000)
  expect([workers.started, errors(), workspace.results.state.time]).toEqual([0, [], 1])
})

it.each([
  ['Reset', () => workspace.run.reset()],
  ['an edit', () => changeFirstBall({ mass: 2 })]
])('leaves a stuck worker behind after %s, and honours a Play pressed meanwhile', async (_, act) => {
  worker.delay = 1e9
  workspace.run.seek(100)
  await wait(100)
  worker.delay = 1
  act()
  workspace.run.play()
  await wait(3000)
  expect([workers.started, errors(), workspace.playback.state.playing]).toEqual([1, [], true])
  expect(workspace.results.state.time).toBeGreaterThan(0.5)
  expect(workspace.results.state.time).toBeLessThan(3)
})
