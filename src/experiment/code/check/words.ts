// A finding's case in words and numbers, for the window and the command line alike.
import type { CodeBall, Pair } from '../../../physics/stepped/collide'
import { energyOf, momentumOf } from './laws'
import type { Finding, Report } from './report'

/** As code would print it, without the noise of rounding. */
const short = (value: number) => String(Math.abs(value) < 1e-9 ? 0 : Number(value.toPrecision(5)))
const vector = (parts: readonly number[]) => `(${parts.map(short).join(', ')})`

export function describeCase({ before: [a, b], e }: Finding): string {
  const ball = ({ x, y, radius, mass }: CodeBall) =>
    `at ${vector([x, y])}, with radius ${short(radius)} and mass ${short(mass)}`
  return `a is ${ball(a)}; b is ${ball(b)}; e = ${short(e)}.`
}

const QUANTITIES: Record<string, (pair: Pair) => string> = {
  'a.vx, a.vy': ([a]) => vector([a.vx, a.vy]),
  'b.vx, b.vy': ([, b]) => vector([b.vx, b.vy]),
  Momentum: (pair) => vector(momentumOf(pair)),
  Energy: (pair) => short(energyOf(pair))
}

export const CASE_HEADINGS = ['', 'Before', 'Right', 'Your code']

/** Under those headings. */
export function caseRows({ before, right, actual }: Finding): string[][] {
  const rows = Object.entries(QUANTITIES).map(([name, of]) => [name, ...[before, right, actual].map(of)])
  const moves = (['a', 'b'] as const).flatMap((name, k) => {
    const [from, to] = [before[k], actual[k]].map(({ x, y }) => vector([x, y]))
    return from === to ? [] : [[`${name}.x, ${name}.y`, from, 'no closer', to]]
  })
  return [...rows, ...moves]
}

export const describePass = ({ pairs, takesRestitution }: Report): string =>
  `It is right for all ${pairs} pairs${takesRestitution ? '' : ', at a restitution of 1, since it takes no e'}.`
