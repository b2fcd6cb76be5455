// The schema of a set-up, made from the descriptions in the folder `setup`.
import * as z from 'zod'
import { magnitude } from '../../physics/vector'
import { limitsOf, MAX_BALLS, MAX_CODE_LENGTH } from '../limits'
import { mapValues, type AnyFields, type Field } from '../setup/field'
import { KINDS, LIST_KEYS, type ListKey } from '../setup/kinds'
import { SECTIONS } from '../setup/settings'
import { flag, label, list, number, object, oneOf, whole, text } from './fields'

const ballName = z.string({ error: 'a list of ball names in quotes' })

const BALL_OR = 'a ball’s name in quotes, or'

function vector(field: Field, otherwise = ''): z.ZodType {
  const { floor, ceiling, least } = limitsOf(field)
  const error = `${otherwise}two numbers [x, y], in ${field.unit}, each within ±${ceiling}`
  const part = z.number({ error }).min(floor).max(ceiling)
  const pair = z.tuple([part, part], { error })
  if (least === 0) return pair
  return pair.refine((value) => value.every((part) => part === 0) || magnitude(value) >= least, {
    error: `zero, or at least ${least} ${field.unit} in size`
  })
}

const SCHEMAS: Record<Field['type'], (field: Field) => z.ZodType> = {
  number,
  whole: ({ min = 0 }) => whole(min),
  vector,
  point: vector,
  flag: () => flag,
  choice: ({ choices }) => oneOf(Object.keys(choices!)),
  text: () => label,
  code: () => text(MAX_CODE_LENGTH),
  colour: () => z.string({ error: 'a colour as "#rrggbb", such as "#0072b2"' }).regex(/^#[0-9a-fA-F]{6}$/),
  balls: () => z.tuple([ballName, ballName], { error: 'two ball names, such as ["A", "B"]' }),
  parts: ({ parts }) => object(shapeOf(parts!)),
  end: (field) =>
    z.union([vector(field, `${BALL_OR} `), z.string()], { error: `${BALL_OR} a point [x, y], in m` })
}

const shapeOf = (fields: AnyFields): Record<string, z.ZodType> =>
  mapValues(fields, (field) => {
    const schema = SCHEMAS[field.type](field)
    const filled =
      'default' in field ? schema.default(field.default) : field.optional ? schema.optional() : schema
    return filled.describe(field.about)
  })

const id = label
  .optional()
  .describe('Ties it to the balls of other runs, whatever they were named. By default its name.')

export const sectionSchemas = mapValues(SECTIONS, ({ fields }, key) =>
  object(shapeOf(fields)).meta(key === 'stop' ? { minProperties: 1, maxProperties: 1 } : {})
)

export const objectSchemas = mapValues(KINDS, ({ fields }, key) =>
  object({ ...shapeOf(fields), ...(key === 'balls' && { id }) })
)

export const itemSchemas: Record<ListKey, z.ZodType> = {
  ...objectSchemas,
  joined: z
    .array(ballName, { error: 'a list of two or more ball names, such as ["A", "B"]' })
    .min(2)
    .max(MAX_BALLS)
}

const GROUPS = {
  noun: 'group',
  most: MAX_BALLS / 2,
  about: 'Groups that start stuck together, each a list of ball names.'
}

export const LIST_SCHEMAS = LIST_KEYS.map((key) => ({
  key,
  item: itemSchemas[key],
  ...(key === 'joined' ? GROUPS : KINDS[key])
}))

export const setupSchema = object({
  ...mapValues(SECTIONS, ({ optional, about }, key) => {
    const schema = sectionSchemas[key]
    const isRequired = !schema.safeParse({}).success
    return (optional ? schema.optional() : isRequired ? schema : schema.prefault({})).describe(about)
  }),
  ...Object.fromEntries(
    LIST_SCHEMAS.map(({ key, item, most, noun, about }) => [
      key,
      list(item, most, `${noun}s`).default([]).describe(about)
    ])
  )
})
