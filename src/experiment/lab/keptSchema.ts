import * as z from 'zod'
import { SETUP_KEYS } from '../experiment'
import { MAX_SWEEP_VALUES } from '../limits'
import { flag, instant, label, list, object, restitution, text } from '../schema'

// As in schema.ts, every `error` completes "It must be …", and a list's items are checked one by one.

const number = z.number({ error: 'a number' })
const count = z.int({ error: 'a whole number, 0 or more' }).min(0)
const ordinal = z.int({ error: 'a whole number, 1 or more' }).min(1)
const PAIR = { error: 'two numbers [x, y]' }
const vector = z.tuple([z.number(PAIR), z.number(PAIR)], PAIR)
const motion = object({ kinetic: number, momentum: vector })
const words = text(1000)

const oneOf = <const Word extends string>(...choices: [Word, ...Word[]]) =>
  z.enum(choices, { error: `one of ${choices.map((choice) => `"${choice}"`).join(', ')}` })

const listOf = <Item>(error: string, isItem: (item: unknown) => boolean, most = Infinity) =>
  z.custom<Item[]>((value) => Array.isArray(value) && value.length <= most && value.every(isItem), { error })

const numbers = listOf<number>('a list of numbers', Number.isFinite)

/** Its parts are then read as those of a file are. */
const setup = object(Object.fromEntries(SETUP_KEYS.map((key) => [key, z.unknown().optional()])))

export const runHeadSchema = z.object({
  name: label,
  plotted: flag.default(false),
  collision: ordinal.optional()
})

export const runSchema = object({
  ...runHeadSchema.shape,
  record: object({ duration: instant, collisionCount: count, setup, collisions: list, series: list })
})

export const collisionSchema = object({
  number: ordinal,
  time: instant,
  kind: oneOf('bounce', 'stick', 'burst', 'jam', 'overlap'),
  exact: flag,
  ball: label.optional(),
  other: label.optional(),
  otherIs: oneOf('ball', 'wall', 'peg', 'side').optional(),
  normal: vector.optional(),
  contactCount: count,
  impulse: number,
  restitution,
  dissipated: number,
  released: number,
  fixedImpulse: vector,
  before: motion,
  after: motion,
  ballCount: count,
  balls: list
})

export const keptBallSchema = object({
  name: label,
  mass: number,
  position: vector,
  before: vector,
  after: vector
})

export const seriesSchema = object({
  quantity: label,
  ball: label.optional(),
  unit: words,
  thinned: flag,
  times: numbers,
  values: numbers
})

const column = <Value>(what: string, isValue: (value: unknown) => boolean) =>
  object({
    quantity: words,
    label: words,
    unit: words,
    values: listOf<Value>(`a list of at most ${MAX_SWEEP_VALUES} ${what}`, isValue, MAX_SWEEP_VALUES)
  })

export const resultSchema = column<number | null>(
  'numbers or nulls',
  (value) => value === null || Number.isFinite(value)
)

export const gapSchema = object({ value: number, reason: words })

export const sweepSchema = object({
  until: instant,
  setup,
  varied: column<number>('numbers', Number.isFinite),
  results: list,
  gaps: list
})
