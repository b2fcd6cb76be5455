import { phaseOnTable, slipOnTable, type OnTable } from '../../physics/laws/table'
import { LAB, stateIn } from '../../physics/measure/reference'
import { TURNING_SIZE, type SceneBalls } from '../../physics/scene'
import type { ContactForce, Simulation } from '../../physics/simulation'
import { magnitude, scale, subtract, type Vector } from '../../physics/vector'
import { unit } from '../edits/geometry'
import { positionIn } from '../setup/ball'

/** The lasting forces on one ball, apart from its weight. */
export interface FreeBody {
  readonly ball: number
  readonly contacts: readonly ContactForce[]
  /** Of the links that hold it: the unit vector to each one's other end, and its tension. */
  readonly pulls?: readonly { readonly link: number; readonly towards: Vector; readonly tension: number }[]
  /** The table's friction in newtons, while the ball moves on one. */
  readonly table?: { readonly force: Vector; readonly rolls: boolean }
}

export function freeBodyOf(simulation: Simulation, ball: number): FreeBody {
  const { table, balls } = simulation.scene
  const contacts = simulation.forcesOn(ball)
  const body = { ball, contacts, ...(simulation.scene.links && { pulls: pullsOn(simulation, ball) }) }
  if (!table) return body
  const moving = movingBall(balls, simulation.readBalls(), simulation.readTurning(), ball)
  const noise = noiseOf(moving, table.gravity)
  const force = scale(phaseOnTable(table, moving, noise).acceleration, balls.mass[ball])
  const rolls = moving.shape > 0 && magnitude(slipOnTable(moving)) <= noise
  return { ...body, ...(magnitude(force) > 0 && { table: { force, rolls } }) }
}

function pullsOn(simulation: Simulation, ball: number): FreeBody['pulls'] {
  const [state, now] = [simulation.readBalls(), simulation.readLinks()]
  return simulation.scene.links!.flatMap(({ from, to }, link) => {
    if (from !== ball && to !== ball) return []
    const other = from === ball ? to : from
    const way = subtract(
      typeof other === 'number' ? positionIn(state, other) : other,
      positionIn(state, ball)
    )
    return { link, towards: unit(way), tension: now[link].tension }
  })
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
