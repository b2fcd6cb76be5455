// Edits of what the user has added to the lab sheet, a sweep or a plot.
import type { Experiment } from '../experiment'
import { isSame, measureOf } from '../formula/measure'
import type { LabRun, SheetChoices } from '../lab/records'
import { unseal, withAnalysis } from '../lab/sealed'
import { BALL_MEASURES } from '../quantities/collision'
import { SWING_MEASURES } from '../quantities/swing'
import { KINDS } from '../setup/kinds'
import {
  idOfAdded,
  type AddedColumn,
  type Analysis,
  type Column,
  type GraphChoices,
  type TypedCell
} from './analysis'
import { withBallsRenamed, withColumnRenamed } from './symbols'

/** The lab sheet, or a sweep by its index. */
export type Place = 'sheet' | number

type Cells = readonly TypedCell[]

/** Without the keys that say nothing. */
const tidy = <Some extends object>(choices: Some): Some =>
  Object.fromEntries(
    Object.entries(choices).filter(
      ([, value]) => value !== undefined && value !== false && value.length !== 0
    )
  ) as Some

const analysisAt = ({ sheet, sweeps }: Experiment, place: Place): Analysis =>
  place === 'sheet' ? sheet : (unseal(sweeps[place]).analysis ?? {})

export function withChoices(
  experiment: Experiment,
  place: Place,
  change: Analysis & { typed?: Cells }
): Experiment {
  const { sheet, sweeps } = experiment
  // No ticked column is a choice too.
  if (place === 'sheet')
    return {
      ...experiment,
      sheet: { ...tidy({ ...sheet, ...change }), ...(sheet.columns && { columns: sheet.columns }) }
    }
  const analysis = tidy({ ...analysisAt(experiment, place), ...change })
  return { ...experiment, sweeps: sweeps.with(place, withAnalysis(sweeps[place], analysis)) }
}

export const plotChoices = ({ plots }: Experiment, label: string): GraphChoices | undefined =>
  plots?.find(({ plot }) => plot === label)

export function withPlotChoices(
  { plots = [], ...experiment }: Experiment,
  plot: string,
  change: GraphChoices
): Experiment {
  const changed = tidy({ plot, ...plots.find((each) => each.plot === plot), ...change })
  const all = [...plots.filter((each) => each.plot !== plot), changed].filter(
    (each) => Object.keys(each).length > 1
  )
  return all.length > 0 ? { ...experiment, plots: all } : experiment
}

/** The sheet's typed cells belong to its runs, and go where they go. */
function withCells(
  experiment: Experiment,
  place: Place,
  change: (cells: Cells, run?: LabRun) => Cells
): Experiment {
  if (place !== 'sheet')
    return withChoices(experiment, place, {
      typed: change(unseal(experiment.sweeps[place]).analysis?.typed ?? [])
    })
  const runs = experiment.runs.map((run) => {
    const { typed = [], ...rest } = run
    const changed = change(typed, run)
    return changed === typed || changed.length + typed.length === 0
      ? run
      : changed.length > 0
        ? { ...rest, typed: changed }
        : rest
  })
  return { ...experiment, runs }
}

export interface Address extends Pick<TypedCell, 'column' | 'row'> {
  /** On the sheet, the name of the row's run. */
  readonly run?: string
}

/** With nothing typed, the cell has its own value again. */
export function withCell(
  experiment: Experiment,
  place: Place,
  { column, row, run }: Address,
  typed: Pick<TypedCell, 'value' | 'error'> | undefined
): Experiment {
  return withCells(experiment, place, (cells, owner) =>
    owner?.name === run
      ? [
          ...cells.filter((cell) => cell.column !== column || cell.row !== row),
          ...(typed ? [{ column, row, ...typed }] : [])
        ]
      : cells
  )
}

function withReferences(
  experiment: Experiment,
  place: Place,
  inId: (id: string) => string,
  inFormula: (formula: string) => string
): Experiment {
  const { added, graph, curve } = analysisAt(experiment, place)
  // A column with no name of its own goes by its formula.
  const ids = new Map<string, string>()
  const columns = added?.map((column) => {
    if (column.formula === undefined) return column
    const formula = inFormula(column.formula)
    const now = { ...column, formula, name: column.name === column.formula ? formula : column.name }
    ids.set(idOfAdded(column), idOfAdded(now))
    return now
  })
  const idNow = (id: string) => inId(ids.get(id) ?? id)
  const changed = withChoices(experiment, place, {
    added: columns,
    graph: graph && [idNow(graph[0]), idNow(graph[1])],
    curve: curve && inFormula(curve)
  })
  return withCells(changed, place, (cells) => cells.map((cell) => ({ ...cell, column: idNow(cell.column) })))
}

/** Adds a column, or puts it in place of an old one, which formulas and the graph then know by its new name. */
export function withColumn(
  experiment: Experiment,
  place: Place,
  column: AddedColumn,
  old?: AddedColumn
): Experiment {
  const { added = [] } = analysisAt(experiment, place)
  if (!old) return withChoices(experiment, place, { added: [...added, column] })
  const replaced = withChoices(experiment, place, {
    added: added.map((each) => (each.name === old.name ? column : each))
  })
  const isNamed = column.name !== column.formula && old.name !== old.formula
  return withReferences(
    replaced,
    place,
    (id) => (id === idOfAdded(old) ? idOfAdded(column) : id),
    (formula) => (isNamed ? withColumnRenamed(formula, old.name, column.name) : formula)
  )
}

/** What was typed into a column keeps its size in a new unit of the same kind. Any other unit only relabels it. */
export function withCellsConverted(
  experiment: Experiment,
  place: Place,
  { id, unit }: Pick<Column, 'id' | 'unit'>,
  oldUnit: string
): Experiment {
  const [from, to] = [oldUnit, unit].map(measureOf)
  if (!oldUnit || !unit || !from || !to || from.size === to.size || !isSame(from.dimension, to.dimension))
    return experiment
  const convert = (value: number) => Number(((value * from.size) / to.size).toPrecision(14))
  return withCells(experiment, place, (cells) =>
    cells.map((cell) =>
      cell.column === id
        ? { ...cell, value: convert(cell.value), ...(cell.error && { error: convert(cell.error) }) }
        : cell
    )
  )
}

export function withoutColumn(experiment: Experiment, place: Place, column: AddedColumn): Experiment {
  const added = analysisAt(experiment, place).added?.filter(({ name }) => name !== column.name)
  const isKept = (cell: TypedCell) => cell.column !== idOfAdded(column)
  return withCells(withChoices(experiment, place, { added }), place, (cells) => cells.filter(isKept))
}

const OF_A_BALL = [
  ...Object.keys({ ...BALL_MEASURES, ...SWING_MEASURES }),
  ...Object.keys(KINDS.balls.fields),
  'speed',
  'direction',
  'offset',
  'normalAngle',
  'angle'
]

/** The sheet goes on reading the same balls under their new names. A sweep keeps the names that it was run with. */
export function withSheetFollowing(experiment: Experiment, names: ReadonlyMap<string, string>): Experiment {
  const { added, graph, curve }: SheetChoices = experiment.sheet
  if (!added && !graph && !curve && !experiment.runs.some(({ typed }) => typed)) return experiment
  const inId = (id: string) =>
    id.replace(/(?<=^balls\.).+?(?=\.[a-zA-Z]{2,}(\.[xy])?$)/, (name) => names.get(name) ?? name)
  return withReferences(experiment, 'sheet', inId, (formula) => withBallsRenamed(formula, names, OF_A_BALL))
}
