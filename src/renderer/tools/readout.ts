import type { Box } from '../../experiment/edits/bounds'
import type { ObjectRef } from '../../experiment/edits/objects'
import { directionOf } from '../../experiment/edits/polar'
import { targetName } from '../../experiment/names'
import { magnitude, subtract, type Vector } from '../../physics/vector'
import { currentExperiment } from '../state/document'
import {
  formatNumber,
  formatResult,
  formatSetting,
  formatShort,
  shownDigits
} from '../ui/numbers/formatNumber'
import { lengthDecimals } from './rounding'
import type { Segment } from './tool'

const onTrack = () => currentExperiment().physics.track

export const describeLength = (length: number): string =>
  `${formatSetting(length, Math.max(0, lengthDecimals()))} m`

export const describePosition = ([x, y]: Vector): string =>
  onTrack() ? `x ${describeLength(x)}` : `x ${describeLength(x)} · y ${describeLength(y)}`

export function describeVelocity(velocity: Vector): string {
  const speed = magnitude(velocity)
  if (speed === 0) return 'At rest'
  if (onTrack()) return `${formatNumber(velocity[0], { digits: 3 })} m/s`
  return `${formatNumber(speed, { digits: 3 })} m/s · ${formatShort(directionOf(velocity))}°`
}

export function describeSpan({ from, to }: Segment): string {
  const span = subtract(to, from)
  return `${formatResult(magnitude(span))} m · ${formatShort(directionOf(span), shownDigits())}°`
}

export const describeSize = ({ min, max }: Box): string =>
  `${subtract(max, min)
    .map((side) => formatShort(side, 4))
    .join(' × ')} m`

const KINDS = { balls: 'ball', walls: 'wall', pegs: 'peg' } as const

export const describeObject = ({ list, index }: ObjectRef): string =>
  targetName(currentExperiment(), { kind: KINDS[list], index })
