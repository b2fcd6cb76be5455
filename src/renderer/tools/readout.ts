import type { Box } from '../../experiment/edits/bounds'
import type { ObjectRef } from '../../experiment/edits/objects'
import { directionOf } from '../../experiment/edits/polar'
import { nameOf } from '../../experiment/names'
import { magnitude, subtract, type Vector } from '../../physics/vector'
import type { Digits } from '../numbers/digits'
import { formatNumber, formatSetting, formatShort } from '../numbers/formatNumber'
import type { Workspace } from '../workspace/workspace'
import { lengthDecimals } from './rounding'
import type { Segment } from '../../experiment/edits/geometry'

const onTrack = ({ document }: Workspace) => document.experiment.physics.track

export const describeLength = (workspace: Workspace, length: number): string =>
  `${formatSetting(length, Math.max(0, lengthDecimals(workspace)))} m`

export const describePosition = (workspace: Workspace, [x, y]: Vector): string =>
  onTrack(workspace)
    ? `x ${describeLength(workspace, x)}`
    : `x ${describeLength(workspace, x)} · y ${describeLength(workspace, y)}`

export function describeVelocity(workspace: Workspace, velocity: Vector): string {
  const speed = magnitude(velocity)
  if (speed === 0) return 'At rest'
  if (onTrack(workspace)) return `${formatNumber(velocity[0], { digits: 3 })} m/s`
  return `${formatNumber(speed, { digits: 3 })} m/s · ${formatShort(directionOf(velocity))}°`
}

export const describeSpin = (spin: number): string =>
  spin === 0
    ? 'No spin'
    : `${formatNumber(spin, { digits: 3 })} rad/s, ${spin > 0 ? 'anticlockwise' : 'clockwise'}`

export function describeSpan(digits: Digits, { from, to }: Segment): string {
  const span = subtract(to, from)
  return `${digits.result(magnitude(span))} m · ${digits.given(directionOf(span))}°`
}

export const describeSize = ({ min, max }: Box): string =>
  `${subtract(max, min)
    .map((side) => formatShort(side, 4))
    .join(' × ')} m`

export const describeObject = ({ document }: Workspace, { list, index }: ObjectRef): string =>
  nameOf(document.experiment, list, index)
