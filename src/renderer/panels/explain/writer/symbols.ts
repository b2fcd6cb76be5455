import { largestRadius } from '../../../../experiment/experiment'
import { formatCount } from '../../../../experiment/wording'
import type { Mover } from '../../../../physics/explain/mover'
import { magnitude, type Vector } from '../../../../physics/vector'
import { derived, known, tex, type Formula, type Kind, type Quantity } from './formula'
import type { Step } from './lines'

/** Steps, and the velocities that they arrive at for the balls that are listed. */
export interface Working {
  readonly steps: readonly Step[]
  readonly after: readonly Quantity[]
  /** How they turn afterwards, if that is worked out. A roll that is left out has not changed. */
  readonly turned?: readonly { readonly spin: Quantity; readonly roll?: Quantity }[]
}

/** Lists of balls or of contacts stop after this many. */
export const MOST_LISTED = 6

export const firstFew = <Item>(items: readonly Item[]): Item[] => items.slice(0, MOST_LISTED)

export const andMore = (count: number, things: string): string =>
  count > MOST_LISTED ? ` The first ${MOST_LISTED} of ${formatCount(count)} ${things} are shown.` : ''

export const chosen = (symbol: string, value: number | Vector, dimension?: string): Quantity =>
  known(symbol, value, { role: 'chosen', dimension })

export const AREA = { dimension: 'm²' }

const [SPIN, ROLL] = [tex`\omega`, tex`\mathbf{\Omega}`]

export type Symbols = ReturnType<typeof symbolsFor>

/**
 * The symbols and the known quantities of some balls. Names go into formulas only if all are a few plain
 * letters, so that nothing a user typed is ever read as TeX; otherwise the balls are numbered.
 */
export function symbolsFor(
  balls: readonly Mover[],
  names: readonly string[],
  track: boolean,
  speeds: number
) {
  const byName = names.every((name) => /^[A-Za-z0-9]{1,4}$/.test(name))
  const tag = (k: number) => tex`_{\mathrm{${byName ? names[k] : k + 1}}}`
  const bold = (letter: string) => (track ? letter : tex`\mathbf{${letter}}`)
  const vector = (symbol: string, value: Vector, kind: Kind) => known(symbol, track ? value[0] : value, kind)

  const speed = {
    scale: balls.reduce((most, { velocity }) => Math.max(most, magnitude(velocity)), speeds),
    dimension: 'm/s'
  }
  // A planet at rest must not drown the numbers of the pebble that hits it.
  const momentum = {
    scale: balls.reduce((most, ball) => Math.max(most, ball.mass * magnitude(ball.velocity)), 0),
    dimension: 'kg·m/s'
  }
  const answer = { ...speed, unit: 'm/s', role: 'answer' } as const
  // On a track, u is before and v is after, as at school.
  const [before, after] = track ? ['u', 'v'] : [bold('v'), `${bold('v')}'`]
  const listed = firstFew(balls)
  const rimSpeed = ({ radius, turning }: Mover) =>
    turning ? radius * Math.hypot(turning.spin, ...turning.roll) : 0
  const surfaceSpeed = {
    ...speed,
    scale: listed.reduce((most, ball) => Math.max(most, rimSpeed(ball)), speed.scale)
  }
  /** A spin is rounding noise if it moves a ball's rim no faster than that. */
  const spinKind = (k: number) => ({ scale: surfaceSpeed.scale / balls[k].radius, unit: 'rad/s' })
  const turnedTo = (symbol: string) => (k: number, how: Formula) =>
    derived(`${symbol}'${tag(k)}`, how, { ...spinKind(k), role: 'answer' })
  return {
    balls,
    names,
    track,
    /** Says which ball a number in a formula stands for, where that is needed. */
    key: byName
      ? ''
      : `In the formulas, ${firstFew(names)
          .map((name, k) => `${k + 1} is ${name}`)
          .join(', ')}.`,
    tag,
    bold,
    vector,

    m: listed.map(({ mass }, k) => chosen(`m${tag(k)}`, mass, 'kg')),
    r: listed.map(({ radius }, k) => chosen(`r${tag(k)}`, radius, 'm')),
    /** The velocities before. */
    v: listed.map(({ velocity }, k) => vector(before + tag(k), velocity, speed)),
    direction: (symbol: string, value: Vector) => vector(symbol, value, { scale: 1 }),
    after: (k: number) => after + tag(k),
    /** A ball's velocity afterwards, as it is worked out, or as the solver found it. */
    arrives: (k: number, how: Formula) => derived(after + tag(k), how, answer),
    found: (k: number, velocity: Vector) => vector(after + tag(k), velocity, answer),
    /** Before, if balls can turn. */
    turning:
      balls[0].turning &&
      listed.map(({ turning }, k) => ({
        shape: chosen(`k${tag(k)}`, turning!.shape),
        spin: known(SPIN + tag(k), turning!.spin, spinKind(k)),
        roll: known(ROLL + tag(k), turning!.roll, spinKind(k))
      })),
    spins: turnedTo(SPIN),
    rolls: turnedTo(ROLL),

    speed,
    surfaceSpeed,
    spinKind,
    answer,
    momentum,
    impulse: { ...momentum, unit: 'kg·m/s' },
    energy: { scale: momentum.scale * speed.scale, unit: 'J' },
    length: { scale: largestRadius(balls), dimension: 'm' }
  }
}
