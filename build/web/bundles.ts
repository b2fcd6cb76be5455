import react from '@vitejs/plugin-react'
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite'
import { KEEP_CONSTANTS } from '../keepConstants'
import type { Files } from '../writeFiles'

/** The syntax is kept to what these read. */
const BROWSERS = ['chrome111', 'firefox115', 'safari16.4']

/** All of them read WOFF2, and KaTeX names each font in two older formats as well. */
const onlyWoff2: Plugin = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: {
    filter: { id: /katex.*\.css$/ },
    handler: (css) => css.replace(/,url\([^)]*\.(woff|ttf)\) format\([^)]*\)/g, '')
  }
}

/** Bundles code for browsers, and gives the files without writing them. */
export async function bundle(
  { plugins = [], ...config }: InlineConfig,
  output: Rolldown.OutputOptions = {}
): Promise<Files> {
  const { input } = config.build?.rolldownOptions ?? {}
  const built = (await build({
    ...config,
    configFile: false,
    logLevel: 'warn',
    root: 'src/web',
    base: './',
    plugins: [react(), onlyWoff2, ...plugins],
    build: {
      ...config.build,
      write: false,
      target: BROWSERS,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      reportCompressedSize: false,
      rolldownOptions: { input, output: { ...KEEP_CONSTANTS.output, ...output } }
    }
  })) as Rolldown.RolldownOutput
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
