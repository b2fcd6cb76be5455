import { app } from 'electron'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ZodType } from 'zod'

/** A convenience that is kept in the user-data folder. Nothing fails for want of it. */
export function remembered<Value>(name: string, schema: ZodType<Value>) {
  const path = () => join(app.getPath('userData'), name)
  return {
    read(): Value | undefined {
      try {
        return schema.parse(JSON.parse(readFileSync(path(), 'utf8')))
      } catch {
        return undefined
      }
    },
    write(value: Value): void {
      try {
        writeFileSync(path(), JSON.stringify(value), { mode: 0o600 })
      } catch {
        // A full disk must not keep a window from opening or closing.
      }
    }
  }
}
