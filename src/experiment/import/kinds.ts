import { MAX_LABEL_LENGTH } from '../limits'

const KINDS = new Map<string, 'table' | 'text' | 'trajectory' | 'tracker'>([
  ['csv', 'table'],
  ['tsv', 'table'],
  ['txt', 'text'],
  ['xyz', 'trajectory'],
  ['trk', 'tracker']
])

/** Files that Carom reads but never writes back. */
export const IMPORT_EXTENSIONS = [...KINDS.keys()]

export const importKindOf = (name: string) => KINDS.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '')

export const titleFrom = (name: string): string => name.replace(/\.\w+$/, '').slice(0, MAX_LABEL_LENGTH)

export const WHAT_OPENS =
  'Carom opens its own .carom files, tables of balls or of measured motion (.csv, .tsv or .txt), Tracker’s files (.trk), particle lists (.txt) and its trajectories (.xyz).'
