import { spawnSync } from 'node:child_process'
import { casesFor } from '../../experiment/code/check/cases'
import { pairAfter, questionLines, readAnswer } from '../../experiment/code/check/lines'
import { reportOn, unanswered, type Report } from '../../experiment/code/check/report'
import { Refusal, warn } from '../refusal'

/** It leaves time for a runtime to start. */
const MOST_SECONDS = 10
const MOST_BYTES = 16 * 1024 * 1024
const MOST_SHOWN = 2000

const FAILURES: Record<string, string> = {
  ENOENT: 'There is no such program.',
  EACCES: 'It is not a program that you may run.',
  ETIMEDOUT: `It ran out of time, after ${MOST_SECONDS} s. It must answer each line, and end when its input does.`,
  ENOBUFS: 'It printed far more than an answer to each line.'
}

/** All the cases go in at once, so a program need not flush its output. */
export function checkProgram([program, ...args]: readonly string[]): Report {
  const cases = casesFor(false)
  const { stdout, stderr, error, status, signal } = spawnSync(program, args, {
    input: questionLines(cases),
    encoding: 'utf8',
    timeout: 1000 * MOST_SECONDS,
    killSignal: 'SIGKILL',
    maxBuffer: MOST_BYTES
  })
  const { code = '' } = (error ?? {}) as NodeJS.ErrnoException
  // One that stops reading has ended early, which its answers show.
  if (error && code !== 'EPIPE') throw new Refusal(`${program}: ${FAILURES[code] ?? error.message}`)

  const lines = stdout.split('\n')
  const answers = lines.map(readAnswer).filter((answer) => answer !== undefined)
  const hasDied = status !== 0 && cases[answers.length]?.group === 'coincident'
  if (answers.length !== cases.length && !hasDied) {
    const ending = status === 0 ? '' : `, and ended with ${signal ?? `status ${status}`}`
    const stray = lines.find((line) => line.trim() && !readAnswer(line))
    const words = [
      `${program}: It gave ${answers.length} answers to ${cases.length} lines${ending}.`,
      'An answer is one line, such as {"a": {"vx": 0, "vy": 0}, "b": {"vx": 10, "vy": 0}}.',
      stray && `It printed: ${stray.slice(0, MOST_SHOWN)}`,
      stderr.trim().slice(-MOST_SHOWN)
    ]
    throw new Refusal(words.filter(Boolean).join('\n'))
  }
  if (hasDied) warn(stderr.trim().slice(-MOST_SHOWN))
  const after = cases.map((one, at) => (answers[at] ? pairAfter(one, answers[at]) : unanswered(one.pair)))
  return reportOn(cases, after, !answers.every(({ e }) => e === 1))
}
