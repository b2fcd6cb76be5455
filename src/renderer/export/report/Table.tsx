import type { ReactNode } from 'react'
import { formatCount } from '../../../experiment/wording'
import { PAGE_WIDTH } from './Figure'

export interface Column {
  readonly title: string
  readonly unit?: string
  readonly cells: readonly ReactNode[]
  /** Words stand to the left and may wrap. Numbers stand to the right. */
  readonly isText?: boolean
}

/** A cell for each item. By default it is the item itself. */
export const textColumn = <Item,>(
  title: string,
  items: readonly Item[],
  cellOf: (item: Item, index: number) => ReactNode = (item) => item as ReactNode
): Column => ({ title, cells: items.map(cellOf), isText: true })

interface Props {
  /** Those in a list of their own stay together if they can. */
  columns: readonly (Column | readonly Column[] | false)[]
  caption?: string
  /** How many rows there are in all, and where to find them, if these may be only the first. */
  whole?: { readonly count: number; readonly of: string; readonly where: string }
}

/** A table too wide for the page goes on below, in parts that each begin with its first column. */
export function Table({ columns, caption, whole }: Props) {
  const groups = columns.filter((group) => group !== false).map((group) => [group].flat())
  return partsOf(groups).map((part, at) => (
    <Part key={at} columns={part} whole={whole} caption={at === 0 ? caption : undefined} />
  ))
}

/** A longer word in a heading, such as a ball's name, may be broken. */
const LONGEST_WORD = 13

/** In pixels, as Report.css has them: a digit, a heading's letter, a cell's padding, and a column of words. */
const WIDTH = { digit: 7.5, letter: 6.8, padding: 12, words: { least: 72, most: 130 } }

/** The report is laid out only as it is printed, so this cannot be measured. */
function widthOf({ title, unit = '', cells, isText }: Column): number {
  const longest = (texts: readonly ReactNode[]) =>
    Math.max(0, ...texts.map((text) => (typeof text === 'object' ? 0 : String(text ?? '').length)))
  // A heading takes about four lines at most, unless it is very long.
  const letters = Math.min(Math.max(longest(title.split(' ')), title.length / 4), LONGEST_WORD)
  const heading = WIDTH.letter * Math.max(letters, unit.length + 2)
  const body = WIDTH.digit * longest(cells)
  const { least, most } = WIDTH.words
  return WIDTH.padding + Math.max(heading, isText ? Math.min(Math.max(body, least), most) : body)
}

function partsOf([[first], ...groups]: Column[][]): Column[][] {
  const fits = (columns: Column[]) => columns.reduce((sum, column) => sum + widthOf(column), 0) <= PAGE_WIDTH
  const pieces = groups.flatMap((group) => (fits([first, ...group]) ? [group] : group.map((one) => [one])))
  const parts = [[first]]
  for (const piece of pieces) {
    const last = parts.at(-1)!
    if (last.length === 1 || fits([...last, ...piece])) last.push(...piece)
    else parts.push([first, ...piece])
  }
  return parts
}

const breakable = (title: string) =>
  title.split(/( )/).map((word, at) => (word.length > LONGEST_WORD ? <span key={at}>{word}</span> : word))

function Part({ columns, caption, whole }: Omit<Props, 'columns'> & { columns: readonly Column[] }) {
  const shown = columns[0].cells.length
  const part =
    whole &&
    whole.count > shown &&
    `The first ${shown} of ${formatCount(whole.count)} ${whole.of}. ${whole.where}`
  return (
    <table className="report-table" data-short={shown <= 12}>
      {(caption || part) && (
        <caption>
          {caption} {part && <strong>{part}</strong>}
        </caption>
      )}
      <thead>
        <tr>
          {columns.map(({ title, unit, isText }, at) => (
            <th key={at} scope="col" data-text={isText}>
              {breakable(title)} {unit?.trim() && <small>({unit.trim()})</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0].cells.map((_, row) => (
          <tr key={row}>
            {columns.map(({ cells, isText }, at) => (
              <td key={at} data-text={isText}>
                {cells[row]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
