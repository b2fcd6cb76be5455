import { extname } from 'node:path'
import { checkCode } from '../../experiment/code/check/checkCode'
import type { Report } from '../../experiment/code/check/report'
import { describeProblem } from '../../experiment/code/problem'
import { loadSandbox } from '../../experiment/code/startRun'
import { decodeText } from '../../experiment/import/decodeText'
import { MAX_CODE_LENGTH } from '../../experiment/limits'
import { formatCount } from '../../experiment/wording'
import { readBytes, readInput } from '../input'
import { Refusal, warn } from '../refusal'

const OTHER_LANGUAGES = /^\.(py|cs|java|c|cc|cpp|go|rs|lua|gd|rb|swift|kt|exe|sh)$/i

/** JavaScript, TypeScript, or the code in an experiment. What it prints goes to standard error. */
export async function checkFile(file: string): Promise<Report> {
  const { code, codeInPixels } = await readCode(file)
  const checked = checkCode(await loadSandbox(), code, codeInPixels)
  for (const line of checked.printed) warn(line)
  if ('problem' in checked) throw new Refusal(`${file}: ${describeProblem(checked.problem)}`)
  return checked.report
}

async function readCode(file: string): Promise<{ code: string; codeInPixels?: boolean }> {
  const refuse = (reason: string) => new Refusal(`${file}: ${reason}`)
  if (extname(file).toLowerCase() === '.carom') {
    const { code, codeInPixels } = (await readInput(file)).stepped
    if (code === undefined) throw refuse('This experiment has no code of its own.')
    return { code, codeInPixels }
  }
  if (OTHER_LANGUAGES.test(extname(file)))
    throw refuse('A file must be JavaScript or TypeScript. For another language, use carom check -- COMMAND.')
  const bytes = await readBytes(file)
  const tooLong = `It is longer than the limit of ${formatCount(MAX_CODE_LENGTH)} characters.`
  if (bytes.length > 4 * MAX_CODE_LENGTH) throw refuse(tooLong)
  const code = decodeText(bytes)?.text
  if (code === undefined) throw refuse('It is not text.')
  if (code.length > MAX_CODE_LENGTH) throw refuse(tooLong)
  return { code }
}
