import { describeEnd } from '../../experiment/wording'
import { formatShort } from '../numbers/formatNumber'
import type { Store } from '../state/store'
import { describeJam } from './messages'
import type { Report } from './protocol'
import type { Running, RunState } from './runState'

/** The window knows the set-up, so it need not wait for a worker that is busy with a heavy step. */
export const START = { time: 0, frame: undefined, collision: undefined, restOfInstant: [], atStop: false }

type Playhead = Pick<Report, keyof typeof START>

function recordIn({ end, following, measuring, page, readings }: Report, paging: boolean): Partial<RunState> {
  return {
    ...{ end, following, measuring, paging },
    // These are sent only once.
    ...(readings?.series && { series: readings.series, marks: readings.marks }),
    ...(typeof page === 'object' && { page })
  }
}

/** Puts what the worker reports of one run into the record, and tells the user its news. */
export class Reporter {
  /** The memory of frames that are no longer on show, for the worker to write new ones into. */
  readonly spares: Float64Array[] = []
  private jamWasTold = false
  private wasAtEnd = false

  constructor(
    private readonly running: Running,
    private readonly record: Store<RunState>
  ) {}

  showPlayhead({ time, frame, collision, restOfInstant, atStop }: Playhead, more?: Partial<RunState>): void {
    const { frame: last, focus: known } = this.record.state
    // Each report has a copy of its own, and what draws it must not take that for news.
    const focus = frame?.focus?.collision.number === known?.collision.number ? known : frame?.focus
    this.running.playback.set({ atStart: !frame, atStop })
    this.record.set({ time, frame, collision: focus?.collision ?? collision, focus, restOfInstant, ...more })
    if (last && frame) this.spares.push(last.balls)
  }

  /** Shows only what does not depend on where the playhead is. */
  showRecord(report: Report, paging: boolean): void {
    this.record.set(recordIn(report, paging))
  }

  show(report: Report, playhead: Playhead, paging: boolean): void {
    const { ended, jam, passed, readings } = report
    this.showPlayhead(playhead, {
      ...recordIn(report, paging),
      ...(passed.length > 0 && { passed }),
      ...(readings && { ...readings, jam })
    })
    const { notices, concealment, document } = this.running
    if (jam && !this.jamWasTold) {
      const words = concealment.veil(describeJam(jam, document.experiment))
      notices.say(words)
      this.jamWasTold = words !== ''
    }
    // At each arrival, and with results hidden too: the run would otherwise seem to have frozen.
    if (ended && !this.wasAtEnd) notices.say(describeEnd(ended, formatShort(ended.time)))
    this.wasAtEnd = ended !== undefined
  }
}
