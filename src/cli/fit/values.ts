import { InvalidArgumentError } from 'commander'
import { MAX_MASS, MIN_MASS } from '../../experiment/limits'
import type { Stretch } from '../../experiment/measured/motion'
import { toNumber } from '../values'

export function ordinal(text: string): number {
  const value = toNumber(text)
  if (Number.isInteger(value) && value >= 1) return value
  throw new InvalidArgumentError('It must be a whole number, counted from 1.')
}

export const ordinals = (text: string, earlier: number[] = []): number[] => [...earlier, ordinal(text)]

export function masses(text: string): number[] {
  const values = text.split(',').map(toNumber)
  if (values.every((mass) => mass >= MIN_MASS && mass <= MAX_MASS)) return values
  throw new InvalidArgumentError('It must be a mass in kg for each body, such as 0.25,0.5.')
}

export function stretch(text: string): Stretch {
  const [from, to, ...rest] = text.split(',').map(toNumber)
  if (from < to && Number.isFinite(to - from) && rest.length === 0) return [from, to]
  throw new InvalidArgumentError('It must be from,to in seconds, such as 0.4,1.2.')
}
