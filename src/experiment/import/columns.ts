import { ExperimentError, quote } from '../fault'
import { isNumber } from './numbers'

export const NUMBER_FIELDS = ['x', 'y', 'vx', 'vy', 'radius', 'mass', 'restitution'] as const
export type NumberField = (typeof NUMBER_FIELDS)[number]
export type Field = NumberField | 'name' | 'kind' | 'color'

/** A unit is 10^`power` × `factor` in SI. The power is applied in decimal, so 560 cm is just 5.6 m. */
export interface Unit {
  readonly power: number
  readonly factor: number
}

export interface Column extends Unit {
  readonly field: Field
  readonly index: number
  /** As it stands in the header. */
  readonly heading: string
  /** Whether the table states it. */
  readonly hasUnit: boolean
}

export interface SheetRow {
  /** As a spreadsheet numbers it: from 1, counting the title, the header and empty rows. */
  readonly number: number
  readonly cells: readonly string[]
}

const FIELDS = new Map<string, Field>([
  ...[...NUMBER_FIELDS, 'name', 'kind', 'color'].map((field) => [field, field] as [string, Field]),
  ['r', 'radius'],
  ['m', 'mass'],
  ['colour', 'color']
])

const decimal = (powers: Record<string, number>) =>
  Object.entries(powers).map(([name, power]): [string, Unit] => [name, { power, factor: 1 }])

// The micro sign is the Greek mu, as it is after normalising.
const LENGTHS = decimal({ m: 0, cm: -2, mm: -3, km: 3, dm: -1, μm: -6, um: -6, nm: -9, pm: -12 })
const SPEEDS = new Map([
  ...LENGTHS.map(([name, unit]): [string, Unit] => [`${name}/s`, unit]),
  ['km/h', { power: 0, factor: 1 / 3.6 }]
])
const UNITS: Partial<Record<Field, Map<string, Unit>>> = {
  x: new Map(LENGTHS),
  y: new Map(LENGTHS),
  radius: new Map(LENGTHS),
  vx: SPEEDS,
  vy: SPEEDS,
  mass: new Map(decimal({ kg: 0, g: -3, mg: -6, t: 3 }))
}

/** `Mass (g)`, `r [mm]`, `v_x / m/s` and `x in cm` give a name and a unit. */
function parts(heading: string): { field: Field | undefined; unit: string } {
  const [name, ...rest] = heading.normalize('NFKC').split(/[([]/)
  const [bare, ...after] =
    rest.length > 0 ? [name, rest.join('').replace(/[)\]]\s*$/, '')] : name.split(/\/| in /)
  return { field: FIELDS.get(bare.toLowerCase().replace(/[\s_]/g, '')), unit: after.join('/').trim() }
}

export const fieldOf = (heading: string): Field | undefined =>
  heading.length < 100 ? parts(heading).field : undefined

const PREFIXES: Record<string, string> = {
  kilo: 'k',
  deci: 'd',
  centi: 'c',
  milli: 'm',
  micro: 'u',
  nano: 'n',
  pico: 'p'
}
const UNIT_WORD = new RegExp(
  `\\b(${Object.keys(PREFIXES).join('|')})?(?:(m)et(?:re|er)|(g)ram(?:me)?)s?\\b`,
  'gi'
)

/** `Centimetres` is `cm`. */
const symbolOf = (word: string) =>
  word.replace(
    UNIT_WORD,
    (_, prefix = '', metre, gram) => (PREFIXES[prefix.toLowerCase()] ?? '') + (metre ?? gram).toLowerCase()
  )

/** `m s⁻¹` is `m/s`, and `CM` is `cm`; but `Mm` and `Mg` are mega, and must not pass for milli. */
const spelt = (unit: string) =>
  (/^M[mg]/.test(unit) ? unit : symbolOf(unit).toLowerCase())
    .replace(/[\s·*]*s\^?[-−]1$/, '/s')
    .replace(/\s/g, '')

/** Numbers that only count the rows, and those that follow from the velocity. */
const COUNTING = /^(#|ball|id|index|no\.?|nr\.?|number)$/i
const DERIVED = /^(speed|direction|momentum|kinetic|energy|p_?[xy]?\b)/i

/** A number, alone or with a unit, as in `2 kg` and `80%`. */
function isQuantity(cell: string): boolean {
  const [, number, unit] = /^(.*\d)\s?(\D+\d?)$/.exec(cell.slice(0, 100).normalize('NFKC')) ?? []
  const hasUnit =
    unit && (/^[%°]$/.test(unit) || Object.values(UNITS).some((units) => units.has(spelt(unit))))
  return isNumber(hasUnit ? number : cell)
}

/**
 * A row above the header may hold `Position (cm)`, `All lengths in cm` or just `cm`. Which columns that is
 * meant for cannot be told, and to take them as SI would be wrong in silence.
 */
export function checkTitles(titles: readonly SheetRow[], columns: readonly Column[]): void {
  for (const { number, cells } of titles) {
    for (const cell of cells) {
      const text = cell.normalize('NFKC')
      const mentions = text.matchAll(/[([]([^()[\]]{1,12})[)\]]|(?:\bin|\bunits?:) ([\p{L}/]+)/giu)
      const symbols = Array.from(mentions, ([, bracketed, worded]) => bracketed ?? worded)
      const words = text.match(UNIT_WORD) ?? []
      for (const unit of [text, ...symbols, ...words.map(symbolOf)]) {
        // A lone capital is a label, as in "Trial (G)"; and t is more often the time than tonnes.
        if (unit.length > 12 || /^([A-Z]|t)$/.test(unit)) continue
        const column = columns.find(({ field, hasUnit }) => {
          const scale = UNITS[field]?.get(spelt(unit))
          return !hasUnit && scale && (scale.power !== 0 || scale.factor !== 1)
        })
        if (!column) continue
        throw new ExperimentError(
          'value',
          `Row ${number} has ${quote(cell)}, but column ${quote(column.heading)} has no unit. ` +
            `Give each column its own in the header, as in ${quote(`${column.heading} (${unit})`)}.`
        )
      }
    }
  }
}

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
  header.cells.forEach((heading, index) => {
    const field = fieldOf(heading)
    if (!field) {
      // Remarks are passed over. Numbers are not: a mistyped "mas" must not run with the default mass.
      const isSpare = COUNTING.test(heading) || (DERIVED.test(heading) && named.has('vx') && named.has('vy'))
      if (heading === '' || isSpare || !rows.some(({ cells }) => isQuantity(cells[index] ?? ''))) return
      const known = 'x, y, vx, vy, radius (or r), mass (or m), restitution, name, kind or color'
      return refuse(` has the unknown column ${quote(heading)}. Remove it, or name it ${known}.`)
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
  for (const field of ['x', 'y', 'radius'] as const) {
    if (!named.has(field)) refuse(`, the header, has no column "${field}".`)
  }
  return columns
}
