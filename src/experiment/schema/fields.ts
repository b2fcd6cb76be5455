// The kinds of value that a file holds. Every `error` in this folder completes the sentence "It must be …".
import * as z from 'zod'
import { magnitude } from '../../physics/vector'
import { MAX_LABEL_LENGTH, MAX_MAGNITUDE, MIN_MAGNITUDE } from '../limits'
import { formatCount } from '../wording'

// The window's content security policy forbids generated code.
z.config({ jitless: true })

export const between = (min: number, max: number, error: string) => z.number({ error }).min(min).max(max)

export const positive = (unit: string, min: number, max: number) =>
  between(min, max, `a positive number, in ${unit}, from ${min} to ${max}`)

export const instant = between(0, MAX_MAGNITUDE, `a number, in s, from 0 to ${MAX_MAGNITUDE}`)
export const restitution = between(0, 1, 'a number from 0 to 1')
export const whole = (least: number) => z.int({ error: `a whole number, ${least} or more` }).min(least)
export const flag = z.boolean({ error: 'true or false, without quotes' })

export function vector(unit: string) {
  const error = `two numbers [x, y], in ${unit}, each within ±${MAX_MAGNITUDE}`
  const part = between(-MAX_MAGNITUDE, MAX_MAGNITUDE, error)
  return z.tuple([part, part], { error }).readonly()
}

export const rate = (unit: string) =>
  vector(unit).refine((value) => value.every((part) => part === 0) || magnitude(value) >= MIN_MAGNITUDE, {
    error: `zero, or at least ${MIN_MAGNITUDE} ${unit} in size`
  })

export const text = (most: number) =>
  z.string({ error: `text in quotes, of at most ${most} characters` }).max(most)

export const label = z
  .string({ error: `one line of text in quotes, of 1 to ${MAX_LABEL_LENGTH} characters` })
  .min(1)
  .max(MAX_LABEL_LENGTH)
  // eslint-disable-next-line no-control-regex -- Not every validator of JSON Schema knows \P{Cc}.
  .regex(/^[^\u0000-\u001f\u007f-\u009f]*$/)

export function oneOf<const Word extends string>(choices: readonly Word[]) {
  const quoted = choices.map((choice) => `"${choice}"`)
  return z.enum(choices, { error: `${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}` })
}

export const object = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: ({ code }) =>
      `${code === 'unrecognized_keys' ? 'one of' : 'an object {…}, whose keys can be'} ${Object.keys(shape).join(', ')}`
  })

/**
 * What each long list holds. These are no `z.array`, which copies the list and gathers a complaint about every
 * item: the reader takes their items one by one, and stops at the first fault.
 */
export const longLists = new WeakMap<
  z.core.$ZodTypeDef,
  { readonly item: z.ZodType; readonly most: number }
>()

function longList<Item>(item: z.ZodType, most: number, items: string, isItem?: (item: unknown) => boolean) {
  const fits = (list: unknown) =>
    Array.isArray(list) && list.length <= most && (!isItem || list.every(isItem))
  const schema = z.custom<Item[]>(fits, { error: `a list of at most ${formatCount(most)} ${items}` })
  longLists.set(schema.def, { item, most })
  return schema
}

/** Leaves its items unchecked. */
export const list = (item: z.ZodType, most: number, items: string) => longList<unknown>(item, most, items)

export const numbers = (most: number) => longList<number>(z.number(), most, 'numbers', Number.isFinite)

export const numbersOrNulls = (most: number) =>
  longList<number | null>(
    z.number().nullable(),
    most,
    'numbers or nulls',
    (value) => value === null || Number.isFinite(value)
  )
