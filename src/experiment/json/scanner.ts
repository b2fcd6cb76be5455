export const QUOTE = 0x22
export const COMMA = 0x2c
export const COLON = 0x3a
export const OPEN_LIST = 0x5b
export const CLOSE_LIST = 0x5d
export const OPEN_OBJECT = 0x7b
export const CLOSE_OBJECT = 0x7d
const SPACE = 0x20
const BACKSLASH = 0x5c

/** Steps through JSON without building its values, so in no memory. It lets some bad syntax pass. */
export class Scanner {
  at = 0
  /** How much white space has been passed between values. */
  spaces = 0

  constructor(readonly text: string) {}

  /** Passes any white space, and gives the code of the next character, or -1 at the end. */
  peek(): number {
    const { text } = this
    let { at } = this
    while (at < text.length && text.charCodeAt(at) <= SPACE) at++
    this.spaces += at - this.at
    this.at = at
    return at < text.length ? text.charCodeAt(at) : -1
  }

  /** Passes this character if it is the next. */
  take(character: number): boolean {
    if (this.peek() !== character) return false
    this.at++
    return true
  }

  skipValue(): void {
    const first = this.peek()
    if (first === QUOTE) this.at = endOfString(this.text, this.at)
    else if (first === OPEN_LIST || first === OPEN_OBJECT) this.at = endOfBrackets(this.text, this.at)
    else this.at = endOfWord(this.text, this.at)
  }
}

function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    const character = text.charCodeAt(at)
    if (character === QUOTE) return at + 1
    if (character === BACKSLASH) at++
  }
  return text.length
}

function endOfBrackets(text: string, start: number): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    const character = text.charCodeAt(at)
    if (character === QUOTE) at = endOfString(text, at) - 1
    else if (character === OPEN_LIST || character === OPEN_OBJECT) depth++
    else if ((character === CLOSE_LIST || character === CLOSE_OBJECT) && --depth === 0) return at + 1
  }
  return text.length
}

/** Of a number, `true`, `false` or `null`. */
function endOfWord(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    const character = text.charCodeAt(at)
    if (character <= SPACE || character === COMMA || character === CLOSE_LIST || character === CLOSE_OBJECT)
      return at
  }
  return text.length
}
