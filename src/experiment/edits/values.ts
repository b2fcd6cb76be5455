import type { Ball, Experiment } from '../experiment'
import { turningAt } from '../pool/cue'
import { columnsOf, type Cell, type Column } from '../setup/columns'
import { mapValues } from '../setup/field'
import { KINDS, type KindKey } from '../setup/kinds'
import { BALL_COLUMNS } from '../tables/ballColumns'
import { updateMany } from './objects'

/** Each kind's columns, by their keys. */
export const COLUMNS: Record<KindKey, Record<string, Column>> = {
  ...mapValues(KINDS, ({ fields }) =>
    Object.fromEntries(columnsOf(fields).map((column) => [column.key, column]))
  ),
  balls: BALL_COLUMNS
}

/** One value for some objects. Its column goes by name, since a worker cannot be sent a function. */
export interface Typed {
  readonly list: KindKey
  readonly indices: readonly number[]
  readonly key: string
  readonly value: Cell
  /** Each is given, as its own, the value that it has anyway. */
  readonly keepsValue?: boolean
}

/** These aim a shot, as a ball's arrow does, and so keep the tip's place. */
const AIMING = ['speed', 'direction']

/** A position is kept on another ball too: it may be an x whose y comes next. */
export function setValue(
  experiment: Experiment,
  { list, indices, key, value, keepsValue }: Typed
): Experiment {
  const { read, write } = COLUMNS[list][key]
  return updateMany(experiment, list, indices, (thing) => {
    const fields = write!(thing, keepsValue ? read(thing, experiment.physics) : value)
    if (list !== 'balls' || !AIMING.includes(key)) return fields
    return { ...fields, ...turningAt((fields as Ball).velocity, thing as Ball, experiment) }
  })
}
