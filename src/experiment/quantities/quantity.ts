// What can be measured is described once, in this folder, for plots, the lab sheet, sweeps, tables and the command
// line. Files and scripts depend on the keys.
import type { Vector } from '../../physics/vector'
import type { Setup } from '../experiment'

export interface Quantity<Subject> {
  readonly label: string
  readonly unit: string
  /** A vector has an x and a y. An angle means nothing on a track. */
  readonly shape?: 'vector' | 'angle'
  /** Why a set-up has no such thing, if it has none. */
  idle?(setup: Setup): string | false
  of(subject: Subject): number | Vector | undefined
}

export const SPEED = 'm/s'
export const MOMENTUM = 'kg·m/s'

export const vectorOf = <Subject>(
  label: string,
  unit: string,
  of: (subject: Subject) => Vector
): Quantity<Subject> => ({ label, unit, shape: 'vector', of })

export type Axis = 'x' | 'y'

/** One entry for each number that a quantity of this shape gives. */
export function axesOf(shape: Quantity<never>['shape'], track: boolean): (Axis | undefined)[] {
  if (shape === 'vector') return track ? ['x'] : ['x', 'y']
  return shape === 'angle' && track ? [] : [undefined]
}

export const partOf = (value: number | Vector | undefined, axis: Axis | undefined): number | undefined =>
  typeof value === 'object' ? value[axis === 'y' ? 1 : 0] : value

/** Rounding leaves less than this share of the terms that a result was worked out from. */
const ROUNDING = 1e-13

/** One number of a result, with what is only rounding beside `size` as 0. */
export function numberOf(
  value: number | Vector | undefined,
  axis: Axis | undefined,
  size = 0
): number | undefined {
  const number = partOf(value, axis)
  if (number === undefined || !Number.isFinite(number)) return undefined
  return Math.abs(number) <= ROUNDING * size ? 0 : number
}

/** A quantity's name when it stands alone: `Velocity after, B x`. */
export function fullLabel(label: string, ...parts: (string | undefined)[]): string {
  const part = parts.filter(Boolean).join(' ')
  return part ? `${label}, ${part}` : label
}
