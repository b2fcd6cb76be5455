import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, sep } from 'node:path'
import type { Files } from '../writeFiles'

const DOCS = join(import.meta.dirname, '../../docs')

export const readDocs = (): Files =>
  Object.fromEntries(
    readdirSync(DOCS, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(DOCS, path)).isFile())
      .sort()
      .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(DOCS, path))])
  )
