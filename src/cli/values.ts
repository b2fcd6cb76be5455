// Readers for the values of options. Commander puts the option and the value in front of each complaint.
import { InvalidArgumentError } from 'commander'
import type { Region } from '../experiment/generators/request'
import { MAX_MAGNITUDE, MAX_MASS, MIN_MASS } from '../experiment/limits'
import type { Stretch } from '../experiment/measured/motion'
import { parseOverride, type Override } from '../experiment/override'

const toNumber = (text: string) => (text.trim() === '' ? NaN : Number(text))
const toNumbers = (text: string) => text.split(',').map(toNumber)

function refuse(rule: string): never {
  throw new InvalidArgumentError(`It must be ${rule}.`)
}

/** Reads one number, which must be as the rule says. */
const numberThat = (isRight: (value: number) => boolean, rule: string) => (text: string) =>
  isRight(toNumber(text)) ? toNumber(text) : refuse(rule)

const MOST_THREADS = 1024
const isCount = (value: number) => Number.isInteger(value) && value >= 1

export const number = numberThat(Number.isFinite, 'a number, such as 0.5 or 1e-3')
export const ordinal = numberThat(isCount, 'a whole number, counted from 1')
export const threads = numberThat(
  (n) => isCount(n) && n <= MOST_THREADS,
  `a whole number from 1 to ${MOST_THREADS}`
)
export const seconds = (least: number, rule: string) =>
  numberThat((t) => t >= least && t <= MAX_MAGNITUDE, `a number of seconds ${rule}, such as 2.5 or 1e-9`)

/** As `--set` reads one, so that a time step can be 1/60. */
export function fraction(text: string): number {
  const [, value] = parseOverride(`value=${text}`)
  return Number.isFinite(value) ? (value as number) : refuse('a number, such as 0.5, 1e-3 or 1/60')
}

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text]
export const ordinals = (text: string, earlier: number[] = []): number[] => [...earlier, ordinal(text)]

export function masses(text: string): number[] {
  if (toNumbers(text).every((mass) => mass >= MIN_MASS && mass <= MAX_MASS)) return toNumbers(text)
  refuse('a mass in kg for each body, such as 0.25,0.5')
}

export function stretch(text: string): Stretch {
  const [from, to, ...rest] = toNumbers(text)
  if (from < to && Number.isFinite(to - from) && rest.length === 0) return [from, to]
  refuse('from,to in seconds, such as 0.4,1.2')
}

export function region(text: string): Region {
  const [left, bottom, right, top, ...rest] = toNumbers(text)
  const isBounded = [left, bottom, right, top].every((edge) => Math.abs(edge) <= MAX_MAGNITUDE)
  if (isBounded && left < right && bottom < top && rest.length === 0) return { left, bottom, right, top }
  refuse('left,bottom,right,top in metres, such as 0,0,2,1.5')
}

export function overrides(text: string, earlier: Override[] = []): Override[] {
  try {
    return [...earlier, parseOverride(text)]
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message)
  }
}
