import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Plugin } from 'vite'

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i
const BUNDLES = ['main', 'renderer', 'cli', 'site']

/** Writes the licence of each library in a bundle beside it. Vite's own option leaves out the workers. */
export const keepLicences = (): Plugin => ({
  name: 'keep-licences',
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    const folders = new Set(modules.flatMap((id) => id.match(PACKAGE_FOLDER)?.[0] ?? []))
    for (const folder of folders) {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
      const texts = readdirSync(folder)
        .filter((file) => LICENCE_FILE.test(file))
        .map((file) => readFileSync(join(folder, file), 'utf8').trim())
      if (texts.length === 0) this.error(`${name} comes with no licence file.`)
      this.emitFile({
        type: 'asset',
        fileName: `licences/${name.replace('@', '').replace('/', '-')}-${version}.md`,
        source: `### ${name} ${version} (${license})\n\n${fenced(texts.join('\n\n'))}`
      })
    }
  }
})

const fenced = (text: string) => `~~~~~~text\n${text}\n~~~~~~\n`

/** Carom's licence and those that `keepLicences` wrote, as a page of Markdown. */
export function licencesPage(): string {
  const paths = BUNDLES.map((bundle) => `out/${bundle}/licences`).flatMap((folder) =>
    readdirSync(folder).map((file) => join(folder, file))
  )
  const libraries = new Map(paths.map((path) => [basename(path), readFileSync(path, 'utf8')]))
  return [
    '# Licences',
    '## Carom',
    fenced(readFileSync('LICENSE', 'utf8').trim()),
    '## Electron and Chromium',
    'On the desktop, Carom runs on Electron. Its licence, and those of Chromium and all that Chromium contains, are the ' +
      'files named `LICENSE…` that are installed with it.',
    '## Libraries',
    'These are built into Carom unchanged. The source of each is the npm package of that name and version.',
    ...[...libraries.keys()].sort().map((name) => libraries.get(name))
  ].join('\n\n')
}
