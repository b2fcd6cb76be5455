import type { Pair } from '../../../physics/stepped/collide'
import type { Habits } from '../problem'
import { GROUPS, type Case } from './cases'
import { CAUSES, type Advice, type Cause } from './causes'
import { diagnose } from './diagnose'
import { LAWS } from './laws'
import { judgeOf, rightAnswer } from './rightAnswer'
import type { Trial } from './trial'

/** A cause, with the simplest case that shows it. */
export interface Finding extends Advice {
  readonly cause: Cause
  readonly e: number
  readonly before: Pair
  readonly right: Pair
  readonly actual: Pair
}

export interface Report {
  readonly passed: boolean
  readonly findings: readonly Finding[]
  /** Each kind of pair, and then each law. */
  readonly checks: readonly { readonly name: string; readonly passed: boolean }[]
  readonly pairs: number
  readonly takesRestitution: boolean
}

/** Judges what some code made of each case. Code that takes no restitution is held to 1. */
export function reportOn(
  cases: readonly Case[],
  answers: readonly Pair[],
  takesRestitution: boolean,
  habits: readonly Habits[] = []
): Report {
  const trials = cases.map((one, at): Trial => ({
    ...one,
    ...habits[at],
    e: takesRestitution ? one.e : 1,
    after: answers[at]
  }))
  const isRight = judgeOf(trials)
  const wrong = trials.filter((trial) => !isRight(trial))
  const apart = trials.filter(({ group }) => group !== 'coincident')
  const checks = [
    ...Object.entries(GROUPS)
      .filter(([key]) => takesRestitution || key !== 'inelastic')
      .map(([key, name]) => ({ name, passed: !wrong.some(({ group }) => group === key) })),
    ...Object.entries(LAWS).map(([name, holds]) => ({
      name,
      passed: apart.every((one) => holds(one, trials))
    }))
  ]
  const findings = diagnose(trials, wrong).map(({ cause, trial, advice = CAUSES[cause] }): Finding => {
    const [a, b] = rightAnswer(trial).map(([vx, vy], k) => ({ ...trial.pair[k], vx, vy }))
    return { cause, ...advice, e: trial.e, before: trial.pair, right: [a, b], actual: trial.after }
  })
  return { passed: wrong.length === 0, findings, checks, pairs: cases.length, takesRestitution }
}

/** Stands for the answer of code that fails outright on coincident centres, as Python does on dividing by 0. */
export const unanswered = ([a, b]: Pair): Pair => [
  { ...a, vx: NaN, vy: NaN },
  { ...b, vx: NaN, vy: NaN }
]
