import { useMemo } from 'react'
import { settlingTime, sweptLength } from '../../../experiment/gas/gauge'
import { isGas } from '../../../experiment/gas/regions'
import { usualEnd, type SweepRequest } from '../../../experiment/sweep/plan'
import { resultsOf } from '../../../experiment/sweep/results'
import { suggestRange, variablesOf } from '../../../experiment/sweep/variables'
import { useDigits, useRunExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'

/** Among more balls than this, the forms offer those that are selected, or else the first few. */
const MOST_BALLS = 6

/** What a sweep and Solve for can vary and read, and what is chosen. They share it. Undefined with no ball. */
export function useQuantities() {
  const { selection, sweeping } = useWorkspace()
  const experiment = useRunExperiment()
  const digits = useDigits()
  const selected = useStore(selection, ({ balls }) => balls)
  const form = useStore(sweeping.view, (state) => state.form)
  const { variables, results, end } = useMemo(() => {
    const { balls } = experiment
    const offered = (
      balls.length > MOST_BALLS && selected.size > 0 ? balls.filter((_, i) => selected.has(i)) : balls
    ).slice(0, MOST_BALLS)
    return {
      variables: variablesOf(experiment, offered),
      results: resultsOf(experiment, offered),
      end: usualEnd(experiment)
    }
  }, [experiment, selected])
  if (experiment.balls.length === 0) return undefined

  const variable = variables.find(({ id }) => id === form.vary) ?? variables[0]
  const usual = experiment.balls.length > 1 ? 'energyLost' : 'end.kinetic'
  const among = (ids: readonly string[]) =>
    ids.flatMap((id) => results.find((result) => result.id === id) ?? [])
  const asked = among([...new Set(form.results)])
  const chosen =
    asked.length > 0 ? asked : among(isGas(experiment) ? ['pressure', 'area', 'temperature'] : [usual])
  // A range that was typed for another quantity means nothing for this one.
  const typed = form.vary === variable.id ? form : {}
  const [start, finish] = suggestRange(experiment, variable)
  const request: SweepRequest = {
    ...form,
    vary: variable.id,
    from: typed.from ?? start,
    to: typed.to ?? finish,
    count: form.count ?? 11,
    results: chosen.map(({ id }) => id)
  }
  const choose = (change: Partial<SweepRequest>) =>
    sweeping.view.set({ form: { ...sweeping.view.state.form, ...change } })
  const settle = settlingTime(experiment, sweptLength(experiment, request.until ?? end))
  const [{ atEnd, average }] = chosen
  const hint = average
    ? `Averaged from ${digits.givenQuantity(settle, 's')} on`
    : `Read at the ${atEnd ? 'end of each run' : 'first collision between balls'}`
  return { variables, variable, results, chosen, end, hint, request, choose }
}

export type Quantities = NonNullable<ReturnType<typeof useQuantities>>
