import { afterAll, beforeEach, expect, it, test, vi } from 'vitest'
import { EXAMPLES } from '../../../src/experiment/examples/catalog'
import { starter } from '../../../src/experiment/starter'
import { createSimulation } from '../../../src/physics/createSimulation'
import { reverseCommand } from '../../../src/renderer/commands/present'
import { announceCollisions } from '../../../src/renderer/panels/explain/announceCollisions'
import { splitNotes } from '../../../src/renderer/run/splitNotes'
import { Runner } from '../../../src/renderer/run/worker/runner'
import { fakeWorkers } from './fakeWorkers'
import { openWorkspace, workspace } from '../workspaces'

fakeWorkers('runWorker', () => {
  let runner
  return async (request) => {
    if (request.scene) {
      const simulation = createSimulation(request.scene)
      // Its true patience with a stalled run takes many seconds to run out.
      if (simulation.watchdog) simulation.watchdog.due = simulation.watchdog.patience = 1e6
      runner = new Runner(simulation)
    }
    return runner.work(request)
  }
})

vi.mock('../../../src/renderer/workers/workerLink', () => import('./fakeWorkers'))

vi.useFakeTimers()
vi.stubGlobal('requestAnimationFrame', (tick) => setTimeout(() => tick(performance.now()), 16))
afterAll(() => vi.useRealTimers())

/** Does each thing, and lets some seconds of playback pass after it. */
async function doInTurn(...acts) {
  for (const act of acts) {
    act()
    await vi.advanceTimersByTimeAsync(3000)
  }
}

const openHidden = (experiment) =>
  doInTurn(() =>
    announceCollisions(openWorkspace({ ...experiment, view: { ...experiment.view, hideResults: true } }))
  )
const example = (name) => EXAMPLES.find(({ title }) => title === name).make()
const waitingAt = () => !workspace.playback.state.playing && workspace.results.state.collision?.number
const notices = () => workspace.notices.state.notices.map(({ message }) => message).join(' ')
const spoken = () => workspace.app.announcements.state.lines.map(({ text }) => text).join(' ')

const [play, reset] = ['play', 'reset'].map((name) => () => workspace.run[name]())
const reveal = () => workspace.concealment.reveal()

beforeEach(() => openHidden(starter))

it.each([
  ['nothing', []],
  ['a step', [() => workspace.run.stepFrame(1)]],
  ['a seek', [() => workspace.run.seek(0.3)]],
  ['a seek past it and back', [() => workspace.run.seek(2), () => workspace.run.seek(0.3)]],
  ['a step back from it', [play, () => workspace.run.stepFrame(-1)]],
  ['playing on, and Reset', [play, play, reset]],
  [
    'a seek with results on show',
    [reveal, () => workspace.run.seek(0.3), () => workspace.concealment.hide(true)]
  ]
])('Play waits at the first collision after %s', async (_, acts) => {
  await doInTurn(...acts, play)
  expect([waitingAt(), workspace.results.state.time]).toEqual([1, expect.closeTo(8 / 15, 12)])
})

it('plays on from there, and from anywhere after it', async () => {
  for (const act of [play, () => workspace.run.seek(0.6)]) {
    await doInTurn(reset, act, play)
    expect(workspace.playback.state.playing).toBe(true)
    expect(workspace.results.state.time).toBeGreaterThan(3)
  }
  workspace.run.pause()
})

it('waits again where the balls first meet, if a wall came before', async () => {
  const [A, B] = starter.balls
  await openHidden({
    ...starter,
    balls: [
      { ...A, velocity: [-2, 0] },
      { ...B, velocity: [0, 0] }
    ]
  })
  await doInTurn(play)
  expect([waitingAt(), workspace.results.state.time]).toEqual([1, expect.closeTo(0.4, 12)])
  await doInTurn(play)
  expect([waitingAt(), workspace.results.state.time]).toEqual([2, expect.closeTo(1.6, 12)])
  await doInTurn(play)
  expect(workspace.playback.state.playing).toBe(true)
})

it('does not say that no collision lies ahead, and takes that back on hiding', async () => {
  await openHidden(example('Tunnelling'))
  await doInTurn(() => workspace.run.stepCollision(1))
  expect(notices()).toMatch(/^Results are hidden/)
  await doInTurn(reveal, () => workspace.run.stepCollision(1))
  expect(notices()).toMatch(/^No collision lies ahead/)
  workspace.concealment.hide(true)
  expect(notices()).toBe('')
})

it('leaves no result among what a screen reader was told', async () => {
  await doInTurn(reveal, () => workspace.run.stepCollision(1))
  expect(spoken()).toContain('leaves at')
  await doInTurn(() => workspace.concealment.hide(true), reset, play)
  expect(spoken()).toBe('Collision 1, at 0.533 s: A with B.')
})

it('does not say whether a reversed run will get back', async () => {
  await doInTurn(
    reveal,
    () => workspace.run.seek(1),
    () => reverseCommand.run(workspace)
  )
  expect(notices()).toBe('The run now starts from that instant, backwards.')
})

it('does say when the run cannot go on, each time that it gets there', async () => {
  // Galperin's pair makes three million collisions in one instant.
  const balls = [
    { name: 'A', position: [0.5, 1], velocity: [0, 0], radius: 0.5, mass: 1 },
    { name: 'B', position: [2, 1], velocity: [-1, 0], radius: 0.5, mass: 1e12 }
  ]
  await openHidden({ ...starter, balls })
  for (let round = 0; round < 2; round++) {
    workspace.notices.set({ notices: [] })
    await doInTurn(reset, () => workspace.run.seek(5))
    expect(notices()).toMatch(/^The run cannot go on past 0.5 s/)
    expect(workspace.playback.state).toMatchObject({ atStop: true, seeking: false })
  }
})

test.each(['Answer: B', 'What to expect', '## Answers', '**Solution:** B', '\tSOLUTIONS'])(
  'notes give the answers from a line such as %j',
  (line) => {
    const task = 'Answer this: which stops?'
    expect(splitNotes(`${task}\n${line}\nMore`)).toEqual({ task, answers: `${line}\nMore` })
  }
)
