import { ExperimentError, lineAt, quote } from '../fault'
import { CLOSE_LIST, CLOSE_OBJECT, COLON, COMMA, OPEN_LIST, OPEN_OBJECT, QUOTE, Scanner } from './scanner'

export function parseJson(text: string): unknown {
  if (!/\S/.test(text)) throw new ExperimentError('The file is empty.')
  try {
    return JSON.parse(text)
  } catch {
    // Each engine has its own words for a fault, and not all give its place.
    throw new ExperimentError(`The file is damaged: ${describeFault(text)}`)
  }
}

function describeFault(text: string): string {
  const scanner = new Scanner(text)
  const isWhole = scanToFault(scanner)
  const isAtEnd = scanner.peek() < 0
  const { at } = scanner
  const line = lineAt(text, Math.min(at, text.trimEnd().length))
  if (isAtEnd && isWhole) return 'it has characters that JSON does not allow between its values.'
  if (isAtEnd)
    return `it is cut short, and ends on line ${line} before the experiment does. Open another copy, if there is one.`
  const near = quote(text.slice(at, at + 20).split(/[\r\n]/)[0])
  return `it is not valid JSON on line ${line}, at ${near}. Look there, and just before, for a missing or spare comma, bracket or quotation mark.`
}

/** Stops where the text first breaks JSON's grammar, or at its end if it breaks off. Gives whether a whole value came first. */
function scanToFault(scanner: Scanner): boolean {
  const { text } = scanner
  const closers: number[] = []
  function takeWord(): boolean {
    scanner.peek()
    const start = scanner.at
    scanner.skipValue()
    try {
      JSON.parse(text.slice(start, scanner.at))
      return true
    } catch {
      const isCut = scanner.peek() < 0 && !text.slice(start).trimEnd().includes('\n')
      if (!isCut) scanner.at = start
      return false
    }
  }

  for (;;) {
    const isKeyed = closers.at(-1) === CLOSE_OBJECT
    if (isKeyed && !(scanner.peek() === QUOTE && takeWord() && scanner.take(COLON))) return false
    const closer = scanner.take(OPEN_OBJECT) ? CLOSE_OBJECT : scanner.take(OPEN_LIST) ? CLOSE_LIST : undefined
    if (closer && !scanner.take(closer)) {
      closers.push(closer)
      continue
    }
    if (!closer && !takeWord()) return false
    while (closers.length > 0 && scanner.take(closers.at(-1)!)) closers.pop()
    if (closers.length === 0 || !scanner.take(COMMA)) return closers.length === 0
  }
}
