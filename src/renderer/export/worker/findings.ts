import type { Experiment } from '../../../experiment/experiment'
import { settlingTime } from '../../../experiment/gas/gauge'
import { isGas } from '../../../experiment/gas/regions'
import type { Series } from '../../../experiment/recording/lines/series'
import { hasPairOfBalls } from '../../../experiment/recording/log/collisionLog'
import type { ErrorPoints } from '../../../experiment/recording/comparison'
import { FEW_BALLS } from '../../../experiment/recording/recorder'
import { Recording } from '../../../experiment/recording/recording'
import type { Noise } from '../../../experiment/recording/lines/totalLines'
import type { Following } from '../../../experiment/recording/lines/viewLines'
import type { Collision } from '../../../physics/collision'
import type { Totals } from '../../../physics/simulation'
import type { Frame } from '../../run/frames'
import type { Statistics } from '../../run/protocol'
import { Companions } from '../../run/worker/companions'
import { measureGas } from './gasJobs'
import { simulate, timed, type Job } from './job'

interface FindingsRequest {
  readonly experiment: Experiment
  readonly until: number
  readonly following: Following
  /** Whether to measure the stepped solver against the exact one. */
  readonly compare: boolean
}

/** What a report says of a run, all in the lab's frame. */
export interface Findings {
  readonly end: number
  readonly suitedSpeed: number
  readonly series: Series
  readonly errors: ErrorPoints | undefined
  readonly noise: Noise
  readonly totals: { readonly start: Totals; readonly end: Totals }
  readonly last: Frame
  readonly gas: (Statistics & { readonly groups: readonly string[] }) | undefined
  readonly collisionCount: number
  /** The first few. */
  readonly listed: readonly Collision[]
  /** Of those, the ones that get a picture and a table of their own. */
  readonly studied: readonly {
    readonly collision: Collision
    readonly restOfInstant: readonly Collision[]
    readonly frame: Frame
  }[]
}

const MOST_LISTED = { amongFew: 50, inACrowd: 10 }
const MOST_STUDIED = 6

export function* findings({ experiment, until, following, compare }: FindingsRequest): Job<Findings> {
  const recording = new Recording(simulate(experiment))
  const start = recording.totals()
  yield* timed(recording.follow(following), recording, until)
  const { balls } = experiment
  const isFew = balls.length <= FEW_BALLS
  const settled = settlingTime(experiment, until)
  const span = { from: settled < until ? settled : 0, until }
  const gas = isGas(experiment) ? yield* measureGas(recording, experiment, span) : undefined
  yield* timed(recording.seek(until), recording, until)
  const { end, suitedSpeed, noise, log } = recording
  const totals = { start, end: recording.totals() }
  const whole = { end, suitedSpeed, noise, totals, series: recording.series(), last: recording.present() }

  const companions = new Companions(recording)
  companions.look({ reference: 'lab', traced: [], compare })
  yield* timed(companions.catchUp(), recording, until)
  const errors = companions.comparison?.errors()

  const listed = yield* timed(log.after(0, MOST_LISTED[isFew ? 'amongFew' : 'inACrowd']), recording, until)
  const betweenBalls = listed.filter(hasPairOfBalls)
  const chosen = isFew ? (betweenBalls.length > 0 ? betweenBalls : listed).slice(0, MOST_STUDIED) : []
  const studied = []
  for (const collision of chosen) {
    yield* timed(recording.seekCollision(collision.number), { time: end }, end)
    const restOfInstant = listed.filter(
      ({ time, number }) => time === collision.time && number > collision.number
    )
    studied.push({ collision, restOfInstant, frame: { ...recording.present(), focus: recording.focus } })
  }
  yield { share: 1, piece: { ...whole, errors, gas, collisionCount: log.count, listed, studied } }
}
