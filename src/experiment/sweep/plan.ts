import { exponential, logarithm } from '../../physics/elementary'
import { RAN_OUT } from '../../physics/stepped/collide'
import { defaultDuration, PATIENCE } from '../duration'
import { setupOf, type Setup } from '../experiment'
import { ExperimentError } from '../fault'
import type { Sweep } from '../lab/records'
import { MAX_MASS, MAX_SWEEP_VALUES, MIN_MASS } from '../limits'
import { decadeOf, powerOfTen } from '../roundNumbers'
import { formatCount } from '../wording'
import { findResult, type Result } from './results'
import { describeVariable, withVariable, type Variable } from './variables'

export interface SweepRequest {
  readonly vary: string
  readonly from: number
  readonly to: number
  /** How many values, both ends included. */
  readonly count: number
  /** Whether they are spaced by equal ratios, and not by equal steps. */
  readonly log?: boolean
  readonly results: readonly string[]
  /** Takes the place of the set-up's `stop`. */
  readonly until?: number
}

export interface Plan {
  readonly setup: Setup
  readonly variable: Variable
  readonly values: readonly number[]
  readonly results: readonly Result[]
  readonly until: number
}

/** What one run gave. */
export interface Reading {
  readonly results: readonly (number | null)[]
  /** The standard errors of those that are averages, where the run was long enough to tell. */
  readonly errors?: readonly (number | null)[]
  /** Why a result is null. */
  readonly gap?: string
}

/** A gas that is slow to settle is measured for twice as long again. */
export const usualEnd = (setup: Setup): number =>
  setup.stop?.time ??
  Math.max((setup.stop ? PATIENCE : 1) * defaultDuration(setup), 3 * (setup.averages?.settle ?? 0))

/** Throws an `ExperimentError` for what would spoil the whole sweep, before any of it is run. */
export function planSweep(given: Setup, request: SweepRequest): Plan {
  const setup = setupOf(request.until === undefined ? given : { ...given, stop: undefined })
  for (const end of [request.from, request.to]) withVariable(setup, request.vary, end)
  const results = request.results.map((id) => findResult(setup, id))
  const until = request.until ?? usualEnd(setup)
  const settle = setup.averages?.settle ?? -1
  if (settle >= until && results.some(({ average }) => average)) {
    const advice = 'Run for longer, or shorten the settling time.'
    throw new ExperimentError(`The runs end at ${until} s, and settle until ${settle} s. ${advice}`)
  }
  return {
    setup,
    variable: describeVariable(setup, request.vary),
    values: valuesOf(request),
    results,
    until
  }
}

function valuesOf({ from, to, count, log }: SweepRequest): number[] {
  if (!Number.isInteger(count) || count < 2 || count > MAX_SWEEP_VALUES)
    throw new ExperimentError(
      `A sweep takes a whole number of values, from 2 to ${formatCount(MAX_SWEEP_VALUES)}.`
    )
  if ([from, to].some((end) => end !== 0 && !(Math.abs(end) >= MIN_MASS && Math.abs(end) <= MAX_MASS)))
    throw new ExperimentError(`Each end of the range must be 0, or from ${MIN_MASS} to ${MAX_MASS} in size.`)
  if (from === to) throw new ExperimentError('The two ends of the range must differ.')
  if (log && !(from > 0 && to > 0))
    throw new ExperimentError('For equal ratios, both ends of the range must be above 0.')
  // Rounded to 14 digits, so that three tenths are 0.3, and a value that should be 0 is.
  const power = decadeOf(Math.max(Math.abs(from), Math.abs(to))) - 13
  const between = (share: number) =>
    log
      ? Number((from * exponential(share * logarithm(to / from))).toPrecision(14))
      : Number(`${Math.round((from + (to - from) * share) / powerOfTen(power))}e${power}`)
  return Array.from({ length: count }, (_, i) =>
    i === 0 ? from : i === count - 1 ? to : between(i / (count - 1))
  )
}

const NOT_RUN = 'Not run, since the code ran out of time at an earlier value.'

/** Shares a plan's values among readers that work side by side. The result does not depend on how many. */
export async function runSweep(
  plan: Plan,
  readers: readonly ((value: number) => Promise<Reading>)[],
  onProgress: (done: number) => void
): Promise<Sweep> {
  const { setup, variable, values, until } = plan
  const readings: Reading[] = []
  const waiting = values.entries()
  let done = 0
  // An endless loop would otherwise be waited for at every value.
  let last = values.length - 1
  await Promise.all(
    readers.map(async (read) => {
      for (const [index, value] of waiting) {
        if (index > last) return
        readings[index] = await read(value)
        if (readings[index].gap?.includes(RAN_OUT)) last = Math.min(last, index)
        onProgress(++done)
      }
    })
  )
  for (let index = last + 1; index < values.length; index++)
    readings[index] = { results: plan.results.map(() => null), gap: NOT_RUN }
  const heading = ({ id, label, unit }: Variable | Result) => ({ quantity: id, label, unit })
  return {
    until,
    setup,
    varied: { ...heading(variable), values },
    results: plan.results.map((result, i) => {
      const errors = readings.map(({ errors }) => errors?.[i] ?? null)
      return {
        ...heading(result),
        values: readings.map(({ results }) => results[i]),
        ...(result.average && { errors })
      }
    }),
    gaps: readings.flatMap(({ gap }, i) => (gap ? { value: values[i], reason: gap } : []))
  }
}
