// How quickly springs and soft contacts change, which the samples of a run must keep up with.
import type { Scene, Target } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import type { Vector } from '../../physics/vector'

/** Half a period of a mass on a spring: the time of an elastic soft hit. */
const halfPeriod = (inverseMass: number, stiffness: number) => Math.PI / Math.sqrt(inverseMass * stiffness)

/** That of the quickest spring, or Infinity. */
export function shortestPeriod({ links = [], balls }: Scene): number {
  const inverseMass = (end: number | Vector) => (typeof end === 'number' ? 1 / balls.mass[end] : 0)
  return links.reduce(
    (least, { from, to, stiffness }) =>
      Math.min(least, 2 * halfPeriod(inverseMass(from) + inverseMass(to), stiffness)),
    Infinity
  )
}

/** With this many, straight lines between the samples of a hit miss 2 parts in 10,000 of its area. */
const SAMPLES_IN_A_HIT = 64
/** A contact that outlasts so many hits is one of rest. */
const MOST_HITS = 3

/** The time to the next sample, while a soft hit that began at `touched` is under way. Otherwise Infinity. */
export function softSpacing(simulation: Simulation, touched: number): number {
  const { time, scene } = simulation
  const { mass } = scene.balls
  const hitTime = (ball: number, other: Target) =>
    halfPeriod(1 / mass[ball] + (other.kind === 'ball' ? 1 / mass[other.index] : 0), scene.stiffness!)
  // At first touch there is no overlap yet to tell who meets.
  if (time === touched) return halfPeriod(2 / Math.min(...mass), scene.stiffness!) / SAMPLES_IN_A_HIT
  const hits = simulation.softContacts().map(({ ball, other }) => hitTime(ball, other))
  return Math.min(...hits.filter((hit) => time - touched < MOST_HITS * hit)) / SAMPLES_IN_A_HIT
}
