import type { Experiment } from '../../experiment/experiment'
import { regionsApart } from '../../experiment/gas/gauge'
import { groupsOf } from '../../experiment/recording/lines/gasLines'
import type { PageRequest } from '../../experiment/recording/log/logPage'
import { outlookOf } from './outlook'
import type { Readings, Report, Request } from './protocol'
import type { Running } from './runState'

/**
 * Plots and ledger wait this long between updates, in milliseconds, and longer by so much for each point that they
 * hold and each ball that the worker must add up.
 */
const READING_INTERVAL = 50
const INTERVAL_PER_POINT = 0.04
const INTERVAL_PER_BALL = 0.002

/** What the worker is asked for besides the playhead: lines, trails, statistics, the log, and readings of them. */
export class SideJobs {
  page: PageRequest | undefined
  /** Set when the lines or the outlook that are wanted may have changed. */
  viewIsStale = true
  /** Set when something is wanted of the readings that the last ones lacked. */
  readingsAreStale = false
  readingsDue = 0
  /** Whether the worker has yet to finish any of them. */
  areUnderWay = false
  private paging = false
  /** What the worker was last asked to follow and to draw, as JSON. */
  private readonly asked = { follow: '', outlook: '' }
  /** What the worker's statistics are of. */
  private measured: { readonly from: number; readonly balls: Experiment['balls'] } | undefined

  constructor(private readonly running: Running) {}

  get isPaging(): boolean {
    return this.paging || this.page !== undefined
  }

  /** Those that the worker has yet to hear of. */
  take(): Pick<Request, 'follow' | 'outlook' | 'measure' | 'page'> {
    const { page, running, viewIsStale } = this
    this.paging = this.isPaging
    this.page = undefined
    this.viewIsStale = false
    return {
      page,
      measure: this.toMeasure(),
      ...(viewIsStale && {
        follow: this.ifNew('follow', running.plots.linesToFollow(running.reference.state.reference)),
        outlook: this.ifNew('outlook', outlookOf(running))
      })
    }
  }

  receive({ following, measuring, page, catchingUp, readings }: Report, now: number): void {
    this.paging = page === 'underWay'
    this.areUnderWay = following !== undefined || measuring !== undefined || this.paging || catchingUp
    this.readingsAreStale = !readings
    if (!readings) return
    const { balls } = this.running.document.experiment
    this.readingsDue =
      now + READING_INTERVAL + INTERVAL_PER_POINT * countPoints(readings) + INTERVAL_PER_BALL * balls.length
  }

  private ifNew<Job>(name: 'follow' | 'outlook', job: Job): Job | undefined {
    const before = this.asked[name]
    this.asked[name] = JSON.stringify(job)
    return this.asked[name] === before ? undefined : job
  }

  /** Once begun, statistics are kept up for the rest of the run, so that coming back to them costs no replay. */
  private toMeasure(): Request['measure'] {
    const { shown, from } = this.running.statistics.state
    if (!shown) return
    const { measured } = this
    const { experiment } = this.running.document
    const { balls } = experiment
    const sameKinds =
      measured?.balls === balls || measured?.balls.every(({ kind }, i) => kind === balls[i].kind)
    this.measured = { from, balls }
    if (measured?.from === from && sameKinds) return
    return {
      from,
      groups: groupsOf(experiment).map((group) => group.balls),
      regions: regionsApart(experiment)
    }
  }
}

function countPoints({ series }: Readings): number {
  if (!series) return 0
  const lines = [series.totals, ...series.balls.values()].flatMap((group) => Object.values(group))
  const ofRegions = series.regions?.map(({ temperature }) => temperature) ?? []
  return [...lines, ...ofRegions].reduce((sum, { times }) => sum + times.length, 0)
}
