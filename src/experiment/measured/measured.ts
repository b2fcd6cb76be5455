// The measurements that a document holds, to be shown beside its run.
import { add, type Vector } from '../../physics/vector'
import { block, fields } from '../fileText'
import type { Sealed } from '../lab/records'
import { knownToHold, openSealed, sealText } from '../lab/sealed'
import type { Body, Motion, Stretches } from './motion'

interface MeasuredBody extends Body {
  /** The id of the ball that stands for it. Only the bodies that collide have one. */
  readonly ball?: string
  /** Added to its positions, it gives their places in the arena. Each sensor has its own zero. */
  readonly shift: Vector
}

/** A whole run, in SI, with every sensor facing one way. */
export interface Measured extends Motion, Stretches {
  /** The name of the file that it came from, or the like. */
  readonly source: string
  /** The time of the measurements at which the simulation starts. */
  readonly start: number
  readonly bodies: readonly MeasuredBody[]
}

/** As the file has it. */
interface WrittenMeasured extends Omit<Measured, 'times' | 'bodies'> {
  readonly times: readonly number[]
  readonly bodies: readonly (Omit<MeasuredBody, 'axes'> &
    Partial<Record<'x' | 'y', readonly (number | null)[]>>)[]
}

export const fromWritten = ({ times, bodies, ...rest }: WrittenMeasured): Measured => ({
  ...rest,
  times: new Float64Array(times),
  bodies: bodies.map(({ x, y, ...body }) => ({
    ...body,
    axes: [x, y].flatMap((axis) => (axis ? [new Float64Array(axis.map((value) => value ?? NaN))] : []))
  }))
})

/** As text it costs nothing at each edit: it is checked once, and a recovery copy need not write it again. */
export function sealMeasured(measured: Measured): Sealed<Measured> {
  const { times, bodies } = measured
  // JSON writes NaN as null.
  const list = (key: string, values: Float64Array) => `"${key}": ${JSON.stringify(Array.from(values))}`
  const bodyText = (body: MeasuredBody) => {
    const axes = body.axes.map((values, axis) => list('xy'[axis], values))
    return block('{', [...fields(body, ['name', 'ball', 'mass', 'shift']), ...axes], '}', 3)
  }
  const entries = [
    ...fields(measured, ['source', 'start', 'before', 'after']),
    list('times', times),
    `"bodies": ${block('[', bodies.map(bodyText), ']', 2)}`
  ]
  return knownToHold(sealText(block('{', entries, '}', 1)), measured)
}

export const unsealMeasured = (sealed: Sealed<Measured>): Measured => openSealed(sealed, fromWritten)

/** For when the whole scene moves. The positions themselves stay as they were measured. */
export function shiftMeasured(sealed: Sealed<Measured>, by: Vector): Sealed<Measured> {
  const measured = unsealMeasured(sealed)
  return sealMeasured({
    ...measured,
    bodies: measured.bodies.map((body) => ({ ...body, shift: add(body.shift, by) }))
  })
}
