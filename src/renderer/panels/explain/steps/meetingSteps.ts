import { distanceTest, whenTheyMeet } from '../../../../physics/explain/approach'
import type { Both, Mover } from '../../../../physics/explain/mover'
import { subtract } from '../../../../physics/vector'
import {
  derived,
  dot,
  minus,
  negative,
  numbers,
  over,
  per,
  plus,
  root,
  size,
  square,
  tex,
  times,
  ZERO,
  type Quantity
} from '../writer/formula'
import { comparison, inRow, step, type Step } from '../writer/lines'
import { AREA, type Symbols } from '../writer/symbols'
import { reachOf } from './laws'

const SIGNS = { apart: '>', touching: '=', overlapping: '<' } as const

const pairOf = ({ balls: [a, b] }: Symbols): Both<Mover> => [a, b]

/** The test that a game makes in every frame. */
export function distanceSteps(s: Symbols, isStepped: boolean) {
  const { offset, verdict } = distanceTest(pairOf(s))
  const dx = s.vector(tex`\Delta ${s.bold('x')}`, offset, s.length)
  const squared = derived('d^2', square(s.track ? dx : size(dx)), AREA)
  const reach = reachOf(s)
  const steps = [
    step(
      `Δx runs from ${s.names[0]}’s centre to ${s.names[1]}’s. Square its length, and the sum of the radii. No square root is needed.`,
      dx,
      squared,
      reach
    ),
    step(
      // On that knife's edge the solver's own test may go either way, and it logs only what it acts on.
      isStepped && verdict === 'touching' ? 'Their rims just meet, with no overlap.' : `They are ${verdict}.`,
      comparison(squared, SIGNS[verdict], reach)
    )
  ]
  return { steps, dx, squared, reach }
}

type Distance = Record<'dx' | 'squared' | 'reach', Quantity>

/** `clock` words the instant that lies so many seconds ahead. `withEnd` asks when the contact ends, too. */
export function meetingSteps(
  s: Symbols,
  { dx, squared, reach }: Distance,
  clock: (seconds: number) => string,
  withEnd: boolean
): Step[] {
  const { outcome } = whenTheyMeet(pairOf(s))
  const speed = s.speed.scale
  const dv = s.vector(tex`\Delta ${s.bold('v')}`, subtract(s.balls[1].velocity, s.balls[0].velocity), s.speed)
  const a = derived('a', square(size(dv)), { scale: 1e-10 * speed * speed, dimension: 'm²/s²' })
  const b = derived('b', dot(dx, dv), { scale: speed * Math.sqrt(squared.value[0]), dimension: 'm²/s' })
  // The sliver between balls that count as touching is taken for rounding.
  const touch = distanceTest(pairOf(s)).verdict === 'touching'
  const c = derived('c', numbers(minus(squared, reach)), {
    ...AREA,
    scale: (touch ? 100 : 1) * squared.value[0]
  })
  const quadratic = step(
    `${s.names[1]} moves at Δv as ${s.names[0]} sees it. In free flight they touch after a time t that solves a quadratic.`,
    dv,
    tex`|${dx.symbol} + ${dv.symbol}\,t|^2 = (${s.r[0].symbol} + ${s.r[1].symbol})^2`,
    'a t^2 + 2 b t + c = 0',
    inRow(a, b),
    c
  )
  const discriminant = derived('D', minus(square(b), times(a, c)), {
    scale: b.value[0] ** 2,
    dimension: 'm²·m²/s²'
  })
  const seconds = { unit: 's', scale: Math.abs(b.value[0] / a.value[0]) }
  const rootAt = (symbol: string, sign: typeof plus) =>
    derived(symbol, over(sign(negative(b), root(discriminant)), a), seconds)
  if (withEnd) {
    const [from, to] = [rootAt('t_{1}', minus), rootAt('t_{2}', plus)]
    const text = `On these paths they are in contact between its two roots, from ${clock(from.value[0])} to ${clock(to.value[0])}.`
    return [quadratic, step(text, discriminant, from, to)]
  }
  switch (outcome) {
    case 'notApproaching':
      return [quadratic, step('As b is not negative, they are not getting closer.')]
    case 'now':
      return [quadratic, step('As b is negative they are closing, and they are already in contact.')]
    case 'miss': {
      const time = derived('t', per(negative(b), a), seconds)
      const closest = derived(tex`\text{closest}`, size(plus(dx, times(dv, time))), {
        ...s.length,
        unit: 'm'
      })
      const text = `It has no two roots, so they miss. Their centres are closest at ${clock(time.value[0])}.`
      return [quadratic, step(text, discriminant, comparison(discriminant, '\\le', ZERO), time, closest)]
    }
    case 'meet': {
      const time = rootAt('t', minus)
      return [
        quadratic,
        step(`Its first root brings the clock to ${clock(time.value[0])}.`, discriminant, time)
      ]
    }
  }
}
