import { EXAMPLE_GROUPS, type ExampleGroup } from '../../../experiment/examples/catalog'
import { isFound } from '../../ui/SearchSelect'

/**
 * The examples that have every word of a search. Those that need their notes for it come last. While results are
 * hidden, only the notes' first paragraph is searched, since the rest tells the outcome.
 */
export function findExamples(search: string, hideResults: boolean): ExampleGroup[] {
  // In a text with a comma, `isFound` would take a lone letter for the name of a ball.
  const has = (...texts: string[]) => isFound(texts.join(' ').replaceAll(',', ' '), search)
  const byTopic = EXAMPLE_GROUPS.map(({ heading, examples }) => ({
    heading,
    examples: examples.filter(({ title, summary }) => has(heading, title, summary))
  }))
  const listed = byTopic.flatMap(({ examples }) => examples)
  const byNotes = EXAMPLE_GROUPS.flatMap(({ heading, examples }) =>
    examples
      .filter((example) => !listed.includes(example))
      .filter(({ title, summary, notes }) =>
        has(heading, title, summary, hideResults ? notes.split('\n')[0] : notes)
      )
  )
  return [...byTopic, { heading: 'Found in the notes', examples: byNotes }].filter(
    ({ examples }) => examples.length > 0
  )
}
