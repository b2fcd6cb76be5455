import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readDocs } from '../../build/help/docs'
import { readPage } from '../../build/help/page'
import { helpSite } from '../../build/help/site'

const pageAt = (path) => readPage(path, readFileSync(path, 'utf8'))

function isBroken(target) {
  const [path, anchor] = target.split('#')
  if (!existsSync(path)) return true
  return anchor !== undefined && !pageAt(path).headings.some((heading) => heading.anchor === anchor)
}

const docs = readDocs()
const pages = Object.keys(docs).filter((path) => path.endsWith('.md'))

describe('links, anchors and images', () => {
  test.each(['README.md', 'CHANGELOG.md', ...pages.map((path) => `docs/${path}`)])(
    'none is broken in %s',
    (path) => {
      expect(pageAt(path).targets.filter(isBroken)).toEqual([])
    }
  )

  test('a broken one is found', () => {
    const source = '[a](../user-guide.md#user-guide) [b](../user-guide.md#gone) [c](gone.md) ![d](gone.png)'
    expect(readPage('docs/guide/new.md', source).targets.filter(isBroken)).toEqual([
      'docs/user-guide.md#gone',
      'docs/guide/gone.md',
      'docs/guide/gone.png'
    ])
  })
})

describe('Help', () => {
  test('lists every page in its contents', () => {
    const [contents] = helpSite(docs)['user-guide.html'].match(/<nav.*<\/nav>/s)
    for (const path of pages) expect(contents).toContain(`href="${path.replace('.md', '.html')}"`)
  })

  test("gives headings GitHub's anchors", () => {
    const { headings } = readPage('a.md', '# The `carom run` command\n## Start, stop!\n## Start, stop!')
    expect(headings.map(({ anchor }) => anchor)).toEqual([
      'the-carom-run-command',
      'start-stop',
      'start-stop-1'
    ])
  })

  test('links only to its own pages, and leaves markup as text', () => {
    const { html } = readPage('a.md', '[a](b.md#c) [d](https://example.org/e.md) [f](../LICENSE) <b>')
    expect(html).toBe(
      '<p><a href="b.html#c">a</a> <a title="https://example.org/e.md">d</a> <a title="../LICENSE">f</a> &lt;b&gt;</p>\n'
    )
  })
})
