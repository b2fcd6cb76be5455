import { posix } from 'node:path'
import type { Files } from '../writeFiles'
import { escapeHtml, type Page } from './page'
import { contentsHtml, helpStyles, OPENING, readPages } from './site'

const idOf = (path: string, anchor?: string) =>
  path.replace(/\.(md|html)$/, '') + (anchor ? `.${anchor}` : '')

/** Only the page that the address points into is shown. */
const ONE_AT_A_TIME = 'main:not(:target, :has(:target)) { display: none }'

/** Help for a web page to carry: all its words in one file, without the pictures. */
export function helpInOnePage(docs: Files): string {
  const pages = readPages(docs)
  const entry = ({ path, title }: Page) => `<li><a href="#${idOf(path)}">${escapeHtml(title)}</a></li>`
  return `${OPENING}
<title>Carom Help</title>
<style>${helpStyles().replace(/@font-face \{[^}]*\}/g, '')}${ONE_AT_A_TIME}</style>
<nav aria-label="Contents">${contentsHtml(pages, entry)}</nav>
${pages.map(section).join('\n')}
</html>
`
}

function section({ path, html }: Page): string {
  function leadWithin(_: string, address: string, anchor?: string): string {
    const target = address ? posix.join(posix.dirname(path), address) : path
    return /\.(md|html)$/.test(target) ? `<a href="#${idOf(target, anchor)}">` : '<a>'
  }
  const text = html
    .replace(/<img [^>]*>/g, '')
    .replace(/(?<=<h\d id=")[^"]*/g, (anchor) => idOf(path, anchor))
    .replace(/<a href="([^"#]*)(?:#([^"]*))?">/g, leadWithin)
  return `<main id="${idOf(path)}">${text}</main>`
}
