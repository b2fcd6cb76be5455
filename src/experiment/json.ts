import { ExperimentError, quote } from './fault'

const BRACE_OR_STRING = /[{}]|"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?/g

export function parseJson(text: string): unknown {
  if (!/\S/.test(text)) throw new ExperimentError('syntax', 'The file is empty.')
  try {
    return JSON.parse(text)
  } catch (error) {
    const reason = (error as SyntaxError).message
      .replace(
        /(?: in JSON)? at position (\d+).*/,
        (_, position) => ` on line ${lineAt(text, Number(position))}`
      )
      .replace(/, (.*) is not valid JSON/s, ' near $1')
      .replace(/\s+/g, ' ')
    throw new ExperimentError('syntax', `The file is not valid JSON: ${reason.replace(/\.*$/, '.')}`)
  }
}

/** JSON.parse keeps the last of a repeated key in silence, which would drop a value or a whole list. */
export function checkKeysDiffer(validJson: string): void {
  const open: Set<string>[] = []
  for (const { 0: token, 1: key, 2: colon, index } of validJson.matchAll(BRACE_OR_STRING)) {
    if (token === '{') open.push(new Set())
    else if (token === '}') open.pop()
    else if (colon) {
      const keys = open.at(-1)!
      if (keys.has(key)) {
        const line = lineAt(validJson, index)
        throw new ExperimentError(
          'syntax',
          `The key ${quote(key)} comes a second time on line ${line}. Keep only one.`
        )
      }
      keys.add(key)
    }
  }
}

export function lineAt(text: string, position: number): number {
  let line = 1
  for (let index = 0; index < position; index++) if (text[index] === '\n') line++
  return line
}
