import { transfer } from 'comlink'
import { isSealed } from '../../experiment/assignment/assignment'
import type { Store } from '../state/store'
import { ResidentWorker } from '../workers/residentWorker'
import type { Answer, Request } from './protocol'
import { Pump } from './pump'
import { UNRUN, type Running, type RunState } from './runState'
import { Session } from './session'
import type { Work } from './worker/runWorker'

/** A scene of more balls than this is not rebuilt until its edits have paused for so many milliseconds. */
const CROWD = 300
const SETTLING = 250

/** Keeps a worker running the present session, whatever becomes of the worker. */
export class Driver {
  session!: Session
  /** Of the worker, since the user last moved the playhead or changed the set-up. */
  private failures = 0

  private readonly worker = new ResidentWorker<Work>(
    'runWorker',
    (cause) => this.recover(cause),
    this.running.signal
  )

  private readonly pump = new Pump({
    // No answer is wanted once the document is gone.
    runId: () => (this.running.signal.aborted ? NaN : this.record.state.id),
    request: (now) => (this.running.signal.aborted ? undefined : this.session.request(now)),
    send: (request) => this.send(request),
    receive: (answer, now) => this.session.receive(answer, now)
  })

  constructor(
    private readonly running: Running,
    private readonly record: Store<RunState>
  ) {
    this.begin()
  }

  /** The session, for a change that the worker must hear of. */
  wake(): Session {
    this.pump.wake()
    return this.session
  }

  /** As `wake`, for what the user has asked. */
  steer(): Session {
    this.failures = 0
    return this.wake()
  }

  /** Runs the experiment from its start. */
  begin(): void {
    this.failures = 0
    this.replaceSession()
    this.cutShort()
  }

  /** For when the worker's present turn no longer matters. If that is stuck, a new worker takes over. */
  cutShort(): void {
    const { playback } = this.running
    this.worker.dropIfStuck(() => {
      if (this.session.stage !== 'loaded') return
      const { playing } = playback.state
      this.resumeAt(this.session.destination)
      playback.set({ playing })
    })
  }

  private send(request: Request): Promise<Answer | undefined> {
    return this.worker.call<Answer>((work) =>
      work(transfer(request, request.spare ? [request.spare.buffer] : []))
    )
  }

  private replaceSession(): void {
    const { running, record } = this
    const wait = running.document.experiment.balls.length > CROWD ? SETTLING : 0
    this.session?.abandon()
    this.session = new Session(running, record, wait && performance.now() + wait)
    running.statistics.set({ from: 0 })
    running.playback.set({
      playing: false,
      seeking: false,
      atStart: true,
      atStop: false,
      realSpeed: undefined
    })
    // The ledger, and the axes of series that were never run, would blink through a drag if they went too.
    const { id, end, totals, noise, series, statistics } = record.state
    record.set({ ...UNRUN, id: id + 1, totals, noise, ...(end === 0 && { series, statistics }) })
    // No worker is even given the scene.
    if (isSealed(running.document.experiment)) this.session.block('The run opens once you have answered.')
    this.wake()
    // A frame's timestamp is that of its start, a little before the clock.
    if (wait) setTimeout(() => this.wake(), wait + 50)
  }

  /** A run is repeatable, so a new worker gets to the same bits. */
  private resumeAt(time: number, collision?: number): void {
    this.replaceSession()
    if (time > 0 || collision) this.session.goTo({ to: 'time', time })
    if (collision) this.session.goals.add({ to: 'collision', number: collision })
  }

  /** The scene itself may be what kills the worker, so each failure asks less of the next, and the third nothing. */
  private recover({ message }: Error): void {
    const say = (outcome: string) =>
      this.running.notices.error(
        'The simulation stopped.',
        `${message}\nThe experiment is unchanged. ${outcome}`
      )
    const { time, collision } = this.record.state
    this.failures++
    if (this.failures === 1) {
      this.resumeAt(time, collision?.number)
      say('Play carries on from where it was.')
    } else if (this.failures === 2) {
      this.resumeAt(0)
      say('It stopped twice, so the run is back at its start.')
    } else {
      this.replaceSession()
      this.session.block('Cannot play: the simulation keeps stopping. Reset to try again.')
      say('Reset to try again, or change the set-up.')
    }
  }
}
