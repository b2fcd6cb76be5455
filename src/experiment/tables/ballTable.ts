import type { Ball, Setup } from '../experiment'
import { withUnitInBrackets } from '../wording'
import { ownColumns, shownColumns } from './ballColumns'
import type { Row } from './csv'

interface Options {
  /** A ball as it is at some later time, in place of the set-up's. */
  ballAt?(index: number): Ball
  readonly hideMotion?: boolean
}

/**
 * The Balls table for a spreadsheet, with all that it takes to read the same balls back. Rows are made as they are
 * asked for, so that a crowd can be copied a little at a time.
 */
export function* ballTableRows(
  setup: Setup,
  { ballAt = (index) => setup.balls[index], hideMotion }: Options = {}
): Generator<Row> {
  const { balls, physics } = setup
  const columns = [...shownColumns(physics), ...ownColumns(setup)].filter(
    ({ isMotion }) => !(hideMotion && isMotion)
  )
  yield columns.map(withUnitInBrackets)
  const sums = columns.map(() => 0)
  for (const index of balls.keys()) {
    const ball = ballAt(index)
    const row = columns.map(({ read }) => read(ball, physics))
    row.forEach((value, place) => typeof value === 'number' && (sums[place] += value))
    yield row
  }
  yield columns.map(({ key, isSummed }, place) =>
    key === 'name' ? 'Total' : isSummed ? sums[place] : undefined
  )
}
