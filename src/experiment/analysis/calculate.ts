// Typed values and calculated columns, with their uncertainties.
import { square } from '../../physics/elementary'
import { combined, measureOf, PURE, suits, unitOf, type Measure } from '../formula/measure'
import { readFormula, UnknownName } from '../formula/readFormula'
import { FormulaError, inWords, type Term } from '../formula/terms'
import {
  idOfAdded,
  isAlongY,
  isUnsure,
  type AddedColumn,
  type Column,
  type Table,
  type TypedCell
} from './analysis'
import { Names } from './symbols'

/** By the id of each uncertain column: how far one error in it moves a value. So x − x has no uncertainty. */
type Shares = ReadonlyMap<string, number>

/** Slopes are taken over this share of an error. */
const NUDGE = 1e-3

export const measureIn = ({ unit }: Pick<Column, 'unit'>): Measure =>
  measureOf(unit) ?? { dimension: PURE, size: 1 }

/** Reads a formula in a table's columns. `find` gives each as it is once worked out. Throws a `FormulaError`. */
export function readIn(formula: string, names: Names, find = (name: string) => names.find(name)): Term {
  try {
    return readFormula(formula, (name) => {
      const column = find(name)
      return column && combined(PURE, measureIn(column).dimension)
    })
  } catch (error) {
    const near = error instanceof UnknownName ? names.near(error.word) : []
    throw near.length > 0 ? new FormulaError(`${(error as Error).message} Try ${near.join(' or ')}.`) : error
  }
}

const ifAny = (errors: NonNullable<Column['errors']>) =>
  errors.some((error) => error || error === null) ? errors : undefined

function withTyped(column: Column, cells: readonly TypedCell[]): Column {
  const own = cells.filter((cell) => cell.column === column.id && cell.row <= column.values.length)
  if (own.length === 0) return column
  const [values, errors] = [[...column.values], column.values.map((_, row) => column.errors?.[row])]
  for (const { row, value, error } of own) [values[row - 1], errors[row - 1]] = [value, error]
  const typed = new Set(own.map(({ row }) => row - 1))
  return { ...column, values, errors: ifAny(errors), typed }
}

/** A table with what the user has typed and added. With a `ySign` of −1, its y points down. */
export function calculated(
  base: Table,
  added: readonly AddedColumn[],
  cells: readonly TypedCell[],
  ySign = 1
): Table {
  const { rowCount } = base
  function asShown(plain: Column): Column {
    const column = withTyped(plain, cells)
    if (ySign > 0 || !isAlongY(column)) return column
    return {
      ...column,
      values: column.values.map((value) => (typeof value === 'number' ? 0 - value : value))
    }
  }
  const blanks = added.map((own): Column => {
    const values = Array<undefined>(rowCount).fill(undefined)
    return {
      id: idOfAdded(own),
      label: own.name,
      part: '',
      unit: own.unit ?? '',
      differed: false,
      added: own,
      values
    }
  })
  let others: Column[] | undefined
  const known = () => (others ??= base.known().map(asShown))
  let names: Names | undefined
  const sums = new Sums(cells, () => (names ??= new Names([...known(), ...blanks])))
  const own = blanks.map((blank) => sums.workedOut(blank))
  // What was typed counts in formulas, so it cannot be put out of sight.
  const shown = [...base.columns.map(asShown), ...own]
  const hidden = new Set(
    cells.map(({ column }) => column).filter((id) => !shown.some((other) => other.id === id))
  )
  const typedInto = hidden.size > 0 ? known().filter(({ id }) => hidden.has(id)) : []
  return {
    rowCount,
    columns: shown.toSpliced(base.columns.length, 0, ...typedInto),
    known: () => [...known(), ...own]
  }
}

/** Works out each of the user's columns once, after those that it names. */
class Sums {
  private readonly done = new Map<string, Column>()
  private readonly begun = new Set<string>()
  /** For each row of a calculated column, in SI. */
  private readonly shares = new Map<string, Shares[]>()

  constructor(
    private readonly cells: readonly TypedCell[],
    private readonly names: () => Names
  ) {}

  workedOut(column: Column): Column {
    const { id, added, label } = column
    if (!added) return column
    if (this.done.has(id)) return this.done.get(id)!
    if (this.begun.has(id)) throw new FormulaError(`${label} would depend on itself.`)
    this.begun.add(id)
    try {
      if (added.formula !== undefined) column = this.byFormula(column, added)
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error
      column = { ...column, problem: error.message }
    }
    return this.done.set(id, withTyped(column, this.cells)).get(id)!
  }

  private byFormula(blank: Column, { formula, unit: wanted }: AddedColumn): Column {
    const find = (name: string) => {
      const found = this.names().find(name)
      const column = found && this.workedOut(found)
      if (column?.problem) throw new FormulaError(column.problem)
      return column
    }
    const term = readIn(formula!, this.names(), find)
    const unit = wanted ?? unitOf(term.dimension)
    const { dimension, size } = measureOf(unit) ?? { dimension: term.dimension, size: 1 }
    if (wanted !== undefined && !(measureOf(wanted) && suits(term.dimension, combined(PURE, dimension))))
      throw new FormulaError(
        `That comes out in ${inWords(term.dimension)}, which cannot be shown in ${wanted}.`
      )

    const inputs = term.names.map((name) => ({
      name,
      column: find(name)!,
      size: measureIn(find(name)!).size
    }))
    const rows = blank.values.map((_, row) => {
      const here = new Map(
        inputs.map(({ name, column, size }) => {
          const value = size * ((column.values[row] as number | undefined) ?? NaN)
          return [name, { value, shares: this.sharesIn(column, row, size) }]
        })
      )
      const moved = (source: string, by: number) =>
        term.at((name) => here.get(name)!.value + by * (here.get(name)!.shares.get(source) ?? 0))
      const value = [...here.values()].some((input) => Number.isNaN(input.value)) ? NaN : moved('', 0)
      function shareOf(source: string): number {
        const share = (moved(source, NUDGE) - moved(source, -NUDGE)) / (2 * NUDGE)
        // At the edge of what a formula allows, as for √0, one side has to do.
        return Number.isNaN(share) ? moved(source, 1) - value || value - moved(source, -1) || 0 : share
      }
      const sources = new Set([...here.values()].flatMap(({ shares }) => [...shares.keys()]))
      const shares = new Map([...sources].map((source) => [source, shareOf(source)]))
      const error = Math.sqrt([...shares.values()].reduce((sum, share) => sum + square(share), 0))
      return Number.isFinite(value + error)
        ? { value: value / size + 0, error: error / size, shares }
        : undefined
    })
    this.shares.set(
      blank.id,
      rows.map((row) => row?.shares ?? new Map())
    )
    const errors = rows.map((found, row) =>
      inputs.some(({ column }) => isUnsure(column, row)) ? null : found?.error || undefined
    )
    return {
      ...blank,
      unit,
      values: rows.map((row) => row?.value),
      errors: ifAny(errors)
    }
  }

  private sharesIn({ id, errors, typed }: Column, row: number, size: number): Shares {
    const carried = !typed?.has(row) && this.shares.get(id)?.[row]
    return carried || new Map(errors?.[row] ? [[id, size * errors[row]]] : [])
  }
}
