// A student's attempts go into the document outside its undo, and into the host's settings as well. So they come
// back even if the copy is closed unsaved, or the link is opened afresh.
import { kindOf, type Answer, type Assigned, type HandIn } from '../../../experiment/assignment/assignment'
import { withHandIn } from '../../../experiment/assignment/copies'
import { digest, nameKey } from '../../../experiment/assignment/deal'
import { faultOf } from '../../../experiment/assignment/flaws'
import { isSettled } from '../../../experiment/assignment/judge'
import type { Key } from '../../../experiment/assignment/key'
import { MAX_LABEL_LENGTH } from '../../../experiment/limits'
import type { Settings } from '../../../host/host'
import type { OpenDocument } from '../../state/document'

export class Answering {
  /** A teacher's preview has no `settings`, and leaves no trace. */
  constructor(
    private readonly document: OpenDocument,
    private readonly settings?: Settings
  ) {}

  private get copy(): Assigned {
    return this.document.experiment as Assigned
  }

  /** Deals this name its numbers, or gives the reason why not. Without a name, it goes back to asking for one. */
  begin(typed: string | undefined): string | undefined {
    const student = typed?.replace(/[\s\p{Cc}]+/gu, ' ').trim()
    if (student === '') return 'Type your name, as your teacher has it.'
    if (student && student.length > MAX_LABEL_LENGTH) return `Type at most ${MAX_LABEL_LENGTH} characters.`
    const { questions } = this.copy.assignment
    const fresh = { ...(student && { student }), answers: questions.map(() => []) }
    return faultOf(() => this.document.record(withHandIn(this.copy, this.withKept(fresh))))
  }

  /** Takes up what this student has done on this computer since the copy was saved. */
  recall(): void {
    const handIn = this.withKept(this.copy.handIn!)
    if (handIn !== this.copy.handIn) this.take(handIn)
  }

  /** The run opens by itself once nothing that comes before it is left to answer. */
  answer(index: number, answer: Answer, key: Key): void {
    this.recall()
    const { assignment, handIn } = this.copy
    const question = assignment.questions[index]
    const isOver = handIn!.opened && !question.afterRun
    if (isOver || isSettled(question, key.questions[index].solved, handIn!.answers[index])) return
    const answers = assignment.questions.map((_, i) => {
      const earlier = handIn!.answers[i] ?? []
      if (i !== index) return earlier
      return kindOf(question) !== 'words' ? [...earlier, answer] : answer === '' ? [] : [answer]
    })
    const isDone = assignment.questions.every(
      (each, i) => each.afterRun || isSettled(each, key.questions[i].solved, answers[i])
    )
    this.keep({ ...handIn, answers, ...(isDone && { opened: true }) })
  }

  openRun(): void {
    this.recall()
    this.keep({ ...this.copy.handIn!, opened: true })
  }

  private keep(handIn: HandIn): void {
    this.take(handIn)
    const { answers, opened } = handIn
    this.settings?.setItem(this.placeOf(handIn), JSON.stringify({ answers, opened }))
  }

  /** The run opens on the student's own numbers, with the hidden ones in the place of their stand-ins. */
  private take(handIn: HandIn): void {
    const { copy } = this
    this.document.record(
      handIn.opened === copy.handIn!.opened ? { ...copy, handIn } : withHandIn(copy, handIn)
    )
  }

  private withKept(handIn: HandIn): HandIn {
    const text = handIn.student && this.settings?.getItem(this.placeOf(handIn))
    if (!text) return handIn
    const kept: HandIn = JSON.parse(text)
    const isAhead = (i: number) => kept.answers[i]?.length > (handIn.answers[i]?.length ?? 0)
    const { questions } = this.copy.assignment
    if (!questions.some((_, i) => isAhead(i)) && (handIn.opened || !kept.opened)) return handIn
    const answers = questions.map((_, i) => (isAhead(i) ? kept : handIn).answers[i] ?? [])
    return { ...handIn, answers, ...(kept.opened && { opened: true }) }
  }

  private placeOf({ student }: HandIn): string {
    const { title, assignment } = this.copy
    const which = assignment.edition ?? assignment.questions.map(({ text }) => text)
    return `attempts.${digest(JSON.stringify([title, which, nameKey(student!)]))}`
  }
}
