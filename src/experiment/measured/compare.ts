// The measured points in the simulation's own time and space.
import type { Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import type { Points } from '../recording/lines/line'
import { indexById } from '../setup/ids'
import { fitMotion } from './analyse'
import type { Outcome } from './fit/fitCollision'
import { unsealMeasured, type Measured } from './measured'
import { isSeen, rowAt, rowsOf, type Body, type Stretch } from './motion'

/** More dots than this would only run together, and slow every frame. */
const MOST_SHOWN = 400

export interface Trace {
  /** The index of the ball that stands for its body. */
  readonly ball: number
  readonly mass?: number
  /** Against the simulation's time: x, and off a track y. */
  readonly axes: readonly Points[]
}

/** A body's positions in a stretch, for each axis. Of very many, it takes every so many. */
export function dotsOf(times: Float64Array, body: Body, stretch: Stretch): Points[] {
  const [first, end] = rowsOf(times, stretch)
  const stride = Math.ceil((end - first) / MOST_SHOWN)
  const rows: number[] = []
  for (let row = first; row < end; row++) {
    if (!isSeen(body, row)) continue
    rows.push(row)
    row += stride - 1
  }
  const pick = (values: Float64Array) => new Float64Array(rows.map((row) => values[row]))
  return body.axes.map((axis) => ({ times: pick(times), values: pick(axis) }))
}

/** Between two times of the run. */
export function tracesOf({ measured, balls, physics }: Experiment, from: number, to: number): Trace[] {
  if (!measured) return []
  const { times, bodies, start } = unsealMeasured(measured)
  const indexOf = indexById(balls)
  return bodies.flatMap((body) => {
    const ball = body.ball === undefined ? -1 : indexOf(body.ball)
    if (ball < 0) return []
    const dots = dotsOf(times, body, [start + from, start + to]).slice(0, physics.track ? 1 : 2)
    const axes = dots.map(({ times, values }, along) => ({
      times: times.map((time) => time - start),
      values: values.map((value) => value + body.shift[along])
    }))
    return { ball, mass: body.mass, axes }
  })
}

/** With no y of its own, it goes along its ball's line. */
export const placeAt = ({ ball, axes: [x, y] }: Trace, time: number, { balls }: Experiment): Vector => [
  valueAt(x, time),
  y ? valueAt(y, time) : balls[ball].position[1]
]

/** How long the fitted stretches last, from the start of the run. */
export function measuredEnd({ measured }: Experiment): number {
  const { after, start } = measured ? unsealMeasured(measured) : { after: [0, 0], start: 0 }
  return after[1] - start
}

/** NaN beyond the line's ends. */
function valueAt({ times, values }: Points, time: number): number {
  const next = rowAt(times, time)
  if (times[next] === time) return values[next]
  const share = (time - times[next - 1]) / (times[next] - times[next - 1])
  return values[next - 1] + share * (values[next] - values[next - 1])
}

/** The points less the simulated line, as far as that has been played. */
export function residualsOf(points: Points, simulated: Points): Points {
  const values = points.values.map((value, row) => value - valueAt(simulated, points.times[row]))
  const known = (all: Float64Array) => all.filter((_, row) => !Number.isNaN(values[row]))
  return { times: known(points.times), values: known(values) }
}

/** From each point's two neighbours, as lab software does. That rounds off a jump. */
export function slopesOf({ times, values }: Points): Points {
  const inner = times.slice(1, -1)
  return {
    times: inner.map((_, row) => (times[row] + times[row + 2]) / 2),
    values: inner.map((_, row) => (values[row + 2] - values[row]) / (times[row + 2] - times[row]))
  }
}

/** What was fitted. */
export const choiceOf = ({ bodies, before, after }: Measured) => ({
  colliding: [...bodies.keys()].filter((body) => bodies[body].ball !== undefined),
  stretches: { before, after }
})

export const fitOf = (measured: Measured): Outcome => fitMotion(measured, choiceOf(measured))
