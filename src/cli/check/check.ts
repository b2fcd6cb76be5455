import type { Finding, Report } from '../../experiment/code/check/report'
import { CASE_HEADINGS, caseRows, describeCase, describePass } from '../../experiment/code/check/words'
import { aligned } from '../printer'
import { Refusal } from '../refusal'
import { checkFile } from './checkFile'
import { checkProgram } from './checkProgram'

const WRONG = 1

export async function check(words: string[], { json }: { json?: boolean }): Promise<void> {
  const isProgram = process.argv.includes('--')
  if (!isProgram && words.length > 1)
    throw new Refusal('Give one file, or put -- before a command: carom check -- python3 adapter.py')
  const report = isProgram ? checkProgram(words) : await checkFile(words[0])
  console.log(json ? asJson(report) : asText(report))
  if (!report.passed) process.exitCode = WRONG
}

const asJson = ({ passed, findings, checks }: Report) =>
  JSON.stringify({ passed, causes: findings.map(({ cause }) => cause), findings, checks }, null, 2)

function asText(report: Report): string {
  if (report.passed) return `Passed. ${describePass(report)}`
  const failed = report.checks.filter(({ passed }) => !passed).map(({ name }) => `  ${name}`)
  return [...report.findings.map(findingText), ['Failed:', ...failed].join('\n')].join('\n\n')
}

function findingText(finding: Finding): string {
  const table = aligned([CASE_HEADINGS, ...caseRows(finding)]).map((line) => `  ${line}`)
  return [
    `${finding.title} (${finding.cause}).`,
    finding.explanation,
    `Remedy: ${finding.remedy}`,
    '',
    `  ${describeCase(finding)}`,
    ...table
  ].join('\n')
}
