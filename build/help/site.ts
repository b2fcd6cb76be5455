import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { posix } from 'node:path'
import { iconSvg } from '../icons/icons'
import type { Files } from '../writeFiles'
import { escapeHtml, htmlName, readPage, type Page } from './page'

const HOME = 'user-guide.md'
const ABOUT_CAROM = [
  'install.md',
  'security.md',
  'performance.md',
  'architecture.md',
  'contributing.md',
  'licences.md'
]

const read = (module: string) => readFileSync(createRequire(import.meta.url).resolve(module))
const inter = (script: string) => read(`@fontsource-variable/inter/files/inter-${script}-wght-normal.woff2`)

const isPage = (path: string) => path.endsWith('.md')

export const readPages = (docs: Files): Page[] =>
  Object.keys(docs)
    .filter(isPage)
    .map((path) => readPage(path, docs[path].toString()))

export const helpStyles = (): string => read('./help.css').toString()

/** All the files of Help: each page of the docs as HTML, the docs' other files as they are, and the look. */
export function helpSite(docs: Files): Files {
  const pages = readPages(docs)
  return {
    ...Object.fromEntries(Object.entries(docs).filter(([path]) => !isPage(path))),
    ...Object.fromEntries(pages.map((page) => [htmlName(page.path), wholePage(page, pages)])),
    'help.css': helpStyles(),
    'icon.svg': iconSvg('carom'),
    'inter-latin.woff2': inter('latin'),
    'inter-greek.woff2': inter('greek')
  }
}

/** The guide's pages come in the order in which its first page links to them. */
function contents(pages: Page[]): Record<string, Page[]> {
  const at = (paths: readonly string[]) => paths.flatMap((path) => pages.filter((page) => page.path === path))
  const [home] = at([HOME])
  const linkedFirst = new Set([...at(home.targets), ...pages])
  const guide = [home, ...[...linkedFirst].filter(({ path }) => path.startsWith('guide/'))]
  const about = at(ABOUT_CAROM)
  const reference = pages.filter((page) => !guide.includes(page) && !about.includes(page))
  return { Guide: guide, Reference: reference, 'About Carom': about }
}

/** The contents as lists, in which `entry` writes each page's line. */
export const contentsHtml = (pages: Page[], entry: (page: Page) => string): string =>
  Object.entries(contents(pages))
    .map(
      ([name, part]) =>
        `<p aria-hidden="true">${name}</p><ul aria-label="${name}">${part.map(entry).join('')}</ul>`
    )
    .join('\n')

export const OPENING = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">`

function wholePage(page: Page, pages: Page[]): string {
  const to = (path: string) => posix.relative(posix.dirname(page.path), htmlName(path))
  const sections = page.headings
    .filter(({ level }) => level === 2)
    .map(({ anchor, text }) => `<li><a href="#${anchor}">${escapeHtml(text)}</a></li>`)
  const entry = ({ path, title }: Page) =>
    path === page.path
      ? `<li><a href="${to(path)}" aria-current="page">${escapeHtml(title)}</a><ul>${sections.join('')}</ul></li>`
      : `<li><a href="${to(path)}">${escapeHtml(title)}</a></li>`
  return `${OPENING}
<link rel="icon" href="${to('icon.svg')}">
<title>${escapeHtml(page.title)} – Carom Help</title>
<link rel="stylesheet" href="${to('help.css')}">
<nav aria-label="Contents">
<a class="skip" href="#page-text">Skip to the text</a>
<a class="home" href="${to(HOME)}"><img src="${to('icon.svg')}" alt="">Carom Help</a>
${contentsHtml(pages, entry)}
</nav>
<main id="page-text">
${page.html}</main>
</html>
`
}
