// The kinds of value that a file holds. Every `error` in this folder completes the sentence "It must be …".
import * as z from 'zod'
import { limitsOf, MAX_LABEL_LENGTH, type Bounds } from '../limits'
import { formatCount } from '../wording'

// The window's content security policy forbids generated code.
z.config({ jitless: true })

/** The type of what a schema gives, so that its keys are listed only there. Nothing in it is changed in place. */
export type FromSchema<Schema> = Unchanging<z.output<Schema>>
type Unchanging<Value> = Value extends object
  ? { readonly [Key in keyof Value]: Unchanging<Value[Key]> }
  : Value

export function number(bounds: Bounds) {
  const { floor, ceiling } = limitsOf(bounds)
  const kind = `a ${bounds.positive ? 'positive ' : ''}number${bounds.unit ? `, in ${bounds.unit},` : ''}`
  return z
    .number({ error: `${kind} from ${floor} to ${ceiling}` })
    .min(floor)
    .max(ceiling)
}

/** Two numbers of any size. `parts` names them, as `[x, y]` does. */
export function pair(parts: string) {
  const rule = { error: `two numbers ${parts}` }
  return z.tuple([z.number(rule), z.number(rule)], rule)
}

export const whole = (least: number) => z.int({ error: `a whole number, ${least} or more` }).min(least)
export const flag = z.boolean({ error: 'true or false, without quotes' })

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

/** A short list, whose items are checked with it. */
export const upTo = <Item extends z.ZodType>(most: number, item: Item, items: string) =>
  z.array(item, { error: `a list of at most ${formatCount(most)} ${items}` }).max(most)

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
