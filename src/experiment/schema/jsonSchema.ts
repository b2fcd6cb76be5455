import * as z from 'zod'
import { collectedSchema, questionSchema, variationSchema } from './assignment'
import { longLists } from './fields'
import { fileSchema, HEADER } from './file'
import * as kept from './kept'
import { measuredBodySchema } from './measured'
import { LIST_SCHEMAS, sectionSchemas, setupSchema } from './setup'

const DEFINITIONS = {
  ...sectionSchemas,
  ...Object.fromEntries(LIST_SCHEMAS.map(({ noun, item }) => [noun, item])),
  setup: setupSchema,
  range: variationSchema,
  question: questionSchema,
  collected: collectedSchema,
  measuredBody: measuredBodySchema,
  run: kept.runSchema,
  collision: kept.collisionSchema,
  collidingBall: kept.keptBallSchema,
  motion: kept.motionSchema,
  series: kept.seriesSchema,
  sweep: kept.sweepSchema,
  result: kept.resultSchema,
  gap: kept.gapSchema
}

const uri = (id: string) => `#/definitions/${id}`

/** What is published for editors and scripts. Draft 7 is the one that they all read. */
export function jsonSchema(): object {
  const named = z.registry<{ id: string }>()
  for (const [id, schema] of Object.entries({ file: fileSchema, ...DEFINITIONS })) named.add(schema, { id })

  function itemOf(schema: z.ZodType): object {
    const id = named.get(schema)?.id
    return id ? { $ref: uri(id) } : bare(z.toJSONSchema(schema, { target: 'draft-7' }))
  }
  const { schemas } = z.toJSONSchema(named, {
    target: 'draft-7',
    io: 'input',
    uri,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const list = longLists.get(zodSchema._zod.def)
      if (list) Object.assign(jsonSchema, { type: 'array', items: itemOf(list.item), maxItems: list.most })
      // To zod it means a frozen value, but to an editor one that must not be changed.
      delete jsonSchema.readOnly
    }
  })
  return {
    $schema: schemas.file.$schema,
    title: `Carom experiment, version ${HEADER.version}`,
    description: 'The state of an experiment at t = 0, and its kept runs. Units are SI, and y points up.',
    ...bare(schemas.file),
    definitions: Object.fromEntries(Object.keys(DEFINITIONS).map((id) => [id, bare(schemas[id])]))
  }
}

const bare = ({ $schema, $id, ...rules }: z.core.JSONSchema.BaseSchema) => rules
