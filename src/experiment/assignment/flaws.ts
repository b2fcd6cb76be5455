import { orFault, quote } from '../fault'
import { ballIn } from '../names'
import { findResult } from '../sweep/results'
import { withVariable } from '../sweep/variables'
import { teachersSetup, type Assigned } from './assignment'
import { canBeHidden, givenAt, shareField } from './givens'
import { quotedIn, textsOf } from './quotes'

/** The message of the `ExperimentError` that this throws, if it throws one. */
export const faultOf = (work: () => unknown): string | undefined => orFault(() => void work())?.message

/** What is wrong for every student alike, and can be told without a run. */
export function flawsIn(experiment: Assigned): string[] {
  const { text = '', vary, free, hidden, questions } = experiment.assignment
  const setup = teachersSetup(experiment)
  const isKnown = (id: string) => givenAt(setup, id) || !faultOf(() => findResult(setup, id))
  const isSecret = (id: string) => hidden.includes(id) || questions.some(({ result }) => result === id)
  const ofWords = (where: string, texts: string[], isEarly: boolean) =>
    quotedIn(texts).map((id) =>
      !isKnown(id)
        ? `${where} quotes {${id}}, which this set-up does not have.`
        : isEarly && isSecret(id) && `${where} quotes {${id}}, which gives an answer away.`
    )
  const followsArea = (path: string) => {
    const { ball, rest } = ballIn(setup, path) ?? {}
    return rest === 'mass' && ball?.mass === undefined && !vary.some((each) => each.path === path)
  }
  return [
    questions.length === 0 && 'There are no questions yet.',
    ...vary.map(({ path, from, to }) =>
      faultOf(() => [from, to].map((end) => withVariable(setup, path, end)))
    ),
    ...[...free, ...hidden].map(
      (path) => !givenAt(setup, path) && `This set-up has no value ${quote(path)}.`
    ),
    ...hidden
      .filter((path) => givenAt(setup, path))
      .flatMap((path) => [
        !canBeHidden(setup, path) && `${quote(path)} cannot be hidden, since the canvas is drawn to scale.`,
        followsArea(path) &&
          `${quote(path)} follows the ball’s area, which gives it away. Type a mass, or vary it.`,
        free.some((other) => shareField(setup, path, other)) &&
          `${quote(path)} cannot be both hidden and free.`
      ]),
    ...ofWords('The introduction', [text], true),
    ...questions.flatMap((question, index) => [
      question.result !== undefined &&
        !isKnown(question.result) &&
        `Question ${index + 1} asks for ${quote(question.result)}, which this set-up does not have.`,
      textsOf(question).some((words) => words.trim() === '') && `Question ${index + 1} lacks some words.`,
      ...ofWords(`Question ${index + 1}`, textsOf(question), !question.afterRun)
    ])
  ].filter((flaw) => typeof flaw === 'string')
}
