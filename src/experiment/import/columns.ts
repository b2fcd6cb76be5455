import { ExperimentError, quote } from '../fault'
import type { SheetRow } from './rows'
import { isQuantity, spelt, UNITS, type Unit } from './units'

export const NUMBER_FIELDS = ['x', 'y', 'vx', 'vy', 'radius', 'mass', 'restitution'] as const
export type NumberField = (typeof NUMBER_FIELDS)[number]
export type Field = NumberField | 'name' | 'kind' | 'color'

export interface Column extends Unit {
  readonly field: Field
  readonly index: number
  /** As it stands in the header. */
  readonly heading: string
  /** Whether the table states it. */
  readonly hasUnit: boolean
}

const FIELDS = new Map<string, Field>([
  ...[...NUMBER_FIELDS, 'name', 'kind', 'color'].map((field) => [field, field] as [string, Field]),
  ['r', 'radius'],
  ['m', 'mass'],
  ['colour', 'color']
])

/** `Mass (g)`, `r [mm]`, `v_x / m/s` and `x in cm` give a name and a unit. */
function parts(heading: string): { field: Field | undefined; unit: string } {
  const [name, ...rest] = heading.normalize('NFKC').split(/[([]/)
  const [bare, ...after] =
    rest.length > 0 ? [name, rest.join('').replace(/[)\]]\s*$/, '')] : name.split(/\/| in /)
  return { field: FIELDS.get(bare.toLowerCase().replace(/[\s_]/g, '')), unit: after.join('/').trim() }
}

export const fieldOf = (heading: string): Field | undefined =>
  heading.length < 100 ? parts(heading).field : undefined

/** Numbers that only count the rows, and those that follow from the velocity. */
const COUNTING = /^(#|ball|id|index|no\.?|nr\.?|number)$/i
const DERIVED = /^(speed|direction|momentum|kinetic|energy|ke\b|p_?[xy]?\b)/i

/** The columns that a header names. `units` is a row under it that holds their units, if there is one. */
export function readHeader(
  header: SheetRow,
  units: SheetRow | undefined,
  rows: readonly SheetRow[]
): Column[] {
  const refuse = (complaint: string): never => {
    throw new ExperimentError('value', `Row ${header.number}${complaint}`)
  }
  const named = new Set(header.cells.map(fieldOf))
  const columns: Column[] = []
  const unknown = new Set<number>()
  header.cells.forEach((heading, index) => {
    const field = fieldOf(heading)
    if (!field) {
      const isSpare = COUNTING.test(heading) || (DERIVED.test(heading) && named.has('vx') && named.has('vy'))
      if (heading !== '' && !isSpare) unknown.add(index)
      return
    }
    const twin = columns.find((column) => column.field === field)
    if (twin) refuse(` gives ${field} twice, as ${quote(twin.heading)} and ${quote(heading)}. Keep only one.`)

    const below = (units?.cells[index] ?? '')
      .normalize('NFKC')
      .replace(/^[([]|[)\]]$/g, '')
      .replace(/^[-–—]$/, '')
    const unit = parts(heading).unit || below
    const place = `, column ${quote(heading)}`
    if (below && spelt(below) !== spelt(unit))
      refuse(`${place} has ${quote(below)} under it. Give it one unit.`)
    const known = UNITS[field]
    const scale = unit === '' ? { power: 0, factor: 1 } : known?.get(spelt(unit))
    const choices = known ? `It must be one of ${[...known.keys()].join(', ')}.` : 'It takes none.'
    columns.push({
      field,
      index,
      heading,
      hasUnit: unit !== '',
      ...(scale ?? refuse(`${place} has the unit ${quote(unit)}. ${choices}`))
    })
  })
  // Remarks are passed over. Numbers are not: a mistyped "mas" must not run with the default mass.
  for (const { cells } of unknown.size > 0 ? rows : []) {
    const index = cells.findIndex((cell, at) => unknown.has(at) && isQuantity(cell))
    if (index < 0) continue
    const known = 'x, y, vx, vy, radius (or r), mass (or m), restitution, name, kind or color'
    refuse(` has the unknown column ${quote(header.cells[index])}. Remove it, or name it ${known}.`)
  }
  for (const field of ['x', 'y', 'radius'] as const) {
    if (!named.has(field)) refuse(`, the header, has no column "${field}".`)
  }
  return columns
}
