import { distinctIn, type Column, type Table } from '../analysis/analysis'
import { calculated } from '../analysis/calculate'
import { ExperimentError, orFault } from '../fault'
import { withVariable } from '../sweep/variables'
import type { Sweep } from './records'
import { settingColumns } from './settingColumns'
import { withoutTwins } from './sheet'

/** A sweep as a table, with what the user has added. With a `ySign` of −1, its y points down. */
export function sweepSheet(sweep: Sweep, ySign = 1): Table {
  const { varied, results, setup, analysis = {} } = sweep
  const columns = [varied, ...results].map(({ quantity, ...column }, at): Column => {
    const whose = setup.balls.length > 2 && /^total|^shareLost/.test(quantity) ? 'all balls' : undefined
    return { ...column, id: quantity, part: '', differed: at === 0, whose }
  })
  const known = () => withoutTwins([...columns, ...constantsOf(sweep)])
  const base = { rowCount: varied.values.length, columns, known }
  return calculated(base, analysis.added ?? [], analysis.typed ?? [], ySign)
}

const constants = new WeakMap<Sweep['varied'], Column[]>()

/** The settings that stay as they are. Some follow what is varied, as a mass can follow a radius. */
function constantsOf({ setup, varied }: Sweep): Column[] {
  if (constants.has(varied)) return constants.get(varied)!
  const { quantity, values } = varied
  const tried = [...values.slice(0, 2), ...values.slice(-1)]
  const setups = orFault(() => tried.map((value) => withVariable(setup, quantity, value)))
  const steady = (setups instanceof ExperimentError ? [] : settingColumns(setups))
    .filter((column) => distinctIn(column) === 1 && !column.values.includes(undefined))
    .map((column) => ({ ...column, values: values.map(() => column.values[0]) }))
  constants.set(varied, steady)
  return steady
}
