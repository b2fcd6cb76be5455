// Which columns of a table belong to which body, in which run.
import { ExperimentError, quote } from '../../fault'
import type { Place } from '../../import/rows'
import type { Spreadsheet } from '../../import/spreadsheet'
import { NAMES_A_RUN, readHeading, type Heading } from './headings'

export type MotionColumn = Heading & Place

interface BodyColumns {
  readonly name: string
  readonly run: string
  readonly time: MotionColumn
  readonly axes: readonly MotionColumn[]
}

const PLACES: readonly Heading['kind'][] = ['x', 'y', 'position', 'length']

/** How many of a row's cells head times and positions, if there are some of both. */
export function countHeadings(cells: readonly string[]): number {
  const kinds = cells.map((cell) => readHeading(cell.trim())?.kind)
  const count = (wanted: readonly unknown[]) => kinds.filter((kind) => wanted.includes(kind)).length
  const [times, places] = [count(['time', 'frame']), count(PLACES)]
  return times > 0 && places > 0 ? times + places : 0
}

export const headedColumns = ({ header }: Spreadsheet): MotionColumn[] =>
  header.cells.flatMap((heading, index) => {
    const read = readHeading(heading)
    return read ? { ...read, heading, index } : []
  })

export function readLayout(sheet: Spreadsheet): BodyColumns[] {
  const columns = headedColumns(sheet)
  const times = columns.filter(({ kind }) => kind === 'time')
  if (times.length === 0) {
    const advice = 'Add a column "t (s)": each frame’s number divided by the frames in a second.'
    throw new ExperimentError(`Row ${sheet.header.number} gives frames, but no times. ${advice}`)
  }
  // Tracker names its tracks in the row above the header, and PASCO may name its runs there.
  const above = sheet.notes.findLast(({ number }) => number < sheet.header.number)?.cells ?? []
  const runAbove = ({ index }: Place) => above.slice(0, index + 1).findLast((cell) => NAMES_A_RUN.test(cell))

  const positions = positionsAmong(columns)
  const timesLead = times[0].index < positions[0].index
  function timeOf({ index, run }: MotionColumn): MotionColumn {
    const ofRun = times.filter((time) => time.run === run)
    const some = ofRun.length > 0 ? ofRun : times
    return (
      (timesLead ? some.findLast((time) => time.index < index) : some.find((time) => time.index > index)) ??
      some[0]
    )
  }
  const bodies = pairedAxes(positions).map((axes) => {
    const [first] = axes
    const time = timeOf(first)
    return { time, axes, run: first.run || time.run || (runAbove(first) ?? '') }
  })
  const sharing = (time: MotionColumn) => bodies.filter((body) => body.time === time).length
  // `Cart A: x` and `Cart B: x` are two bodies, where no run would have a second.
  const labels = bodies.map(({ run }) => run)
  const areBodies = new Set(labels).size === labels.length && times.length === 1 && !times[0].run
  const named = bodies.map(({ time, axes, run }, at) => {
    const [{ index, tag, name }] = axes
    if (run && areBodies && !NAMES_A_RUN.test(run)) return { time, axes, run: '', name: run }
    const whose = axes.length === 1 && /^position [^x]/i.test(name) ? name.slice('position '.length) : tag
    const count = bodies.slice(0, at + 1).filter((body) => body.run === run).length
    const own = above[index] || (sharing(time) === 1 && above[time.index])
    const isNamedAbove = own && !tag && !NAMES_A_RUN.test(own) && (bodies.length > 1 || /^mass /.test(own))
    const isRunOfItsOwn = !run && times.length > 1 && sharing(time) > 1
    return {
      ...{ time, axes },
      run: isRunOfItsOwn ? `Run ${times.indexOf(time) + 1}` : run,
      name: isNamedAbove ? own : nameFor(whose || String(count))
    }
  })
  // So the second body is the one that the table calls 2.
  const numberOf = ({ name }: BodyColumns) => Number(/^Body (\d+)$/.exec(name)?.[1])
  const runs = [...new Set(named.map(({ run }) => run))]
  return named.some((body) => isNaN(numberOf(body)))
    ? named
    : named.sort((a, b) => runs.indexOf(a.run) - runs.indexOf(b.run) || numberOf(a) - numberOf(b))
}

const nameFor = (tag: string) => (/^\d+$/.test(tag) ? `Body ${tag}` : tag)

function positionsAmong(columns: readonly MotionColumn[]): MotionColumn[] {
  const hasBareX = columns.some(({ kind, tag }) => kind === 'x' && !tag)
  // Beside a plain x, Tracker's a_{x} and p_{x} are its acceleration and momentum.
  const named = columns.filter(
    ({ kind, tag }) => PLACES.includes(kind) && kind !== 'length' && !(hasBareX && /^[apF]$/.test(tag))
  )
  return named.length > 0 ? named : columns.filter(({ kind }) => kind === 'length')
}

/** A y with no x before it stands alone: it may be a height, or Vernier's yellow cart, `Position Y`. */
function pairedAxes(positions: readonly MotionColumn[]): MotionColumn[][] {
  const bodies: MotionColumn[][] = []
  for (const column of positions) {
    const wanted = { x: 'y', y: 'x' }[column.kind as string]
    const partner = bodies.findLast(
      ([other, second]) =>
        !second &&
        other.kind === wanted &&
        other.run === column.run &&
        other.tag.toLowerCase() === column.tag.toLowerCase()
    )
    if (!partner) bodies.push([column])
    else partner.splice(column.kind === 'x' ? 0 : 1, 0, column)
  }
  const [flat, lone] = [2, 1].map((count) => bodies.find(({ length }) => length === count))
  if (flat && lone) {
    const complaint = `Column ${quote(lone[0].heading)} has no partner, though ${quote(flat[0].heading)} has a y.`
    throw new ExperimentError(`${complaint} Give every body both x and y, or only x.`)
  }
  return bodies
}
