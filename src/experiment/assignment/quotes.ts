// A question's words quote the student's own numbers: "A moves at {balls.A.velocity.x}."
import type { Assignment, Question } from './assignment'

const QUOTE = /\{([a-z]\w+(?:\.[^{}\n]+)?)\}/g

export const quotedIn = (texts: readonly string[]): string[] =>
  texts.flatMap((text) => [...text.matchAll(QUOTE)].map(([, path]) => path))

export const withQuotes = (text: string, write: (path: string) => string): string =>
  text.replace(QUOTE, (_, path: string) => write(path))

export const textsOf = ({ text, choices = [] }: Question): string[] => [text, ...choices]

/** With each of its paths and results replaced, wherever it stands. */
export function withPaths(assignment: Assignment, change: (path: string) => string): Assignment {
  const { text, vary, free, hidden, questions } = assignment
  const inText = (words: string) => withQuotes(words, (path) => `{${change(path)}}`)
  return {
    ...assignment,
    ...(text && { text: inText(text) }),
    vary: vary.map((variation) => ({ ...variation, path: change(variation.path) })),
    free: free.map(change),
    hidden: hidden.map(change),
    questions: questions.map((question) => ({
      ...question,
      text: inText(question.text),
      ...(question.result && { result: change(question.result) }),
      ...(question.choices && { choices: question.choices.map(inText) })
    }))
  }
}
