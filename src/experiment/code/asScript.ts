import { transform } from 'sucrase'
import type { Problem } from './problem'

/** The longest code that is allowed takes under a million. */
const MOST_READS = 1e7

const TOO_NESTED = 'The code is too deeply nested to be read.'

/** Sucrase goes back over what may be an arrow function, so each one within another's parameters doubles its time. */
class RationedText extends String {
  private reads = 0

  override charCodeAt(at: number): number {
    if (++this.reads > MOST_READS) throw new RangeError(TOO_NESTED)
    return super.charCodeAt(at)
  }
}

/** Without its types and its `export`s, and with every line where it was. Tutorials often leave out `let`. */
export function asScript(source: string): string | Problem {
  try {
    const text = new RationedText(source) as unknown as string
    const { code } = transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true })
    return code.replace('"use strict";', '')
  } catch (error) {
    if (error instanceof RangeError) return { message: TOO_NESTED }
    const { message, loc } = error as Error & { loc?: { line: number } }
    return { message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}.`, line: loc?.line }
  }
}
