const KINDS = new Map<string, 'table' | 'text' | 'trajectory'>([
  ['csv', 'table'],
  ['tsv', 'table'],
  ['txt', 'text'],
  ['xyz', 'trajectory']
])

/** Files that Carom reads but never writes back. */
export const IMPORT_EXTENSIONS = [...KINDS.keys()]

export const importKindOf = (name: string) => KINDS.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '')

export const WHAT_OPENS =
  'Carom opens its own .carom files, tables of balls (.csv, .tsv or .txt), particle lists (.txt) and its trajectories (.xyz).'
