// What the user adds to a table or a graph. The numbers that follow from it are worked out afresh, and never saved.
import type { addedSchema, cellSchema, graphSchema } from '../schema/analysis'
import type { FromSchema } from '../schema/fields'
import { isPathAlongY } from '../shownUnits'

export type GraphChoices = FromSchema<typeof graphSchema>

/** For one of the run's plots, by its label. */
export interface PlotAnalysis extends GraphChoices {
  readonly plot: string
}

export type AddedColumn = FromSchema<typeof addedSchema>

/** A value that stands in place of a column's own, if it has one. */
export type TypedCell = FromSchema<typeof cellSchema>

/** Of the lab sheet or a sweep. */
export interface Analysis extends GraphChoices {
  readonly added?: readonly AddedColumn[]
  /** The ids of the columns along x and y. One that is not there gives way to the likeliest. */
  readonly graph?: readonly [x: string, y: string]
}

export interface Column {
  readonly id: string
  readonly label: string
  /** Which ball, and which of x and y. */
  readonly part: string
  readonly unit: string
  readonly values: readonly (number | string | null | undefined)[]
  /** Standard errors, or typed uncertainties. Null where a run was too short to tell. */
  readonly errors?: readonly (number | null | undefined)[]
  /** Whether it tells what differed between the set-ups, and not what happened. */
  readonly differed: boolean
  /** Which balls a total is of, where that could be mistaken. */
  readonly whose?: string
  readonly added?: AddedColumn
  /** Why its formula gives nothing. */
  readonly problem?: string
  /** The rows, from 0, that were typed by hand. */
  readonly typed?: ReadonlySet<number>
}

export interface Table {
  readonly rowCount: number
  readonly columns: readonly Column[]
  /** Those and all the others that a formula can name. */
  known(): readonly Column[]
}

export const idOfAdded = ({ name }: Pick<AddedColumn, 'name'>): string => `added.${name}`

export const isNumeric = ({ values }: Column): boolean => values.every((value) => typeof value !== 'string')

export const distinctIn = ({ values }: Pick<Column, 'values'>): number =>
  new Set(values.flatMap((value) => (typeof value === 'number' ? Number(value.toPrecision(10)) : []))).size

/** It changes its sign where y is shown pointing down. */
export const isAlongY = ({ id }: Pick<Column, 'id'>): boolean => !id.startsWith('added.') && isPathAlongY(id)

export const isUnsure = ({ values, errors }: Pick<Column, 'values' | 'errors'>, row: number): boolean =>
  errors?.[row] === null && typeof values[row] === 'number'

export const hasUnsure = (columns: readonly Pick<Column, 'values' | 'errors'>[]): boolean =>
  columns.some((column) => column.values.some((_, row) => isUnsure(column, row)))
