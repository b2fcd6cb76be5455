import { OVERLAP, PUSH_OUT, PUSH_SPEED } from '../tolerances'

/**
 * How far a step should open a contact whose overlap has grown too deep. Opening it under load gives the
 * balls energy, so it is done gently: at a small part of a `speed` that is usual there.
 */
export function pushOut(gap: number, size: number, speed: number, step: number): number {
  return Math.min(PUSH_OUT * Math.max(0, -gap - OVERLAP * size), PUSH_SPEED * speed * step)
}
