// What Start from here and Reverse do to walls that act.
import { STATE_SIZE } from '../../physics/scene'
import { add, dot, scale, type Vector } from '../../physics/vector'
import { defined } from '../collections'
import type { Setup, Wall } from '../experiment'
import { MIN_MAGNITUDE } from '../limits'
import { canMove, type WallMotion } from '../setup/wall'
import { withinArena } from './bounds'
import { tidySum } from './geometry'
import { normalOf } from './wallBehaviour'

/** A wall where a run has taken it. `state` is as `readWalls` gives it. */
export function wallAt<Some extends Wall>(wall: Some, index: number, state: Float64Array | undefined): Some {
  if (!state?.length || !canMove(wall)) return wall
  const offset: Vector = [state[index * STATE_SIZE], state[index * STATE_SIZE + 1]]
  return { ...wall, from: add(wall.from, offset), to: add(wall.to, offset) }
}

/** A time in the run, as it is counted from a later start. Undefined if that is past. */
const remaining = (instant: number | undefined, time: number) =>
  instant !== undefined && instant > time ? tidySum(instant, -time) : undefined

const phaseAt = ({ frequency = 0, phase = 0 }: WallMotion, time: number) =>
  (phase + 360 * ((frequency * time) % 1)) % 360

function motionAfter(motion: WallMotion, time: number): WallMotion | undefined {
  const { velocity, start, stop = Infinity } = motion
  if (!velocity) return { ...motion, phase: phaseAt(motion, time) }
  if (stop <= time) return undefined
  return defined({ velocity, start: remaining(start, time), stop: remaining(motion.stop, time) })
}

/** Seen backwards from `time`, it does again what it did until then, and stops where it began. */
function motionBefore(motion: WallMotion, time: number): WallMotion | undefined {
  const { velocity, start = 0, stop = Infinity } = motion
  // sin(φ − ωt) is sin(180° − φ + ωt).
  if (!velocity) return { ...motion, phase: (180 - phaseAt(motion, time)) % 360 }
  if (time <= start) return undefined
  const back = add([0, 0], scale(velocity, -1))
  return defined({ velocity: back, start: remaining(time, stop), stop: remaining(time, start) })
}

/** The walls that still stand at a time, set up to carry on from there: forwards, or with their motions run `backwards`. */
export function wallsFrom(
  { walls, arena }: Setup,
  time: number,
  state: Float64Array | undefined,
  backwards: boolean
): Wall[] {
  return walls.flatMap((before, index) => {
    if (before.until !== undefined && before.until <= time) return []
    const wall = {
      ...wallAt(before, index, state),
      until: backwards ? undefined : remaining(before.until, time)
    }
    if (wall.motion)
      return defined({ ...wall, motion: (backwards ? motionBefore : motionAfter)(wall.motion, time) })
    if (!wall.mass) return defined(wall)
    const velocity = state?.subarray(index * STATE_SIZE + 2)
    const speed = velocity?.length ? dot([velocity[0], velocity[1]], normalOf(before)) : (wall.speed ?? 0)
    // Rounding may leave a piston that is at its stop just outside the arena.
    const [from, to] = [wall.from, wall.to].map((end) => withinArena(arena, end))
    return defined({ ...wall, from, to, speed: Math.abs(speed) < MIN_MAGNITUDE ? undefined : speed })
  })
}
