import GithubSlugger from 'github-slugger'
import MarkdownIt from 'markdown-it'
import { posix } from 'node:path'

export interface Heading {
  readonly level: number
  readonly text: string
  readonly anchor: string
}

export interface Page {
  /** That of its Markdown. */
  readonly path: string
  readonly title: string
  readonly headings: readonly Heading[]
  /** Where each link and image leads, from the same folder as `path`, with any `#anchor`. */
  readonly targets: readonly string[]
  readonly html: string
}

const markdown = new MarkdownIt()
// What may scroll sideways must take the focus, for the keyboard's sake.
markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>'
markdown.renderer.rules.table_close = () => '</table></div>'

export const { escapeHtml } = markdown.utils

export const htmlName = (address: string): string => address.replace(/\.md(?=#|$)/, '.html')

/** Renders one page, with the anchors that GitHub would give it, so that a link works in both places. */
export function readPage(path: string, source: string): Page {
  const tokens = markdown.parse(source, {})
  const slugger = new GithubSlugger()
  const headings: Heading[] = []
  const targets: string[] = []

  for (const [index, token] of tokens.entries()) {
    const inner = tokens[index + 1]
    if (token.type === 'heading_open') {
      const text = inner.children!.map(({ content }) => content).join('')
      const anchor = slugger.slug(text)
      token.attrSet('id', anchor)
      headings.push({ level: Number(token.tag[1]), text, anchor })
    }
    // An empty corner of a table heads nothing.
    if (token.type === 'th_open' && inner.content === '') token.tag = tokens[index + 2].tag = 'td'
  }

  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const address = (token.attrGet('href') ?? token.attrGet('src'))?.toString()
    if (address === undefined) continue
    const isWeb = URL.canParse(address)
    const target = address.startsWith('#') ? path + address : posix.join(posix.dirname(path), address)
    if (!isWeb) targets.push(decodeURI(target))
    if (token.type !== 'link_open') continue
    // Help cannot leave its own pages, so any other link is plain text, with its address as a tooltip.
    token.attrs = [isWeb || target.startsWith('../') ? ['title', address] : ['href', htmlName(address)]]
  }

  const html = markdown.renderer.render(tokens, markdown.options, {})
  return { path, title: headings[0]?.text ?? path, headings, targets, html }
}
