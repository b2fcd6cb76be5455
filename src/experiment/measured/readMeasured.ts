import { faultAt } from '../fault'
import type { Sealed } from '../lab/records'
import { MAX_MAGNITUDE } from '../limits'
import { measuredBodySchema, measuredSchema } from '../schema/measured'
import { parseAt, parseItemsAt } from '../schema/parseAt'
import { fromWritten, sealMeasured, type Measured } from './measured'

/** The measurements in a file's parsed JSON. Throws an `ExperimentError` for their first fault. */
export function readMeasured(file: unknown): Sealed<Measured> {
  const head = parseAt(measuredSchema, file, ['measured'])
  const bodies = parseItemsAt(measuredBodySchema, file, ['measured', 'bodies'])
  const { times, before, after } = head
  function demand(isMet: boolean, key: string, rule: string): void {
    if (!isMet) throw faultAt(file, ['measured', key], `does not fit. ${rule}`)
  }
  const isBounded = (values: readonly (number | null)[]) =>
    values.every((value) => Math.abs(value ?? 0) <= MAX_MAGNITUDE)

  demand(
    isBounded(times) && times.every((time, row) => !(time <= times[row - 1])),
    'times',
    'They must rise.'
  )
  demand(before[0] < before[1], 'before', 'It must end later than it begins.')
  demand(before[1] < after[0] && after[0] < after[1], 'after', 'It must follow the stretch before.')
  const colliding = bodies.filter(({ ball }) => ball !== undefined).length
  demand(colliding === 1 || colliding === 2, 'bodies', 'One or two must have a ball.')
  const isWhole = (axis?: readonly (number | null)[]) =>
    !axis || (axis.length === times.length && isBounded(axis))
  demand(
    bodies.every(({ x, y, shift }) => isWhole(x) && isWhole(y) && !y === !bodies[0].y && isBounded(shift)),
    'bodies',
    `Each must have an x for every time, within ±${MAX_MAGNITUDE}, and all or none a y too.`
  )
  return sealMeasured(fromWritten({ ...head, bodies }))
}
