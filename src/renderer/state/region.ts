/** The desktop puts the system's regional formats in the page's address. Without them, the language serves. */
const formatOf = (what: 'numbers' | 'paper'): string =>
  new URLSearchParams(globalThis.location?.search).get(what) ?? Intl.DateTimeFormat().resolvedOptions().locale

export const usesDecimalComma = (): boolean => (0.5).toLocaleString(formatOf('numbers')).includes(',')

export const usesLetterPaper = (): boolean => /-(US|CA|MX)$/.test(formatOf('paper'))
