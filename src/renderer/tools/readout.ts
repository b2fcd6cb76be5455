import type { Box } from '../../experiment/edits/bounds'
import { directionOf } from '../../experiment/edits/polar'
import { magnitude, subtract, type Vector } from '../../physics/vector'
import type { Digits } from '../numbers/digits'
import { formatNumber, formatSetting, formatShort } from '../numbers/formatNumber'
import type { Workspace } from '../workspace/workspace'
import { lengthDecimals } from './rounding'
import type { Segment } from '../../experiment/edits/geometry'
import { unitsOf } from '../../experiment/shownUnits'
import { decadeOf } from '../../experiment/roundNumbers'

const onTrack = ({ document }: Workspace) => document.experiment.physics.track

const shown = ({ document }: Workspace, siUnit: string, isY?: boolean) =>
  unitsOf(document.experiment).of(siUnit, isY)

export function describeLength(workspace: Workspace, length: number, isY = false): string {
  const { unit, size, show } = shown(workspace, 'm', isY)
  const decimals = Math.max(0, lengthDecimals(workspace) + decadeOf(Math.abs(size)))
  return `${formatSetting(show(length), decimals)} ${unit}`
}

export const describeRadius = (workspace: Workspace, radius: number): string =>
  `radius ${describeLength(workspace, radius)}`

export const describePosition = (workspace: Workspace, [x, y]: Vector): string =>
  onTrack(workspace)
    ? `x ${describeLength(workspace, x)}`
    : `x ${describeLength(workspace, x)} · y ${describeLength(workspace, y, true)}`

export function describeVelocity(workspace: Workspace, velocity: Vector): string {
  const speed = magnitude(velocity)
  if (speed === 0) return 'At rest'
  const { unit, show } = shown(workspace, 'm/s')
  if (onTrack(workspace)) return `${formatNumber(show(velocity[0]), { digits: 3 })} ${unit}`
  const direction = shown(workspace, '°', true).show(directionOf(velocity))
  return `${formatNumber(show(speed), { digits: 3 })} ${unit} · ${formatShort(direction)}°`
}

export const describeSpin = (workspace: Workspace, spin: number): string => {
  const { unit, show } = shown(workspace, 'rad/s')
  const sense = spin > 0 ? 'anticlockwise' : 'clockwise'
  return spin === 0 ? 'No spin' : `${formatNumber(show(spin), { digits: 3 })} ${unit}, ${sense}`
}

export function describeSpan(digits: Digits, { from, to }: Segment): string {
  const span = digits.units.turned(subtract(to, from))
  return `${digits.quantity(magnitude(span), 'm')} · ${digits.given(directionOf(span))}°`
}

export function describeSize(workspace: Workspace, { min, max }: Box): string {
  const { unit, show } = shown(workspace, 'm')
  const sides = subtract(max, min).map((side) => formatShort(show(side), 4))
  return `${sides.join(' × ')} ${unit}`
}
