import { writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { jsonSchema } from '../src/experiment/schema/jsonSchema'

const filepath = 'docs/carom.schema.json'
const style = await resolveConfig(filepath)
writeFileSync(filepath, await format(JSON.stringify(jsonSchema()), { ...style, filepath }))
