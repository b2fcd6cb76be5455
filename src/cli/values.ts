// Readers for the values of options. Commander puts the option and the value in front of each complaint.
import { InvalidArgumentError } from 'commander'
import type { Region } from '../experiment/generators/request'
import { MAX_MAGNITUDE } from '../experiment/limits'
import { parseOverride, type Override } from '../experiment/override'

export const toNumber = (text: string) => (text.trim() === '' ? NaN : Number(text))

export const seconds = (least: number, rule: string) => (text: string) => {
  const value = toNumber(text)
  if (value >= least && value <= MAX_MAGNITUDE) return value
  throw new InvalidArgumentError(`It must be a number of seconds ${rule}, such as 2.5 or 1e-9.`)
}

export function number(text: string): number {
  if (Number.isFinite(toNumber(text))) return toNumber(text)
  throw new InvalidArgumentError('It must be a number, such as 0.5 or 1e-3.')
}

/** As `--set` reads one, so that a time step can be 1/60. */
export function fraction(text: string): number {
  const [, value] = parseOverride(`value=${text}`)
  if (typeof value === 'number' && Number.isFinite(value)) return value
  throw new InvalidArgumentError('It must be a number, such as 0.5, 1e-3 or 1/60.')
}

const MOST_THREADS = 1024

export function threads(text: string): number {
  const value = toNumber(text)
  if (Number.isInteger(value) && value >= 1 && value <= MOST_THREADS) return value
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_THREADS}.`)
}

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text]

export function region(text: string): Region {
  const [left, bottom, right, top, ...rest] = text.split(',').map(toNumber)
  const isBounded = [left, bottom, right, top].every((edge) => Math.abs(edge) <= MAX_MAGNITUDE)
  if (isBounded && left < right && bottom < top && rest.length === 0) return { left, bottom, right, top }
  throw new InvalidArgumentError('It must be left,bottom,right,top in metres, such as 0,0,2,1.5.')
}

export function overrides(text: string, earlier: Override[] = []): Override[] {
  try {
    return [...earlier, parseOverride(text)]
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message)
  }
}
