import { build, mergeConfig, type InlineConfig, type Rolldown } from 'vite'
import { KEEP_CONSTANTS } from '../keepConstants'
import { RENDERER } from '../renderer'
import type { Files } from '../writeFiles'

/** The syntax is kept to what these read. */
const BROWSERS = ['chrome111', 'firefox115', 'safari16.4']

const WEB: InlineConfig = {
  ...RENDERER,
  configFile: false,
  logLevel: 'warn',
  root: 'src/web',
  base: './',
  build: { ...RENDERER.build, write: false, target: BROWSERS, rolldownOptions: KEEP_CONSTANTS }
}

/** Bundles code for browsers, and gives the files without writing them. */
export async function bundle(config: InlineConfig = {}): Promise<Files> {
  const built = (await build(mergeConfig(WEB, config))) as Rolldown.RolldownOutput
  return Object.fromEntries(
    built.output.map((file) => [file.fileName, Buffer.from(file.type === 'chunk' ? file.code : file.source)])
  )
}

/** The content security policy: a page may load what is listed, and nothing else from anywhere. */
export function policy(...allowed: string[]): string {
  const rules = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", ...allowed]
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join('; ')}">`
}

export const withHead = (html: string, ...tags: string[]): string =>
  html.replace(/<!--.*?-->/, () => tags.join('\n'))
