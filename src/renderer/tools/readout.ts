import { directionOf } from '../../experiment/edits/polar'
import { magnitude, type Vector } from '../../physics/vector'
import { currentExperiment } from '../state/document'
import { formatNumber, formatSetting, formatShort } from '../ui/formatNumber'
import { lengthDecimals } from './rounding'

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
