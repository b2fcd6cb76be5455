import { phaseOnTable, slipOnTable, type OnTable } from '../../physics/laws/table'
import { LAB, stateIn } from '../../physics/measure/reference'
import { TURNING_SIZE, type SceneBalls } from '../../physics/scene'
import type { ContactForce, Simulation } from '../../physics/simulation'
import { magnitude, scale, type Vector } from '../../physics/vector'

/** The lasting forces on one ball, apart from its weight. */
export interface FreeBody {
  readonly ball: number
  readonly contacts: readonly ContactForce[]
  /** The table's friction in newtons, while the ball moves on one. */
  readonly table?: { readonly force: Vector; readonly rolls: boolean }
}

export function freeBodyOf(simulation: Simulation, ball: number): FreeBody {
  const { table, balls } = simulation.scene
  const contacts = simulation.forcesOn(ball)
  if (!table) return { ball, contacts }
  const moving = movingBall(balls, simulation.readBalls(), simulation.readTurning(), ball)
  const noise = noiseOf(moving, table.gravity)
  const force = scale(phaseOnTable(table, moving, noise).acceleration, balls.mass[ball])
  const rolls = moving.shape > 0 && magnitude(slipOnTable(moving)) <= noise
  return { ball, contacts, ...(magnitude(force) > 0 && { table: { force, rolls } }) }
}

export interface MovingBall extends OnTable {
  readonly position: Vector
}

/** One ball out of a simulation's readings. `turning` is empty unless balls can turn. */
export function movingBall(
  { radius, inertia }: SceneBalls,
  state: Float64Array,
  turning: Float64Array,
  ball: number
): MovingBall {
  const [x = 0, y = 0, spin = 0] = turning.subarray(ball * TURNING_SIZE)
  return {
    ...stateIn(LAB, state, ball),
    roll: [x, y],
    spin,
    radius: radius[ball],
    shape: inertia?.[ball] ?? 0
  }
}

/** A slip up to this speed is only rounding. */
export const noiseOf = ({ velocity, radius }: OnTable, gravity: number): number =>
  1e-9 * (magnitude(velocity) + Math.sqrt(gravity * radius))
