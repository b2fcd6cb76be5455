import type { Column } from '../analysis/analysis'
import { regionQuantities, whereAndWhat } from '../gas/gauge'
import { isGas } from '../gas/regions'
import { REGION_KEYS, REGION_MEASURES, regionPath } from '../quantities/region'
import type { RunRecord } from './records'

/** One that was played before gases were measured has no averages to show. */
export const isOfAGas = ({ setup, averages, duration }: RunRecord): boolean =>
  (averages !== undefined || duration === 0) && isGas(setup)

/** The lab sheet's columns of what regions measured, with a value for each of these trials. */
export function gasColumns(trials: readonly RunRecord[], keys: readonly string[]): Column[] {
  const measured = trials
    .filter(isOfAGas)
    .flatMap(({ setup }) =>
      regionQuantities(setup).map((each) => ({ ...each, part: whereAndWhat(setup, each) }))
    )
  // The latest trial's names hold.
  const byId = [...new Map(measured.map((each) => [regionPath(each), each]))]
  return REGION_KEYS.filter((key) => keys.includes(key)).flatMap((key) =>
    byId
      .filter(([, { quantity }]) => quantity === key)
      .map(([id, { part }]) => {
        const { label, unit } = REGION_MEASURES[key]
        const found = trials.map(({ averages }) => averages?.find((average) => regionPath(average) === id))
        const values = found.map((average) => average?.value)
        const errors = found.map((average) => average && (average.error ?? null))
        return { id, label, part, unit, differed: false, values, errors }
      })
  )
}
