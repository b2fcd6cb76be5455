// A hand-in gives only a name and answers. All else is worked out from the teacher's file.
import { groupBy } from '../collections'
import { quote } from '../fault'
import { counted } from '../wording'
import { kindOf, total, type Answer, type Assigned, type Collected, type Question } from './assignment'
import { editionOf, nameKey } from './deal'
import { allowedOf, judge, type Solved, type Verdict } from './judge'
import type { Key } from './key'

export interface Mark {
  readonly attempts: readonly { readonly answer: Answer; readonly verdict?: Verdict }[]
  /** Undefined while an answer in words waits for the teacher. */
  readonly points: number | undefined
  readonly isByHand: boolean
}

export interface Marked {
  readonly collected: Collected
  readonly key: Key
  readonly marks: readonly Mark[]
  readonly points: number
}

interface SetAside {
  readonly collected: Collected
  readonly cause: 'damaged' | 'foreign' | 'out-of-date' | 'duplicate' | 'no-answer'
  readonly reason: string
}

/** Every hand-in is in one of these lists. */
export interface Marks {
  readonly marked: readonly Marked[]
  readonly setAside: readonly SetAside[]
}

const BY_NAME = new Intl.Collator('en', { numeric: true })

/** `keyFor` gives a student's key, or why there is none. Throws an `ExperimentError` if no numbers can be dealt. */
export function markAll(
  experiment: Assigned,
  all: readonly Collected[],
  keyFor: (student: string) => Key | string
): Marks {
  const edition = editionOf(experiment)
  const [marked, setAside] = [[] as Marked[], [] as SetAside[]]
  const fitting: Collected[] = []
  for (const collected of all) {
    const misfit = misfitOf(experiment, edition, collected)
    if (misfit) setAside.push({ collected, ...misfit })
    else fitting.push(collected)
  }
  for (const several of groupBy(fitting, ({ student }) => nameKey(student!)).values()) {
    const [collected, ...others] = several.toSorted(byClaim)
    for (const other of others) {
      const how = haveSameAnswers(other, collected) ? 'the same answers' : 'other answers'
      const reason = `This student also handed in “${collected.file}”, with ${how}, and that one counts.`
      setAside.push({ collected: other, cause: 'duplicate', reason })
    }
    const key = keyFor(collected.student!)
    if (typeof key === 'string')
      setAside.push({ collected, cause: 'no-answer', reason: `This student’s numbers do not work. ${key}` })
    else marked.push(markOne(experiment, collected, key))
  }
  return {
    marked: marked.sort((a, b) => BY_NAME.compare(a.collected.student!, b.collected.student!)),
    setAside: setAside.sort((a, b) => BY_NAME.compare(a.collected.file, b.collected.file))
  }
}

function misfitOf(
  experiment: Assigned,
  current: string,
  collected: Collected
): Omit<SetAside, 'collected'> | undefined {
  const {
    student,
    problem = 'It has no name in it.',
    title = '',
    edition = current,
    answers,
    counts
  } = collected
  const { length } = experiment.assignment.questions
  if (student === undefined) return { cause: 'damaged', reason: problem }
  if (counts || (edition === current && answers.length <= length)) return
  if (edition === current)
    return {
      cause: 'foreign',
      reason: `It has ${counted(answers.length, 'answer')}, for ${counted(length, 'question')}.`
    }
  return title === experiment.title
    ? {
        cause: 'out-of-date',
        reason:
          'It is out of date: the set-up, the ranges or the questions have changed since it was handed out.'
      }
    : { cause: 'foreign', reason: `It answers another assignment${title && `, ${quote(title)}`}.` }
}

/** Attempts cannot be taken back, so the hand-in with the most is the latest. */
function byClaim(a: Collected, b: Collected): number {
  const attemptsIn = ({ answers }: Collected) => answers.flat().length
  return (
    Number(b.counts ?? false) - Number(a.counts ?? false) ||
    attemptsIn(b) - attemptsIn(a) ||
    BY_NAME.compare(b.time ?? '', a.time ?? '') ||
    BY_NAME.compare(a.file, b.file)
  )
}

const haveSameAnswers = (a: Collected, b: Collected) =>
  JSON.stringify(a.answers) === JSON.stringify(b.answers)

function markOne({ assignment }: Assigned, collected: Collected, key: Key): Marked {
  const marks = assignment.questions.map((question, i) =>
    markOf(question, key.questions[i].solved, collected.answers[i], collected.marks?.[i] ?? undefined)
  )
  return { collected, key, marks, points: total(marks.map(({ points }) => points ?? 0)) }
}

export function markOf(
  question: Question,
  solved?: Solved,
  given?: readonly Answer[],
  byHand?: number
): Mark {
  const attempts = allowedOf(question, given).map((answer) => ({
    answer,
    verdict: judge(question, solved, answer)
  }))
  const last = attempts.at(-1)
  const awaitsTeacher = kindOf(question) === 'words' && String(last?.answer ?? '').trim() !== ''
  const earned = last?.verdict?.isRight ? question.points : 0
  return {
    attempts,
    points: byHand === undefined ? (awaitsTeacher ? undefined : earned) : Math.min(byHand, question.points),
    isByHand: byHand !== undefined
  }
}

/** A hand-in that has just come takes over the teacher's marks for those of its answers that have not changed. */
export function withEarlierMarks(fresh: Collected, earlier: readonly Collected[]): Collected {
  const name = fresh.student && nameKey(fresh.student)
  const theirs = earlier.filter(
    ({ student, edition, marks, counts }) =>
      (marks || counts) && edition === fresh.edition && student && nameKey(student) === name
  )
  const marks = Array.from(
    { length: Math.max(0, ...theirs.map(({ marks }) => marks?.length ?? 0)) },
    (_, i) => {
      const same = theirs.filter(({ answers }) => answers[i]?.at(-1) === fresh.answers[i]?.at(-1))
      return same.map((each) => each.marks?.[i]).findLast((mark) => typeof mark === 'number') ?? null
    }
  )
  const counts = theirs.some((each) => each.counts && haveSameAnswers(each, fresh))
  return { ...fresh, ...(marks.some((mark) => mark !== null) && { marks }), ...(counts && { counts }) }
}

/** With these hand-ins too, but for any that are there already, as when a folder is dropped again. */
export function withCollected(earlier: readonly Collected[], fresh: readonly Collected[]): Collected[] {
  const identityOf = ({ file, student, answers, edition, problem }: Collected) =>
    JSON.stringify([file, student, answers, edition, problem])
  const known = new Set(earlier.map(identityOf))
  const added = fresh.filter((each) => !known.has(identityOf(each)))
  return [...earlier, ...added.map((each) => withEarlierMarks(each, earlier))]
}

/** For when the teacher's change left the answers as they were. A student's up-to-date hand-in still comes first. */
export function withOutdatedCounted(experiment: Assigned, all: readonly Collected[]): Collected[] {
  const edition = editionOf(experiment)
  const fitting = all.filter((each) => !misfitOf(experiment, edition, each))
  const served = new Set(fitting.map(({ student }) => nameKey(student!)))
  return all.map((each) =>
    misfitOf(experiment, edition, each)?.cause === 'out-of-date' && !served.has(nameKey(each.student!))
      ? { ...each, counts: true }
      : each
  )
}
