import type { Present } from '../../experiment/edits/present'
import type { PageRequest } from '../../experiment/recording/log/logPage'
import { FRAMES_PER_SECOND } from '../../experiment/recording/pace'
import { sameRun } from '../../experiment/recording/sameRun'
import { roundNumber, rungOf } from '../../experiment/roundNumbers'
import { watchTrials } from '../lab/watchTrials'
import { currentExperiment, documentStore } from '../state/document'
import { workStore } from '../state/editing/longEdits'
import { inOrder } from '../state/editing/turns'
import { selectionStore } from '../state/selection'
import { showStore } from '../state/view/show'
import { concealmentStore } from './concealment'
import { askForView, beginRun, currentSession, cutShort, steer, wakeWorker } from './currentRun'
import { plotChoiceStore } from './plotChoice'
import type { Goal } from './protocol'
import { startPreviewing } from './preview'
import { referenceStore } from './reference'
import { playbackStore, runStore, updatePlayback } from './runState'
import { statisticsStore } from './statistics'

/** Speeds run from a thousandth of the suited one to a thousand times it, and always take in real time. */
const RUNGS_EACH_WAY = 9

/** Runs the open experiment, and begins again at every edit that bears on the physics. */
export function startRunning(): void {
  beginRun()
  documentStore.subscribe((now, before) => {
    const opened = now.opened !== before.opened
    if (opened) updatePlayback({ speed: playbackStore.getState().suitedSpeed })
    const hasOtherBalls = now.experiment.balls !== before.experiment.balls
    // The reason why a run is blocked names its balls.
    const isStale = hasOtherBalls && currentSession().isBlocked
    if (opened || isStale || !sameRun(now.experiment, before.experiment)) beginRun()
    else if (hasOtherBalls || now.experiment.runs !== before.experiment.runs) askForView()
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
  // An edit that a worker makes ends the run as any other does, so Space after it means Play.
  workStore.subscribe(({ work }) => work && playbackStore.getState().playing && pause())
  statisticsStore.subscribe(() => {
    currentSession().readAgain()
    wakeWorker()
  })
  startPreviewing()
  watchTrials()
}

/** From the stop, it begins again. */
export function play(): void {
  if (playbackStore.getState().atStop) goTo({ to: 'start' })
  updatePlayback({ playing: true })
  steer((session) => session.restartClock())
}

/** Also gives up a seek that is under way. */
export const pause = (): void => goTo({ to: 'halt' })

/** Pauses, and gives the exact state at the playhead; or none, if an edit or a seek comes first. */
export function presentState(): Promise<Present | undefined> {
  updatePlayback({ playing: false })
  return steer((session) => session.present())
}

export const reset = (): void => (currentSession().isBlocked ? beginRun() : seek(0))

export const seek = (time: number): void => goInOrder(time > 0 ? { to: 'time', time } : { to: 'start' })

export const goToCollision = (number: number): void => goInOrder({ to: 'collision', number })

/** Goes to the next or the previous whole frame of playback at the present speed, or of the stepped solver. */
export function stepFrame(direction: 1 | -1): void {
  if (currentExperiment().physics.solver === 'stepped') return stepTo({ to: 'solverFrame', direction })
  const { speed } = playbackStore.getState()
  const frames = (currentSession().destination * FRAMES_PER_SECOND) / speed
  const from = direction * Math.floor(direction * frames + 1e-6)
  seek(((from + direction) * speed) / FRAMES_PER_SECOND)
}

export const stepCollision = (direction: 1 | -1): void =>
  stepTo({ to: direction > 0 ? 'nextCollision' : 'previousCollision' })

function stepTo(goal: Goal): void {
  if (playbackStore.getState().playing) pause()
  steer((session) => session.thenGoTo(goal))
}

/** An edit that is still being made would begin the run again, and lose the place. */
const goInOrder = (goal: Goal): void => void inOrder(() => goTo(goal), 'seek')

function goTo(goal: Goal): void {
  updatePlayback({ playing: false })
  steer((session) => session.goTo(goal))
  if (goal.to === 'start') cutShort()
}

export function setSpeed(speed: number): void {
  updatePlayback({ speed })
  currentSession().restartClock()
}

/** The speeds on offer, slowest first. */
export function speeds(suitedSpeed: number): number[] {
  const suited = rungOf(suitedSpeed)
  const rungs = Array.from({ length: 2 * RUNGS_EACH_WAY + 1 }, (_, i) => suited - RUNGS_EACH_WAY + i)
  return [...new Set([...rungs, 0])].sort((a, b) => a - b).map(roundNumber)
}

export function turnLogPage(request: PageRequest): void {
  currentSession().page = request
  runStore.setState({ paging: true })
  wakeWorker()
}
