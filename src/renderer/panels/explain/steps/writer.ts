import { largestRadius } from '../../../../experiment/experiment'
import { formatCount } from '../../../../experiment/wording'
import type { Mover } from '../../../../physics/explain/mover'
import { magnitude, type Vector } from '../../../../physics/vector'
import { formatShort, formatResult } from '../../../ui/numbers/formatNumber'

/** A sentence, and the lines of TeX that go with it. */
export interface Step {
  readonly text: string
  readonly formulas: readonly string[]
}

/** Steps, and the velocities that they arrive at. */
export interface Working {
  readonly steps: readonly Step[]
  readonly after: readonly Vector[]
}

export const step = (text: string, ...formulas: (string | false)[]): Step => ({
  text,
  formulas: formulas.filter((formula) => formula !== false)
})

export const tex = String.raw

/** Lists of balls or of contacts stop after this many. */
export const MOST_LISTED = 6

export const andMore = (count: number, things: string): string =>
  count > MOST_LISTED ? ` The first ${MOST_LISTED} of ${formatCount(count)} ${things} are shown.` : ''

const toTex = (number: string) =>
  number
    .replace(/×10(.+)/, (_, raised: string) => tex`{\times}10^{${raised.normalize('NFKC')}}`)
    .replaceAll('−', '-')

/** A result, with rounding noise beside `scale` taken as zero. The braces keep it on one line. */
export const result = (value: number, scale?: number): string => `{${toTex(formatResult(value, scale))}}`

/** A number that the user chose, such as a mass. */
export const given = (value: number): string => `{${toTex(formatShort(value, 4))}}`

/** In brackets if negative, so that it can follow a sign. */
export const term = (number: string): string => (number.startsWith('{-') ? `(${number})` : number)

export const unit = (name: string): string =>
  tex`\,\mathrm{${name.replace('·', tex`{\cdot}`).replace('²', '^2')}}`

export type Writer = ReturnType<typeof writerFor>

/**
 * Writes the symbols and numbers of some balls. Names go into formulas only if all are a few plain letters,
 * so that nothing a user typed is ever read as TeX; otherwise the balls are numbered.
 */
export function writerFor(balls: readonly Mover[], names: readonly string[], track: boolean, speeds: number) {
  const byName = names.every((name) => /^[A-Za-z0-9]{1,4}$/.test(name))
  const tag = (k: number) => tex`_{\mathrm{${byName ? names[k] : k + 1}}}`
  const size = largestRadius(balls)
  const speedScale = balls.reduce((most, { velocity }) => Math.max(most, magnitude(velocity)), speeds)
  // A planet at rest must not drown the numbers of the pebble that hits it.
  const momentumScale = balls.reduce((most, ball) => Math.max(most, ball.mass * magnitude(ball.velocity)), 0)
  const pair = ([x, y]: Vector, scale: number) => tex`(${result(x, scale)},\,${result(y, scale)})`
  const vector = (value: Vector, scale: number) => (track ? result(value[0], scale) : pair(value, scale))
  const bold = (letter: string) => (track ? letter : tex`\mathbf{${letter}}`)
  return {
    balls,
    names,
    track,
    speedScale,
    /** Says which ball a number in a formula stands for, where that is needed. */
    key: byName
      ? ''
      : `In the formulas, ${names
          .slice(0, MOST_LISTED)
          .map((name, k) => `${k + 1} is ${name}`)
          .join(', ')}.`,
    tag,
    bold,
    m: (k: number) => `m${tag(k)}`,
    /** On a track, u is before and v is after, as at school. */
    before: (k: number) => (track ? 'u' : bold('v')) + tag(k),
    after: (k: number) => (track ? 'v' : `${bold('v')}'`) + tag(k),
    mass: (k: number) => given(balls[k].mass),
    speed: (value: number) => result(value, speedScale),
    velocity: (value: Vector) => vector(value, speedScale),
    direction: (value: Vector) => vector(value, 1),
    length: (value: number) => result(value, size),
    offset: (value: Vector) => vector(value, size),
    momentum: (value: number) => result(value, momentumScale),
    momenta: (value: Vector) => vector(value, momentumScale),
    energy: (value: number) => result(value, momentumScale * speedScale) + unit('J')
  }
}

/** A line for each ball's velocity afterwards, as far as the list goes. */
export const answers = (
  w: Writer,
  after: readonly Vector[],
  how: (k: number) => string = () => ''
): string[] =>
  after
    .slice(0, MOST_LISTED)
    .map((velocity, k) =>
      [w.after(k), how(k), w.velocity(velocity) + unit('m/s')].filter(Boolean).join(' = ')
    )
