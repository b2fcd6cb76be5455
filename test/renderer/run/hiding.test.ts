import { afterAll, beforeEach, expect, it, test, vi } from 'vitest'
import { EXAMPLES } from '../../../src/experiment/examples/catalog'
import { starter } from '../../../src/experiment/starter'
import { createSimulation } from '../../../src/physics/createSimulation'
import { reverseCommand } from '../../../src/renderer/commands/present'
import { announceCollisions } from '../../../src/renderer/panels/explain/announceCollisions'
import { splitNotes } from '../../../src/renderer/panels/notes/splitNotes'
import { hideResults, reveal } from '../../../src/renderer/run/concealment'
import {
  pause,
  play,
  reset,
  seek,
  startRunning,
  stepCollision,
  stepFrame
} from '../../../src/renderer/run/playback'
import { playbackStore, runStore } from '../../../src/renderer/run/runState'
import { Runner } from '../../../src/renderer/run/worker/runner'
import { announcementStore } from '../../../src/renderer/state/announcements'
import { replaceExperiment } from '../../../src/renderer/state/document'
import { noticeStore } from '../../../src/renderer/state/notices'
import { fakeWorkers } from './fakeWorkers'

fakeWorkers(() => {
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
vi.mock('../../../src/renderer/run/preview', () => ({ startPreviewing() {} }))
vi.mock('../../../src/renderer/lab/tabulator', () => ({ tabulate: async () => {} }))

vi.useFakeTimers()
vi.stubGlobal('requestAnimationFrame', (tick) => setTimeout(() => tick(performance.now()), 16))
afterAll(() => vi.useRealTimers())
startRunning()
announceCollisions()

/** Does each thing, and lets some seconds of playback pass after it. */
async function doInTurn(...acts) {
  for (const act of acts) {
    act()
    await vi.advanceTimersByTimeAsync(3000)
  }
}

const openHidden = (experiment) =>
  doInTurn(() => replaceExperiment({ ...experiment, view: { ...experiment.view, hideResults: true } }))
const example = (name) => EXAMPLES.find(({ title }) => title === name).make()
const waitingAt = () => !playbackStore.getState().playing && runStore.getState().collision?.number
const notices = () =>
  noticeStore
    .getState()
    .notices.map(({ message }) => message)
    .join(' ')
const spoken = () =>
  announcementStore
    .getState()
    .lines.map(({ text }) => text)
    .join(' ')

beforeEach(() => openHidden(starter))

it.each([
  ['nothing', []],
  ['a step', [() => stepFrame(1)]],
  ['a seek', [() => seek(0.3)]],
  ['a seek past it and back', [() => seek(2), () => seek(0.3)]],
  ['a step back from it', [play, () => stepFrame(-1)]],
  ['playing on, and Reset', [play, play, reset]],
  ['a seek with results on show', [reveal, () => seek(0.3), () => hideResults(true)]]
])('Play waits at the first collision after %s', async (_, acts) => {
  await doInTurn(...acts, play)
  expect([waitingAt(), runStore.getState().time]).toEqual([1, expect.closeTo(8 / 15, 12)])
})

it('plays on from there, and from anywhere after it', async () => {
  for (const act of [play, () => seek(0.6)]) {
    await doInTurn(reset, act, play)
    expect(playbackStore.getState().playing).toBe(true)
    expect(runStore.getState().time).toBeGreaterThan(3)
  }
  pause()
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
  expect([waitingAt(), runStore.getState().time]).toEqual([1, expect.closeTo(0.4, 12)])
  await doInTurn(play)
  expect([waitingAt(), runStore.getState().time]).toEqual([2, expect.closeTo(1.6, 12)])
  await doInTurn(play)
  expect(playbackStore.getState().playing).toBe(true)
})

it('does not say that no collision lies ahead, and takes that back on hiding', async () => {
  await openHidden(example('Tunnelling'))
  await doInTurn(() => stepCollision(1))
  expect(notices()).toMatch(/^Results are hidden/)
  await doInTurn(reveal, () => stepCollision(1))
  expect(notices()).toMatch(/^No collision lies ahead/)
  hideResults(true)
  expect(notices()).toBe('')
})

it('leaves no result among what a screen reader was told', async () => {
  await doInTurn(reveal, () => stepCollision(1))
  expect(spoken()).toContain('leaves at')
  await doInTurn(() => hideResults(true), reset, play)
  expect(spoken()).toBe('Collision 1, at 0.533 s: A with B.')
})

it('does not say whether a reversed run will get back', async () => {
  await doInTurn(reveal, () => seek(1), reverseCommand.run)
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
    noticeStore.setState({ notices: [] })
    await doInTurn(reset, () => seek(5))
    expect(notices()).toMatch(/^The run cannot go on past 0.5 s/)
    expect(playbackStore.getState()).toMatchObject({ atStop: true, seeking: false })
  }
})

test.each(['Answer: B', 'What to expect', '## Answers', '**Solution:** B', '\tSOLUTIONS'])(
  'notes give the answers from a line such as %j',
  (line) => {
    const task = 'Answer this: which stops?'
    expect(splitNotes(`${task}\n${line}\nMore`)).toEqual({ task, answers: `${line}\nMore` })
  }
)
