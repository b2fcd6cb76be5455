import { SLOP, STEP, TURN } from '../tolerances'
import type { Body } from '../state/body'
import { ShakingWall } from '../state/movingWall'
import type { Contact } from './contact'
import type { World } from '../world'
import { timeAlongside } from './steady'

/** Beyond this many radii of travel, rounding would spoil the normals that are foreseen for a step. */
const FARTHEST = 1e5

/** A single ball's spin moves no contact. */
const swing = ({ spin, reach }: Body): number => (reach > 0 ? Math.abs(spin) : 0)

/** The longest step over which these contacts keep nearly the same normals. */
export function stepFor(world: World, contacts: readonly Contact[]): number {
  let step = Infinity
  for (const contact of contacts) {
    const { a, b = a, size, curvature, relativeSpeed, fallSpeed } = contact
    if (fallSpeed > 0) step = Math.min(step, (STEP * size) / fallSpeed)
    if (contact.wall instanceof ShakingWall) step = Math.min(step, contact.wall.longestStep)
    step = Math.min(step, a.turningTime, b.turningTime, TURN / Math.max(swing(a), swing(b)))
    if (relativeSpeed <= contact.noise) continue
    if (curvature > 0) step = Math.min(step, (TURN * Math.sqrt((2 * size) / curvature)) / relativeSpeed)
    else if (step * relativeSpeed > TURN * size) {
      step = Math.min(step, Math.max(timeAlongside(world, contact), (TURN * size) / relativeSpeed))
    }
  }
  if (step === Infinity) return step
  for (const { a, size } of contacts)
    step = Math.min(step, (FARTHEST * size) / (Math.abs(a.vx) + Math.abs(a.vy)))
  return step
}

/**
 * A step does no false work only if it runs to its end, so while impacts keep cutting steps short, they
 * are planned shorter. This serves for the impacts that `Resolver.fitStep` cannot foresee.
 */
export function shortenIfOftenCut(bodies: readonly Body[], step: number): number {
  if (step === Infinity) return step
  const last = bodies.reduce((least, { lastStep }) => Math.min(least, lastStep), Infinity)
  return Math.min(step, Math.max(2 * last, step / 16))
}

/** The longest step for the turning that the forces have given to groups. */
export function stepForTurning(bodies: readonly Body[]): number {
  let step = Infinity
  for (const body of bodies) {
    if (body.spinRate === 0 || body.reach === 0) continue
    step = Math.min(step, body.turningTime, (2 * TURN) / Math.sqrt(Math.abs(body.spinRate)))
  }
  return step
}

/** A force turns back a contact that still closes, but meanwhile it dips by up to speed × step / 4. */
export function stepForClosing(contacts: readonly Contact[]): number {
  let step = Infinity
  for (const { speed, gap, size, noise } of contacts) {
    if (speed < -noise) step = Math.min(step, (2 * Math.max(gap, 0) + 4 * SLOP * size) / -speed)
  }
  return step
}

/** For a group that turns on a table, and so is slowed differently at each of its balls. */
export function stepOnTable({ scene }: World, body: Body): number {
  const { friction, gravity } = scene.table!
  return Math.min(
    STEP * Math.sqrt(body.smallestRadius / (friction * gravity)),
    TURN / swing(body),
    body.turningTime
  )
}
