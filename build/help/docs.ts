import { join } from 'node:path'
import { readFiles, type Files } from '../writeFiles'

export const readDocs = (): Files => readFiles(join(import.meta.dirname, '../../docs'))
