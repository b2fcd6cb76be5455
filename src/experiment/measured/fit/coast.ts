// One body's motion on one side of the collision.
import { exponential, logarithm, square } from '../../../physics/elementary'
import { magnitude, type Vector } from '../../../physics/vector'
import { sum } from '../../collections'
import type { Stretch } from '../motion'
import { binsOf, type Bins } from './bins'
import type { Readings } from './noise'
import { polynomial, stopping, type Path, type State } from './paths'

/** Three fix a parabola, and the rest check it. */
export const FEWEST_POINTS = 5

export interface Coast {
  /** The time at which the states hold. */
  readonly origin: number
  readonly states: readonly State[]
  /** The likeliest. */
  readonly path: Path
}

const ORDERS = { position: 0, velocity: 1, acceleration: 2 }

/** Off a track it has a y too. `error` is that along any one axis. */
export function at({ origin, states }: Coast, part: keyof typeof ORDERS, time = origin) {
  const t = time - origin
  const weights = [0, 0, 1, t, (t * t) / 2].slice(2 - ORDERS[part], 5 - ORDERS[part])
  const weighed = (values: readonly number[]) => sum(values.map((value, i) => value * weights[i]))
  const [x, y = 0] = states.map(({ mean }) => weighed(mean))
  const variance = Math.max(...states.map(({ covariance }) => weighed(covariance.map(weighed))))
  return { value: [x, y] as Vector, size: magnitude([x, y]), error: Math.sqrt(variance) }
}

/** A plain parabola, which is quick. */
export function steadyCoast(body: Readings, stretch: Stretch): Coast {
  const origin = (stretch[0] + stretch[1]) / 2
  const path = polynomial(binsOf(body, stretch, origin), 2)
  return mixed(body, origin, [{ path, odds: 0 }])
}

/** A cubic must take this much off χ², and 2 more for a second axis, to count as much as the parabola. */
const PRICE_OF_CUBIC = 12

/**
 * The motion at the time of the collision. Where the points cannot tell a steady drag from a changing one, or say
 * whether a slow body has stopped, each case counts by its odds, and their disagreement adds to the errors.
 * `drag` is the likely size of its deceleration. Without that, it is not taken to stop.
 */
export function fitCoast(body: Readings, stretch: Stretch, time: number, drag?: number): Coast {
  const bins = binsOf(body, stretch, time)
  const [parabola, cubic] = [polynomial(bins, 2), polynomial(bins, 3)]
  const unit = 2 * Math.max(varianceOf(cubic), 1)
  const cases = [
    { path: parabola, odds: -parabola.misfit / unit },
    { path: cubic, odds: -cubic.misfit / unit - PRICE_OF_CUBIC / 2 - (bins.axes.length - 1) }
  ]
  const moving = mixed(body, time, cases)
  const [first, last] = [time, stretch[1]].map((when) => at(moving, 'velocity', when))
  const onward = (first.value[0] * last.value[0] + first.value[1] * last.value[1]) / first.size
  if (!drag || onward > 4 * last.error) return moving

  const stops = stopsOf(bins, stretch[1] - time, drag, parabola)
  const sharper = 2 * Math.max(Math.min(...[cubic, ...stops.map(({ path }) => path)].map(varianceOf)), 1)
  const all = [...cases.map(({ path, odds }) => ({ path, odds: odds + path.misfit / unit })), ...stops]
  return mixed(
    body,
    time,
    all.map(({ path, odds }) => ({ path, odds: odds - path.misfit / sharper }))
  )
}

interface Case {
  readonly path: Path
  /** Their logarithm. */
  readonly odds: number
}

const STOPS_TRIED = 16

/**
 * Stops at many times, closing in on those that fit. Each has its odds against the parabola, before χ² counts: all
 * velocities are taken to be equally likely, and a stop within dt stands for a range of them, drag × dt wide.
 */
function stopsOf(bins: Bins, latest: number, drag: number, parabola: Path): Case[] {
  let [from, to] = [0, latest]
  for (let pass = 1; ; pass++) {
    const width = (to - from) / STOPS_TRIED
    const paths = Array.from({ length: STOPS_TRIED }, (_, i) =>
      stopping(bins, from + (i + 0.5) * width, drag)
    )
    const least = Math.min(...paths.map(({ misfit }) => misfit))
    const near = paths.filter(({ misfit }) => misfit <= least + 25 * Math.max(least / paths[0].freedom, 1))
    if (near.length < STOPS_TRIED / 3 && pass < 5) {
      ;[from, to] = [Math.max(near[0].stopsAt! - width, 0), Math.min(near.at(-1)!.stopsAt! + width, latest)]
      continue
    }
    // Occam's factor: the room that a fit leaves its parameters, as a share of the room that they had.
    const [, [, vv, va], [, , aa]] = parabola.states[0].covariance
    const roomOfParabola = Math.sqrt(2 * Math.PI * (vv * aa - va * va)) / drag
    return paths.map((path) => {
      const room = Math.sqrt(path.states[0].covariance[2][2]) / drag / roomOfParabola
      const share = drag * width * room
      const odds = bins.axes.length === 1 ? 2 * share : 2 * Math.PI * drag * path.stopsAt! * share * room
      return { path, odds: logarithm(odds) }
    })
  }
}

/** The body's noise counts as this many points' worth, beside the scatter in a stretch. */
const TRUST_IN_NOISE = 8

/** In units of the body's noise. Where the points scatter far more than that, only they are believed. */
function varianceOf({ misfit, freedom }: Path): number {
  const pooled = (misfit + TRUST_IN_NOISE) / (freedom + TRUST_IN_NOISE)
  return misfit > 3 * freedom ? misfit / freedom : pooled
}

/** Residuals that wander, each like the last, are worth fewer points: by (1 − ρ) / (1 + ρ). */
function wandering({ residuals, misfit, freedom }: Path): number {
  const alike = sum(residuals.flatMap((axis) => axis.slice(1).map((value, bin) => value * axis[bin])))
  const count = residuals.length * residuals[0].length
  // A fit takes out some of the wandering: each parameter lowers ρ by about 1 / count.
  const correlation = Math.min(alike / misfit + (count - freedom) / count, 0.9)
  return correlation > 2.3 / Math.sqrt(count) && misfit > freedom / 4
    ? (1 + correlation) / (1 - correlation)
    : 1
}

function mixed({ wanders }: Readings, origin: number, cases: readonly Case[]): Coast {
  const best = cases.reduce((a, b) => (b.odds > a.odds ? b : a))
  const weights = cases.map(({ odds }) => exponential(odds - best.odds))
  const average = (of: (path: Path) => number) =>
    sum(cases.map(({ path }, i) => weights[i] * of(path))) / sum(weights)
  const { path } = best
  const variance = Math.max(varianceOf(path) * wandering(path), wanders ? 1 : 0)
  const states = path.states.map((_, axis) => {
    const mean = [0, 1, 2].map((i) => average(({ states }) => states[axis].mean[i]))
    const off = ({ states }: Path, i: number) => states[axis].mean[i] - mean[i]
    const covariance = mean.map((_, i) =>
      mean.map((_, j) =>
        average((each) => variance * each.states[axis].covariance[i][j] + off(each, i) * off(each, j))
      )
    )
    return { mean, covariance }
  })
  return { origin, states, path }
}

/** The likely size of the bodies' drag, from how they coasted before. */
export const likelyDrag = (coasts: readonly Coast[]): number =>
  Math.max(
    ...coasts.map((coast) => {
      const { size, error } = at(coast, 'acceleration')
      return Math.sqrt(square(size) + square(error))
    })
  )
