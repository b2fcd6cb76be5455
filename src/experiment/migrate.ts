import { checkHeader } from './header'
import { HEADER } from './schema/file'

type File = Readonly<Record<string, unknown>> & { readonly version: number }

/**
 * What takes a file of each past version to the next. A large text is held against the newest version's shape
 * before it is parsed, so a key that a step takes away must stay known to `json/survey.ts`.
 */
const STEPS: Record<number, (file: File) => File> = {
  // Version 2 only adds keys, and without them a file means what it meant.
  1: (file) => ({ ...file, version: 2 })
}

/** A file's parsed JSON, in the newest version. Throws an `ExperimentError` if it is in none that is known. */
export function migrated(parsed: unknown): unknown {
  checkHeader(parsed)
  let file = parsed as File
  while (file.version < HEADER.version) file = STEPS[file.version](file)
  return file
}
