import { ExperimentError, lineAt } from '../fault'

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
