const KINDS = new Map<string, 'table' | 'text'>([
  ['csv', 'table'],
  ['tsv', 'table'],
  ['txt', 'text']
])

/** Files that Carom reads but never writes back. */
export const IMPORT_EXTENSIONS = [...KINDS.keys()]

export const importKindOf = (name: string) => KINDS.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '')
