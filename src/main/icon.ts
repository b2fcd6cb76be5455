import { join } from 'node:path'

/** The build draws it from build/icons/carom.svg. */
export const ICON = join(import.meta.dirname, '../icon.png')
