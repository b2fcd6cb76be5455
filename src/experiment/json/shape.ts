import * as z from 'zod'
import { longLists } from '../schema/fields'

/** As much of a schema as can be checked without reading a value: its brackets, keys and lengths. */
export interface Shape {
  /** A word is a number, `true`, `false` or `null`. */
  readonly kind: 'object' | 'list' | 'string' | 'word'
  readonly schema: z.ZodType
  /** Of an object. Each key has a bit of its own, so that a set of them is one number. */
  readonly keys?: ReadonlyMap<string, { readonly shape: Shape; readonly bit: number }>
  readonly required?: number
  /** Of a list. */
  readonly item?: Shape
  readonly most?: number
  /** What it can be instead. */
  readonly or?: Shape
}

export function shapeOf(schema: z.ZodType): Shape {
  if ('innerType' in schema.def) return shapeOf(schema.def.innerType as z.ZodType)
  if (schema instanceof z.ZodUnion) {
    const [first, second] = (schema.options as z.ZodType[]).map(shapeOf)
    return { ...first, schema, or: second }
  }
  const list = (item: z.core.SomeType, most: number): Shape => ({
    kind: 'list',
    schema,
    item: shapeOf(item as z.ZodType),
    most
  })
  const long = longLists.get(schema.def)
  if (long) return list(long.item, long.most)
  if (schema instanceof z.ZodTuple) return list(schema.def.items[0], schema.def.items.length)
  if (schema instanceof z.ZodArray) return list(schema.element, z.toJSONSchema(schema).maxItems!)
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.ZodType>(schema.shape)
    const keys = new Map(fields.map(([key, field], i) => [key, { shape: shapeOf(field), bit: 1 << i }]))
    const required = fields.reduce(
      (bits, [, field], i) => (accepts(field, undefined) ? bits : bits | (1 << i)),
      0
    )
    return { kind: 'object', schema, keys, required }
  }
  const isString =
    schema instanceof z.ZodString ||
    schema instanceof z.ZodEnum ||
    (schema instanceof z.ZodLiteral && typeof schema.value === 'string')
  return { kind: isString ? 'string' : 'word', schema }
}

const accepts = (schema: z.ZodType, value: unknown) => schema.safeParse(value).success

/** What completes "It must be …". No schema accepts a symbol. */
export const ruleOf = ({ schema }: Shape): string => schema.safeParse(Symbol()).error!.issues[0].message
