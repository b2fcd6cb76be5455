import { ExperimentError, quote } from '../fault'
import { BALL_COLUMNS, VECTORS, type ColumnKey } from '../tables/ballColumns'
import { conversion, isUnit, UNSCALED, type Scale } from '../units'
import { readHeading, type Meaning } from './headings'
import { splitPair, splitSuffix } from './numbers'
import type { Place, SheetRow } from './rows'
import type { Spreadsheet } from './spreadsheet'

/** How the cells of a column are read. */
export interface Cells extends Place {
  /** Which half of a pair it is, in a column of pairs such as `(2, 0)`. */
  readonly part?: number
  /** As the table states it. Empty if it does not. */
  readonly unit: string
  /** The unit, where the cells carry it: `30°`. */
  readonly suffix: string
  readonly scale: Scale
}

export interface Column extends Cells {
  readonly key: ColumnKey
}

export const isNumeric = ({ key }: Column): boolean => BALL_COLUMNS[key].unit !== undefined

/** The text of a column's number or word in a row. */
export function cellOf({ cells }: SheetRow, { index, part, suffix }: Cells): string {
  const cell = cells[index] ?? ''
  if (part !== undefined) return splitPair(cell)?.[part] ?? cell
  return suffix && cell.endsWith(suffix) ? cell.slice(0, -suffix.length).trim() : cell
}

/** The values that a column's cells can give by a word, such as `disc`, in lower case. */
export const wordsOf = (key: ColumnKey): ReadonlyMap<string, number> =>
  new Map(
    Object.entries(BALL_COLUMNS[key].field?.presets?.values ?? {}).map(([word, value]) => [
      word.toLowerCase(),
      value
    ])
  )

export const FOLLOWS_VELOCITY: readonly ColumnKey[] = ['speed', 'direction', 'px', 'py', 'kinetic']

/** The columns of a table that describe its balls. */
export function readColumns(sheet: Spreadsheet): Column[] {
  const { header, rows } = sheet
  const headings = header.cells.map(readHeading)
  const isNamed = (meaning: Meaning) => headings.some((heading) => heading?.meaning === meaning)
  const columns: Column[] = []
  headings.forEach((heading, index) => {
    if (!heading) return
    const place = { index, heading: header.cells[index] }
    const keys = keysOf(heading.meaning, index, rows, isNamed)
    keys.forEach((key, part) => {
      const twin = columns.find((column) => column.key === key)
      const isFilled = ({ index }: Place) => rows.some(({ cells }) => cells[index])
      // Beside the velocity, what follows from it can come twice, or in any unit.
      const isUnreadable = isNamed('vx') && !conversion(heading.unit, BALL_COLUMNS[key].unit ?? '')
      if (FOLLOWS_VELOCITY.includes(key) && (twin || isUnreadable)) return
      if (twin && !isFilled(place)) return
      if (twin && isFilled(twin)) {
        const both = `${quote(twin.heading)} and ${quote(place.heading)}`
        throw headerFault(header, ` gives ${key} twice, as ${both}. Keep only one.`)
      }
      if (twin) columns.splice(columns.indexOf(twin), 1)
      columns.push({
        key,
        ...place,
        ...(keys.length > 1 && { part }),
        ...unitOf(sheet, place, BALL_COLUMNS[key].unit, heading.unit)
      })
    })
  })

  const lacks = (...keys: ColumnKey[]) => !columns.some(({ key }) => keys.includes(key))
  if (lacks('x')) throw headerFault(header, ', the header, has no column "x".')
  if (lacks('radius', 'diameter'))
    throw headerFault(header, ', the header, has no column "radius" or "diameter".')
  return columns
}

const headerFault = ({ number }: SheetRow, complaint: string) =>
  new ExperimentError(`Row ${number}${complaint}`)

/** What a column named for a whole vector holds, its cells and the other columns show. */
function keysOf(
  meaning: Meaning,
  index: number,
  rows: readonly SheetRow[],
  isNamed: (meaning: Meaning) => boolean
): readonly ColumnKey[] {
  if (!(meaning in VECTORS)) {
    // A "shape" that is only ever "round" or the like is a description, and is passed over.
    const key = meaning as ColumnKey
    const words = wordsOf(key)
    const gives = ({ cells }: SheetRow) =>
      /\d/.test(cells[index] ?? '') || words.has(cells[index]?.toLowerCase())
    return words.size === 0 || rows.some(gives) ? [key] : []
  }
  const { parts } = VECTORS[meaning]
  if (rows.some(({ cells }) => splitPair(cells[index] ?? ''))) return parts
  const isAlongX = !isNamed(parts[0]) && !isNamed('y') && !rows[0].cells.some(splitPair)
  if (meaning === 'velocity') return [isAlongX && !isNamed('direction') ? 'vx' : 'speed']
  // On a track, a ball rolls about y.
  return isAlongX ? [parts[meaning === 'roll' ? 1 : 0]] : []
}

/** A unit can stand in the heading, in the row under it, or in the cells. Where it stands twice, the two must agree. */
export function unitOf(
  { header, units, rows }: Spreadsheet,
  { index, heading }: Place,
  wanted: string | undefined,
  inHeading: string
) {
  if (wanted === undefined) return { unit: '', suffix: '', scale: UNSCALED }
  const refuse = (complaint: string): never => {
    throw headerFault(header, `, column ${quote(heading)} has ${complaint}`)
  }
  const below = (units?.cells[index] ?? '').replace(/^[([/]\s*|[)\]]$/g, '')
  const filled = rows.find(({ cells }) => /[1-9]/.test(cells[index] ?? ''))
  const [, afterNumber] = splitSuffix(filled?.cells[index] ?? '')
  const suffix = isUnit(afterNumber) ? afterNumber : ''
  const [unit = '', ...others] = [inHeading, below, suffix].filter((each) => !/^[-–—:]*$/.test(each))

  // A spreadsheet turns the mg or mm that starts a cell into Mg or Mm.
  if (/^M[mg]\b/.test(unit))
    refuse(`the unit ${quote(unit)}, whose M means mega. For milli, write it in lower case.`)
  const scale =
    conversion(unit, wanted) ??
    refuse(`the unit ${quote(unit)}. ${wanted ? `That cannot be turned into ${wanted}.` : 'It takes none.'}`)
  const other = others.find((each) => JSON.stringify(conversion(each, wanted)) !== JSON.stringify(scale))
  if (other) refuse(`${quote(other)} under it. Give it one unit.`)
  return { unit, suffix, scale }
}
