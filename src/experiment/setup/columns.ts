import type { Vector } from '../../physics/vector'
import { defined } from '../collections'
import { withPart } from '../edits/geometry'
import type { Physics, Setup } from '../experiment'
import type { Bounds } from '../limits'
import { isVector, unlessStill, valueOf, type AnyFields, type Field } from './field'
import { SECTION_KEYS, SECTIONS } from './settings'

export type Cell = number | string | boolean | undefined

/** One number or word of an object or of the settings: a cell of a table, or a field of the window. */
export interface Column<Owner = object> extends Bounds {
  readonly key: string
  /** Over a table's column: `vx`. */
  readonly label: string
  /** Beside a field: `Velocity x`. */
  readonly title: string
  /** Of a vector's part: 0 for x, and 1 for y. */
  readonly axis?: number
  /** Absent from what follows from the fields. */
  readonly field?: Field
  read(owner: Owner, physics: Physics): Cell
  /** The fields that a new value sets. Absent from what is only worked out. */
  write?(owner: Owner, value: Cell): object
}

export interface FieldColumn extends Column {
  write(owner: object, value: Cell): object
  readonly field: Field
  readonly fieldKey: string
  /** As `--set` has it: `velocity.x`. */
  readonly path: string
}

/** The names of the columns that hold a vector's parts. */
export const partNames = ({ label, symbol }: Pick<Field, 'label' | 'symbol'>) =>
  ['x', 'y'].map((letter, axis) => {
    const title = symbol === '' ? letter : `${label} ${letter}`
    const heading = symbol === undefined ? title : symbol + letter
    return { key: heading.toLowerCase().replaceAll(' ', ''), label: heading, title, axis }
  })

/** A column for each field, and two for a vector. */
export const columnsOf = (fields: AnyFields): FieldColumn[] =>
  Object.entries(fields).flatMap(([key, field]): FieldColumn[] => {
    const { label, unit, min, max, positive } = field
    const common = { field, fieldKey: key, unit, min, max, positive }
    const read = (owner: object, physics: Physics) =>
      field.value?.(owner as never, physics) ?? valueOf(owner, key)
    if (field.type === 'code' || field.type === 'balls') return []
    if (field.parts) return columnsOf(field.parts).map((part) => within(key, part))
    if (!isVector(field)) {
      const write: FieldColumn['write'] = (_, value) => ({ [key]: unlessStill(field, value) })
      return [{ ...common, key, label, title: label, path: key, read: read as Column['read'], write }]
    }
    return partNames(field).map((names) => ({
      ...common,
      ...names,
      path: `${key}.${'xy'[names.axis]}`,
      read(owner, physics) {
        const value = read(owner, physics)
        return Array.isArray(value) ? value[names.axis] : undefined
      },
      write: (owner, value) => ({
        [key]: unlessStill(
          field,
          withPart((valueOf(owner, key) ?? [0, 0]) as Vector, names.axis, value as number)
        )
      })
    }))
  })

/** The column of a part, as one of the object that has those parts. */
function within(key: string, part: FieldColumn): FieldColumn {
  const partsOf = (owner: object) => valueOf(owner, key) as object | undefined
  const { field } = part
  return {
    ...part,
    field: {
      ...field,
      isFor: (owner) => !!partsOf(owner) && field.isFor?.(partsOf(owner) as never) !== false
    },
    key: `${key}.${part.key}`,
    fieldKey: key,
    path: `${key}.${part.path}`,
    read: (owner, physics) => partsOf(owner) && part.read(partsOf(owner)!, physics),
    write(owner, value) {
      const parts = partsOf(owner) ?? {}
      return { [key]: defined({ ...parts, ...part.write(parts, value) }) }
    }
  }
}

/** Whether it can be empty. A mass cannot: without one of its own, a ball has that of its area. */
export const isClearable = ({ field, axis }: Column): boolean =>
  !!field?.optional && !field.value && axis === undefined

/** Whether it is the part of a vector that a track does not have. */
export const isOffTrack = ({ field, axis }: Pick<Column, 'field' | 'axis'>): boolean =>
  axis === (field?.isAxial ? 0 : 1)

/** By path, such as `physics.gravity.x`. */
export const SETTING_COLUMNS = Object.fromEntries(
  SECTION_KEYS.flatMap((section) =>
    columnsOf(SECTIONS[section].fields).map(
      (column) => [`${section}.${column.path}`, { ...column, section }] as const
    )
  )
)

/** The paths of the settings that have an effect, but no place of their own in the window and the report. */
export const otherSettings = (setup: Setup): string[] =>
  Object.keys(SETTING_COLUMNS).filter((path) => {
    const { section, field } = SETTING_COLUMNS[path]
    return setup[section] && !field.isPlaced && !field.idle?.(setup)
  })

/** A choice or a flag as it stands in a sentence or a table: `wrap around`, `yes`. Other values stay as they are. */
export function inWords({ choices }: Field, value: Cell): number | string | undefined {
  const name = choices?.[String(value)]
  if (name) return name[0].toLowerCase() + name.slice(1)
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : value
}
