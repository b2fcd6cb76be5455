import type { Pair } from '../../../physics/stepped/collide'
import { OUT_OF_TIME, type Habits, type Problem } from '../problem'
import type { Program, Sandbox } from '../sandbox'
import { casesFor, type Case } from './cases'
import { reportOn, unanswered, type Report } from './report'
import { agree, isFinitePair, velocitiesOf } from './trial'

/** What it printed comes with either: on loading, and for the case that is reported first. */
export type Checked = { readonly printed: readonly string[] } & ({ report: Report } | { problem: Problem })

/** For all the cases together, in a budget's microseconds. */
const MOST_WORK = 2e6

/** Tries JavaScript or TypeScript on every case. */
export function checkCode(sandbox: Sandbox, source: string, inPixels = false): Checked {
  const program = sandbox.load(source)
  if ('problem' in program) return program
  const cases = casesFor(inPixels)
  const answers: Pair[] = []
  const habits: Habits[] = []
  let work = 0
  for (const { pair, e, group } of cases) {
    const answer = program.call(pair, e)
    const printed = [...program.printed, ...answer.printed]
    if ('problem' in answer && (group !== 'coincident' || answer.problem.message === OUT_OF_TIME))
      return { problem: answer.problem, printed }
    if ((work += answer.work) > MOST_WORK) return { problem: { message: OUT_OF_TIME }, printed }
    answers.push('after' in answer ? answer.after : unanswered(pair))
    habits.push('after' in answer ? answer.habits : {})
  }
  const takesRestitution = parameterCount(program.declaration) > 2 || heedsRestitution(program, cases[0])
  const report = reportOn(cases, answers, takesRestitution, habits)
  const { before = cases[0].pair, e = 1 } = report.findings[0] ?? {}
  return { report, printed: [...program.printed, ...program.call(before, e).printed] }
}

/** A function's `length` would leave out the third in `(a, b, e = 1)`. */
function parameterCount(declaration: string): number {
  const text = declaration.replace(/\/\*.*?(\*\/|$)|\/\/[^\n]*/gs, '').replace(/,\s*\)/g, ')')
  let [depth, count] = [0, 1]
  for (const letter of text) {
    if ('([{'.includes(letter)) depth++
    else if (')]}'.includes(letter) && --depth === 0) break
    else if (letter === ',' && depth === 1) count++
  }
  return count
}

/** As a function does that hands all its arguments on to another. */
function heedsRestitution(program: Program, one: Case): boolean {
  const [elastic, dead] = [1, 0].map((e) => program.call(one.pair, e))
  if (!('after' in elastic && 'after' in dead) || !isFinitePair(elastic.after)) return false
  return !agree(velocitiesOf(elastic.after), velocitiesOf(dead.after), one)
}
