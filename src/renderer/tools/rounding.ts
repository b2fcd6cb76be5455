import { decadeOf, powerOfTen } from '../../experiment/roundNumbers'
import type { Workspace } from '../workspace/workspace'

/** Dragged values move in powers of ten, and a step is at least this many pixels. */
const FINEST_STEP = 0.6

export const decimalsAt = (pixelsPerUnit: number) => decadeOf(pixelsPerUnit / FINEST_STEP)

export const lengthDecimals = ({ view }: Workspace): number => decimalsAt(view.state.camera.pixelsPerMetre)

export function velocityDecimals({ view }: Workspace): number {
  const { camera, arrowTime } = view.state
  return decimalsAt(camera.pixelsPerMetre * arrowTime)
}

/** Goes through text, so that the result is the very double that typing its digits gives. */
export const roundTo = (value: number, decimals: number): number =>
  Number(`${BigInt(Math.round(value * powerOfTen(decimals)))}e${-decimals}`)
