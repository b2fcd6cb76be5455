import { setRadii } from '../../../experiment/edits/balls'
import { headingOf, setBallValue, speedOf, type BallValue } from '../../../experiment/edits/ballValues'
import { arenaBox } from '../../../experiment/edits/bounds'
import { wouldPileUp } from '../../../experiment/edits/centre'
import { NOTHING } from '../../../experiment/edits/objects'
import { TOUCHING } from '../../../experiment/edits/room/freePlace'
import { massOf, type Arena, type Ball, type Physics } from '../../../experiment/experiment'
import type { Commit } from '../../state/editing/entries'
import type { Bounds } from '../../numbers/bounds'
import { formatShort } from '../../numbers/formatNumber'
import type { Workspace } from '../../workspace/workspace'
import { offerToGrow } from './offerToGrow'

/** A number that can be typed for one ball or for many, in the Set-up panel and in the Balls tab alike. */
export interface BallQuantity extends Bounds {
  readonly label: string
  readonly unit: string
  read(ball: Ball, physics: Physics): number
  write(workspace: Workspace, indices: readonly number[], value: number): ReturnType<Commit<number>>
}

/** Checking more changed balls than this would hold up the window for over a tenth of a second. */
const MOST_AT_ONCE = 10_000

export const editBalls = (
  { document, edits }: Workspace,
  label: string,
  value: BallValue,
  series?: string
) =>
  value.indices.length <= MOST_AT_ONCE
    ? document.commit(label, (experiment) => setBallValue(experiment, value), { series })
    : edits.commitJob(label, 'setBallValue', value)

/** Why a ball of this radius cannot be at this place along an axis, if it cannot. */
export function whyOutsideArena(
  arena: Arena,
  radius: number,
  axis: number,
  value: number
): string | undefined {
  if (arena.boundary === 'open') return
  const { min, max } = arenaBox(arena)
  const clearance = arena.boundary === 'walls' ? radius : 0
  const [least, most] = [min[axis] + clearance, max[axis] - clearance]
  if (Math.max(least - value, value - most) <= TOUCHING * clearance) return
  return `Must be from ${formatShort(least, 12)} to ${formatShort(most, 12)} m, to stay in the arena.`
}

const position = (key: 'x' | 'y', axis: number): BallQuantity => ({
  label: key,
  unit: 'm',
  read: (ball) => ball.position[axis],
  write(workspace, indices, value) {
    const place = { list: 'balls', indices, axis, value } as const
    if (wouldPileUp(workspace.document.experiment, place))
      return workspace.edits.commitJob('move', 'centreOn', place)
    const typed = { indices, key, value }
    const { arena, balls } = workspace.document.experiment
    // Where the largest fits, all do.
    const largest = indices.reduce((most, i) => Math.max(most, balls[i].radius), 0)
    const reason = whyOutsideArena(arena, largest, axis, value)
    if (!reason) return editBalls(workspace, 'move', typed)
    return offerToGrow(workspace, reason, { ...NOTHING, balls: new Set(indices) }, (e) =>
      setBallValue(e, typed)
    )
  }
})

const changeVelocity =
  (key: 'vx' | 'vy' | 'speed' | 'direction'): BallQuantity['write'] =>
  (workspace, indices, value) =>
    editBalls(workspace, 'change velocity', { indices, key, value })

export const NEEDS_SPEED = 'Give the ball a speed first.'

export const BALL_QUANTITIES = {
  x: position('x', 0),
  y: position('y', 1),
  vx: { label: 'Velocity x', unit: 'm/s', read: (ball) => ball.velocity[0], write: changeVelocity('vx') },
  vy: { label: 'Velocity y', unit: 'm/s', read: (ball) => ball.velocity[1], write: changeVelocity('vy') },
  speed: { label: 'Speed', unit: 'm/s', min: 0, read: speedOf, write: changeVelocity('speed') },
  direction: {
    label: 'Direction',
    unit: '°',
    read: headingOf,
    write: (workspace, indices, degrees) =>
      indices.every((index) => speedOf(workspace.document.experiment.balls[index]) === 0)
        ? NEEDS_SPEED
        : changeVelocity('direction')(workspace, indices, degrees)
  },
  radius: {
    label: 'Radius',
    unit: 'm',
    positive: true,
    read: (ball) => ball.radius,
    // One ball finds room at once, even in a crowd.
    write: ({ document, edits }, indices, radius) =>
      indices.length === 1
        ? document.commit('resize', (experiment) => setRadii(experiment, { indices, radius }))
        : edits.commitJob('resize', 'setRadii', { indices, radius })
  },
  mass: {
    label: 'Mass',
    unit: 'kg',
    positive: true,
    read: massOf,
    write: (workspace, indices, value) => editBalls(workspace, 'change mass', { indices, key: 'mass', value })
  }
} satisfies Record<string, BallQuantity>
