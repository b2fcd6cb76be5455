import { transfer } from 'comlink'
import { currentExperiment } from '../state/document'
import { showError } from '../state/notices'
import { ResidentWorker } from '../workers/residentWorker'
import { showFrame } from './frames'
import { currentOutlook } from './outlook'
import { linesToFollow } from './plotChoice'
import type { Answer } from './protocol'
import { Pump } from './pump'
import { playbackStore, runStore, UNRUN, updatePlayback } from './runState'
import { Session } from './session'
import { statisticsStore } from './statistics'
import type { Work } from './worker/runWorker'

/** A scene of more balls than this is not rebuilt until its edits have paused for so many milliseconds. */
const CROWD = 300
const SETTLING = 250

let session: Session
/** What the worker was last asked to follow and to draw, as JSON. */
let asked = { follow: '', outlook: '' }
/** Of the worker, since the user last moved the playhead or changed the set-up. */
let failures = 0

const worker = new ResidentWorker<Work>(
  () => new Worker(new URL('./worker/runWorker.ts', import.meta.url), { type: 'module' }),
  recover
)

const pump = new Pump({
  runId: () => runStore.getState().id,
  request: (now) => session.request(now),
  send: (request) =>
    worker.call<Answer>((work) => work(transfer(request, request.spare ? [request.spare.buffer] : []))),
  receive: (answer, now) => session.receive(answer, now)
})

export const currentSession = (): Session => session

/** Call after changing the session, so that the worker hears of it. */
export const wakeWorker = (): void => pump.wake()

/** Does what the user has asked of the session. */
export function steer<Result>(order: (session: Session) => Result): Result {
  failures = 0
  wakeWorker()
  return order(session)
}

/** Runs the open experiment from its start. */
export function beginRun(): void {
  failures = 0
  replaceSession()
  cutShort()
}

/** For when the worker's present turn no longer matters. If that is stuck, a new worker takes over. */
export function cutShort(): void {
  worker.dropIfStuck(() => {
    if (!session.isLoaded) return
    const { playing } = playbackStore.getState()
    resumeAt(session.destination)
    updatePlayback({ playing })
  })
}

export function askForView(): void {
  const [follow, outlook] = [linesToFollow(), currentOutlook()]
  const asking = { follow: JSON.stringify(follow), outlook: JSON.stringify(outlook) }
  if (asking.follow !== asked.follow) session.follow = follow
  if (asking.outlook !== asked.outlook) session.outlook = outlook
  asked = asking
  wakeWorker()
}

function replaceSession(): void {
  const experiment = currentExperiment()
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
  if (wait) setTimeout(() => begun === session && wakeWorker(), wait + 50)
}

/** A run is repeatable, so a new worker gets to the same bits. */
function resumeAt(time: number, collision?: number): void {
  replaceSession()
  if (time > 0 || collision) session.goTo({ to: 'time', time })
  if (collision) session.thenGoTo({ to: 'collision', number: collision })
}

/** The scene itself may be what kills the worker, so each failure asks less of the next, and the third nothing. */
function recover({ message }: Error): void {
  const say = (outcome: string) =>
    showError('The simulation stopped.', `${message}\nThe experiment is unchanged. ${outcome}`)
  const { time, collision } = runStore.getState()
  failures++
  if (failures === 1) {
    resumeAt(time, collision?.number)
    say('Play carries on from where it was.')
  } else if (failures === 2) {
    resumeAt(0)
    say('It stopped twice, so the run is back at its start.')
  } else {
    replaceSession()
    session.block('Cannot play: the simulation keeps stopping. Reset to try again.')
    say('Reset to try again, or change the set-up.')
  }
}
