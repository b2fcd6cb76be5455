// Whether an answer is right, and if not, whether it shows a slip that can be named.
import { kindOf, USUAL_TOLERANCE, type Answer, type Question } from './assignment'
import { MAX_ATTEMPTS } from './limits'

/** The number that a question asks for, in one student's set-up. */
export interface Solved {
  readonly id: string
  readonly label: string
  readonly unit: string
  readonly value: number
  /** The largest that this quantity is in the scene, of any ball and along either axis. */
  readonly size: number
  /** The same quantity of each other ball, and what it would be if no energy were lost. */
  readonly others: readonly number[]
  readonly elastic?: number
}

/** What a teacher's table calls each, and what the student is told. Neither gives the answer. */
export const SLIPS = {
  elastic: {
    name: 'Treated as elastic',
    advice: 'That would be right if the collision were elastic, but this one loses kinetic energy.'
  },
  otherBall: { name: 'The other ball', advice: 'That is the value for another ball.' },
  sign: { name: 'Sign', advice: 'Check the sign. Which way is positive?' },
  unit: { name: 'Unit', advice: 'Check the unit. You can type one after the number.' }
}

type Slip = keyof typeof SLIPS

export interface Verdict {
  readonly isRight: boolean
  readonly slip?: Slip
}

/** What a number is multiplied by when it is in a neighbouring unit: cm, g, km/h, radians, a fraction. */
const UNIT_SLIPS: Partial<Record<string, readonly number[]>> = {
  'm/s': [100, 1000, 0.01, 0.001, 3.6, 1 / 3.6],
  '°': [Math.PI / 180],
  'rad/s': [180 / Math.PI, 1 / (2 * Math.PI), 30 / Math.PI],
  '%': [0.01],
  '': [100]
}
const PREFIX_SLIPS = [100, 1000, 0.01, 0.001]

/** How far from `value` an answer may be. Where 0 is within the tolerance of the scene's size, that size counts. */
export function marginOf({ tolerance = USUAL_TOLERANCE }: Question, { value, size }: Solved): number {
  const ofScene = tolerance * size
  // An answer just at the edge is right, whichever way the last bit falls.
  return (Math.abs(value) < ofScene ? ofScene : tolerance * Math.abs(value)) + 1e-12 * size
}

/** Undefined for an answer in words, which only the teacher can judge. */
export function judge(question: Question, solved: Solved | undefined, answer: Answer): Verdict | undefined {
  if (kindOf(question) === 'words') return
  if (!solved || typeof answer !== 'number') return { isRight: answer === question.correct }
  const { value, unit, others, elastic } = solved
  function matches(given: number, expected: number): boolean {
    const gap = Math.abs(given - expected)
    // 350° is −10°.
    const least = unit === '°' ? Math.min(gap % 360, 360 - (gap % 360)) : gap
    return least <= marginOf(question, { ...solved!, value: expected })
  }
  if (matches(answer, value)) return { isRight: true }
  const isNearZero = matches(0, value)
  const shown: Record<Slip, boolean> = {
    elastic: elastic !== undefined && matches(answer, elastic),
    otherBall: others.some((other) => matches(answer, other)),
    sign: matches(-answer, value),
    unit: !isNearZero && (UNIT_SLIPS[unit] ?? PREFIX_SLIPS).some((factor) => matches(answer / factor, value))
  }
  return { isRight: false, slip: (Object.keys(shown) as Slip[]).find((slip) => shown[slip]) }
}

/** Those within the question's limit. The last of them counts. */
export const allowedOf = (question: Question, attempts: readonly Answer[] = []): readonly Answer[] =>
  kindOf(question) === 'words' ? attempts : attempts.slice(0, question.attempts)

/** Whether a number or a choice has been got right, or has no attempt left. */
export function isSettled(question: Question, solved: Solved | undefined, attempts: readonly Answer[] = []) {
  if (kindOf(question) === 'words' || attempts.length === 0) return false
  return (
    attempts.length >= (question.attempts ?? MAX_ATTEMPTS) ||
    judge(question, solved, attempts.at(-1)!)!.isRight
  )
}
