import { ExperimentError } from '../../fault'
import { MAX_LABEL_LENGTH } from '../../limits'
import {
  MAX_MEASURED_BODIES,
  MAX_MEASURED_ROWS,
  rowAt,
  TOO_MANY_BODIES,
  TOO_MANY_ROWS,
  type Body,
  type Motion
} from '../motion'

/** A body with times of its own, which rise. */
export interface Track extends Body {
  readonly times: Float64Array
}

/** The tracks of one run on one list of times, each with a name that a ball could have. */
export function merged(tracks: readonly Track[]): Motion {
  if (tracks.length > MAX_MEASURED_BODIES) throw new ExperimentError(TOO_MANY_BODIES)
  const lists = [...new Set(tracks.map(({ times }) => times))]
  const times =
    lists.length === 1 ? lists[0] : Float64Array.from(new Set(lists.flatMap((list) => [...list]))).sort()
  if (times.length > MAX_MEASURED_ROWS) throw new ExperimentError(TOO_MANY_ROWS)

  const names = new Set<string>()
  const bodies = tracks.map(({ times: own, axes, name: written, ...body }) => {
    const stem = written.replace(/\p{Cc}+/gu, ' ').slice(0, MAX_LABEL_LENGTH - 3) || 'Body'
    let name = stem
    for (let count = 2; names.has(name); count++) name = `${stem} ${count}`
    names.add(name)
    const spread = (axis: Float64Array) => {
      const values = times.map(() => NaN)
      own.forEach((time, row) => (values[rowAt(times, time)] = axis[row]))
      return values
    }
    return { ...body, name, axes: own === times ? axes : axes.map(spread) }
  })
  return { times, bodies }
}
