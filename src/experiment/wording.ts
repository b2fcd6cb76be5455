/** `12,000`. Counts are written in English whatever the system's language, as the sentences round them are. */
export const formatCount = (count: number): string => count.toLocaleString('en')

/** `1 ball`, `12,000 balls`. */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`

/** `A`, `A and B`, `A, B and C`. */
export const listed = (words: readonly string[]): string => new Intl.ListFormat('en-GB').format(words)

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1)

/** What the Set-up panel calls each boundary, and each response of the stepped solver. */
export const BOUNDARY_NAMES = { walls: 'Walls', open: 'Open', periodic: 'Wrap around' }
export const RESPONSE_NAMES = { impulse: 'Impulse', reflect: 'Plain reflection' }
