// The web page: the whole app in one file, with room for an experiment.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { deflateSync } from 'node:zlib'
import { normalizePath } from 'vite'
import { PAGE_EXPERIMENT } from '../../src/host/webPage'
import { iconSvg } from '../icons/icons'
import { bundle, policy, withHead } from './bundles'
import { joinWorkers, startWorkers, WORKERS } from './workers'

const ENCLOSED = normalizePath(resolve('src/web/page/enclosed.ts'))
const ALL_WORKERS = normalizePath(resolve('src/web/page/allWorkers.js'))

/** Has the app start each worker from the page itself. */
const startEnclosed = startWorkers(
  (name) => `startEnclosedWorker('${name}')`,
  `import { startEnclosedWorker } from '${ENCLOSED}'\n`
)

export async function blankPage(help: string): Promise<string> {
  const files = await bundle(
    {
      plugins: [startEnclosed],
      build: {
        assetsInlineLimit: Infinity,
        cssCodeSplit: false,
        rolldownOptions: { input: 'src/web/page/main.ts' }
      }
    },
    { codeSplitting: false, entryFileNames: 'app.js', assetFileNames: 'app.css' }
  )
  const enclosed = { workers: await bundleWorkers(), help }
  const app = `const ENCLOSED_TEXTS = ${JSON.stringify(enclosed)};\n${files['app.js']}`
  const unpack = readFileSync('src/web/page/unpack.js', 'utf8')
  const body = [
    `<script type="text/plain" id="${PAGE_EXPERIMENT}"></script>`,
    `<script type="text/plain" id="packed-app">${deflateSync(app, { level: 9 }).toString('base64')}</script>`,
    `<script type="module">${unpack}</script>`
  ]
  return withHead(
    readFileSync('src/web/index.html', 'utf8').replace(/<script.*<\/script>/, () => body.join('\n')),
    policy(
      `script-src ${hashOf(unpack)} ${hashOf(app)} 'wasm-unsafe-eval'`,
      'worker-src blob:',
      "style-src 'unsafe-inline'",
      'img-src data: blob:',
      'font-src data:'
    ),
    `<link rel="icon" href="data:image/svg+xml;base64,${iconSvg('carom').toString('base64')}">`,
    `<style>${files['app.css']}</style>`
  )
}

const hashOf = (script: string) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`

async function bundleWorkers(): Promise<string> {
  const allWorkers = joinWorkers({ [ALL_WORKERS]: [...WORKERS.keys()] })
  // It is no module, and all that it would import later is in it already.
  const define = { 'import.meta.url': 'self.location.href', 'import.meta.resolve': 'undefined' }
  const config = { plugins: [allWorkers], define, build: { rolldownOptions: { input: ALL_WORKERS } } }
  return (await bundle(config, { format: 'iife', entryFileNames: 'workers.js' }))['workers.js'].toString()
}
