import type { Experiment } from '../../experiment/experiment'
import type { PageRequest } from '../../experiment/recording/logPage'
import { FRAMES_PER_SECOND, roundNumber, rungOf } from '../../experiment/recording/pace'
import { sameRun } from '../../experiment/recording/sameRun'
import { watchTrials } from '../lab/watchTrials'
import { currentExperiment, documentStore } from '../state/document'
import { showError } from '../state/notices'
import { selectionStore } from '../state/selection'
import { showStore } from '../state/view/show'
import { concealmentStore } from './concealment'
import { showFrame, type PresentState } from './frames'
import { currentOutlook } from './outlook'
import { linesToFollow, plotChoiceStore } from './plotChoice'
import type { Goal } from './protocol'
import { Pump } from './pump'
import { startPreviewing } from './preview'
import { referenceStore } from './reference'
import { playbackStore, runStore, UNRUN, updatePlayback } from './runState'
import { Session } from './session'
import { statisticsStore } from './statistics'

/** A scene of more balls than this is not rebuilt until its edits have paused for so many milliseconds. */
const CROWD = 300
const SETTLING = 250

/** Speeds run from a thousandth of the suited one to a thousand times it, and always take in real time. */
const RUNGS_EACH_WAY = 9

let session: Session
/** What the worker was last asked to follow and to draw, as JSON. */
let asked = { follow: '', outlook: '' }

const pump = new Pump({
  runId: () => runStore.getState().id,
  request: (now) => session.request(now),
  receive: (answer, now) => session.receive(answer, now),
  fail(error, runId) {
    showError('The simulation stopped with an error.', error instanceof Error ? error.message : String(error))
    if (runId === runStore.getState().id) session.fail()
  }
})

/** Runs the open experiment, and begins again at every edit that bears on the physics. */
export function startRunning(): void {
  beginRun(currentExperiment())
  documentStore.subscribe((now, before) => {
    const opened = now.opened !== before.opened
    if (opened) updatePlayback({ speed: playbackStore.getState().suitedSpeed })
    if (opened || !sameRun(now.experiment, before.experiment)) beginRun(now.experiment)
    else if (
      now.experiment.balls !== before.experiment.balls ||
      now.experiment.runs !== before.experiment.runs
    )
      askForView()
  })
  for (const store of [
    plotChoiceStore,
    referenceStore,
    showStore,
    selectionStore,
    playbackStore,
    concealmentStore
  ]) {
    store.subscribe(askForView)
  }
  statisticsStore.subscribe(() => {
    session.readAgain()
    pump.wake()
  })
  startPreviewing()
  watchTrials()
}

function beginRun(experiment: Experiment): void {
  const wait = experiment.balls.length > CROWD ? SETTLING : 0
  session?.abandon()
  const begun = (session = new Session(experiment, wait && performance.now() + wait))
  asked = { follow: '', outlook: '' }
  showFrame(undefined)
  if (statisticsStore.getState().from > 0) statisticsStore.setState({ from: 0 })
  updatePlayback({ playing: false, seeking: false, atStart: true, atStop: false, realSpeed: undefined })
  // Series that were never run draw nothing but the axes, which would blink through a drag without them.
  runStore.setState(({ id, end, series, statistics }) => ({
    ...UNRUN,
    id: id + 1,
    ...(end === 0 && { series, statistics })
  }))
  askForView()
  // A frame's timestamp is that of its start, a little before the clock.
  if (wait) setTimeout(() => begun === session && pump.wake(), wait + 50)
}

function askForView(): void {
  const [follow, outlook] = [linesToFollow(), currentOutlook()]
  const asking = { follow: JSON.stringify(follow), outlook: JSON.stringify(outlook) }
  if (asking.follow !== asked.follow) session.follow = follow
  if (asking.outlook !== asked.outlook) session.outlook = outlook
  asked = asking
  pump.wake()
}

/** From the stop, it begins again. */
export function play(): void {
  if (playbackStore.getState().atStop) session.goTo({ to: 'start' })
  updatePlayback({ playing: true })
  session.restartClock()
  pump.wake()
}

/** Also gives up a seek that is under way. */
export const pause = (): void => goTo({ to: 'halt' })

/** Pauses, and gives the exact state at the playhead; or none, if an edit or a seek comes first. */
export function presentState(): Promise<PresentState | undefined> {
  updatePlayback({ playing: false })
  pump.wake()
  return session.present()
}

export function reset(): void {
  if (session.blocked) beginRun(currentExperiment())
  else goTo({ to: 'start' })
}

export const seek = (time: number): void => goTo(time > 0 ? { to: 'time', time } : { to: 'start' })

export const goToCollision = (number: number): void => goTo({ to: 'collision', number })

/** Goes to the next or the previous whole frame of playback at the present speed, or of the stepped solver. */
export function stepFrame(direction: 1 | -1): void {
  if (currentExperiment().physics.solver === 'stepped') return stepTo({ to: 'solverFrame', direction })
  const { speed } = playbackStore.getState()
  const frames = (session.destination * FRAMES_PER_SECOND) / speed
  const from = direction * Math.floor(direction * frames + 1e-6)
  seek(((from + direction) * speed) / FRAMES_PER_SECOND)
}

export const stepCollision = (direction: 1 | -1): void =>
  stepTo({ to: direction > 0 ? 'nextCollision' : 'previousCollision' })

function stepTo(goal: Goal): void {
  if (playbackStore.getState().playing) pause()
  session.thenGoTo(goal)
  pump.wake()
}

function goTo(goal: Goal): void {
  updatePlayback({ playing: false })
  session.goTo(goal)
  pump.wake()
}

export function setSpeed(speed: number): void {
  updatePlayback({ speed })
  session.restartClock()
}

/** The speeds on offer, slowest first. */
export function speeds(suitedSpeed: number): number[] {
  const suited = rungOf(suitedSpeed)
  const rungs = Array.from({ length: 2 * RUNGS_EACH_WAY + 1 }, (_, i) => suited - RUNGS_EACH_WAY + i)
  return [...new Set([...rungs, 0])].sort((a, b) => a - b).map(roundNumber)
}

export function turnLogPage(request: PageRequest): void {
  session.page = request
  runStore.setState({ paging: true })
  pump.wake()
}
