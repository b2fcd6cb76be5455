import { expect, test } from 'vitest'
import { EXAMPLE_GROUPS, EXAMPLES } from '../../src/experiment/examples/catalog'
import { findExamples } from '../../src/renderer/panels/examples/search'

const titles = (search, hideResults = false) =>
  findExamples(search, hideResults).flatMap(({ examples }) => examples.map(({ title }) => title))

test('an empty search gives the whole gallery', () => {
  expect(findExamples(' ', false)).toEqual(EXAMPLE_GROUPS)
})

test('an example stays on show, once, while its title is typed', () => {
  for (const { title } of EXAMPLES)
    for (const typed of [title.slice(0, title.lastIndexOf(' ') + 2), title.toUpperCase().replace('’', "'")])
      expect(
        titles(typed).filter((other) => other === title),
        typed
      ).toHaveLength(1)
})

test('topics, summaries and notes are searched, but not the outcomes while results are hidden', () => {
  expect(titles('game physics')).toEqual(['Two robots', 'Plain reflection', 'Tunnelling'])
  expect(titles('run steadily')[0]).toBe('Hourglass')
  expect(titles('gravel', true)).toContain('Poured heap')
  expect(titles('heap lies level')).toContain('Hourglass')
  expect(titles('heap lies level', true)).toEqual([])
})
