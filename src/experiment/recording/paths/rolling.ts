import { glide } from '../../../physics/laws/friction'
import { phaseOnTable, slipOnTable } from '../../../physics/laws/table'
import { actingGravity, type Table } from '../../../physics/scene'
import type { Simulation } from '../../../physics/simulation'
import { add, dot, magnitude, scale, type Vector } from '../../../physics/vector'
import { noiseOf, type MovingBall } from '../freeBody'

/** What is left of a slide, along which the acceleration is constant. */
interface Slide {
  readonly duration: number
  readonly acceleration: Vector
}

/** When and where a ball that slides will begin to roll, if nothing hits it first. */
export function startOfRolling(
  simulation: Simulation,
  index: number,
  ball: MovingBall
): { time: number; position: Vector } | undefined {
  const { table } = simulation.scene
  const slide = table ? slideOnTable(table, ball) : slideOnWall(simulation, index, ball)
  if (!slide || slide.duration === Infinity) return
  const { duration, acceleration } = slide
  const meanVelocity = add(ball.velocity, scale(acceleration, duration / 2))
  return { time: simulation.time + duration, position: add(ball.position, scale(meanVelocity, duration)) }
}

function slideOnTable(table: Table, ball: MovingBall): Slide | undefined {
  const noise = noiseOf(ball, table.gravity)
  // Spin has no part in it, and its end would cut the phase short.
  return magnitude(slipOnTable(ball)) > noise ? phaseOnTable(table, { ...ball, spin: 0 }, noise) : undefined
}

/** Only for a ball that leans on one flat surface and nothing else. */
function slideOnWall(simulation: Simulation, index: number, ball: MovingBall): Slide | undefined {
  const { scene } = simulation
  const [contact, another] = simulation.forcesOn(index)
  if (!contact?.friction || another || contact.other.kind === 'ball' || contact.other.kind === 'peg') return
  const gravity = actingGravity(scene)
  const tangent: Vector = [-contact.normal[1], contact.normal[0]]
  const slip = dot(ball.velocity, tangent) - ball.radius * ball.spin
  if (Math.abs(slip) <= noiseOf(ball, magnitude(gravity))) return
  const pull = dot(gravity, tangent)
  const law = [pull, Math.abs(contact.friction) / scene.balls.mass[index], 1 + 1 / ball.shape] as const
  // On a steep ramp the slip only changes its sign.
  if (glide(0, ...law).slips) return
  const { duration, drag } = glide(slip, ...law)
  return { duration, acceleration: scale(tangent, pull + drag) }
}

interface Start {
  readonly time: number
  readonly place: Vector
}

/** More of them than this on one path are dropped, the oldest first. */
const MOST_STARTS = 100

/** Where one ball's slides became rolling. The last may be yet to come. */
export class RollingStarts {
  private starts: Start[] = []

  /** What was foreseen for after this time will not come about as foreseen. */
  interrupt(time: number): void {
    if ((this.starts.at(-1)?.time ?? 0) > time * (1 + 1e-12)) this.starts.pop()
  }

  foresee(start: Start): void {
    if (this.starts.push(start) > MOST_STARTS) this.starts.shift()
  }

  forgetBefore(time: number): void {
    this.starts = this.starts.filter((start) => start.time >= time)
  }

  placesUpTo(time: number): Vector[] {
    return this.starts.filter((start) => start.time <= time).map(({ place }) => place)
  }
}
