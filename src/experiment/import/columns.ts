import { ExperimentError, quote } from '../fault'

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

/** `m s⁻¹` is `m/s`, and `CM` is `cm`; but `Mm` and `Mg` are mega, and must not pass for milli. */
const spelt = (unit: string) =>
  (/^M[mg]/.test(unit) ? unit : unit.toLowerCase()).replace(/[\s·*]*s\^?[-−]1$/, '/s').replace(/\s/g, '')

export function readHeader(cells: readonly string[], row: number): Column[] {
  const refuse = (complaint: string): never => {
    throw new ExperimentError('value', `Row ${row}${complaint}`)
  }
  const columns: Column[] = []
  cells.forEach((heading, index) => {
    if (heading === '') return
    const known = 'name, x, y, vx, vy, radius (or r), mass (or m), restitution, kind or color'
    // Like an unknown key in a file: a mistyped "mas" must not run with the default mass.
    const field =
      fieldOf(heading) ?? refuse(` has the unknown column ${quote(heading)}. Remove it, or name it ${known}.`)
    const twin = columns.find((column) => column.field === field)
    if (twin) refuse(` gives ${field} twice, as ${quote(twin.heading)} and ${quote(heading)}. Keep only one.`)
    const { unit } = parts(heading)
    const units = UNITS[field]
    const choices = units ? `It must be one of ${[...units.keys()].join(', ')}.` : 'It takes none.'
    const scale =
      unit === ''
        ? { power: 0, factor: 1 }
        : (units?.get(spelt(unit)) ??
          refuse(`, column ${quote(heading)}: the unit ${quote(unit)} is unknown. ${choices}`))
    columns.push({ field, index, heading, ...scale })
  })
  for (const field of ['x', 'y', 'radius']) {
    if (!columns.some((column) => column.field === field)) refuse(`, the header, has no column "${field}".`)
  }
  return columns
}
