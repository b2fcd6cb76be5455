/** `12,000`. Counts are written in English whatever the system's language, as the sentences round them are. */
export const formatCount = (count: number): string => count.toLocaleString('en')

/** `1 ball`, `12,000 balls`. */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`

/** `A`, `A and B`, `A, B and C`. */
export const listed = (words: readonly string[]): string => new Intl.ListFormat('en-GB').format(words)

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1)
