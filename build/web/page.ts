// The web page: the whole app in one file, with room for an experiment.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { deflateSync } from 'node:zlib'
import { normalizePath, type Plugin } from 'vite'
import { PAGE_EXPERIMENT } from '../../src/host/webPage'
import { iconSvg } from '../icons/icons'
import { bundle, policy, withHead } from './bundles'

const NEW_WORKER = /new Worker\(\s*new URL\('([^']+)', import\.meta\.url\),\s*\{\s*type: 'module'\s*\}\s*\)/g
const ENCLOSED = normalizePath(resolve('src/web/page/enclosed.ts'))
const ALL_WORKERS = normalizePath(resolve('src/web/page/allWorkers.js'))

export async function blankPage(help: string): Promise<string> {
  const workers = new Set<string>()
  const files = await bundle(
    {
      plugins: [startEnclosed(workers)],
      build: {
        assetsInlineLimit: Infinity,
        cssCodeSplit: false,
        rolldownOptions: { input: 'src/web/page/main.ts' }
      }
    },
    { codeSplitting: false, entryFileNames: 'app.js', assetFileNames: 'app.css' }
  )
  const enclosed = { workers: await bundleWorkers([...workers]), help }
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

const nameOf = (worker: string) => JSON.stringify(basename(worker))

/** Has the app start each worker from the page itself, and notes its script. */
const startEnclosed = (workers: Set<string>): Plugin => ({
  name: 'start-enclosed-workers',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/renderer\//, code: 'new Worker(' },
    handler(code, id) {
      const changed = code.replace(NEW_WORKER, (_, path) => {
        workers.add(normalizePath(resolve(dirname(id), path)))
        return `startEnclosedWorker(${nameOf(path)})`
      })
      if (changed.includes('new Worker(')) this.error('Start a worker as the others are started.')
      return `import { startEnclosedWorker } from '${ENCLOSED}'\n${changed}`
    }
  }
})

/** One script for all, since they share most of their code. A worker serves only what its name calls for. */
async function bundleWorkers(workers: string[]): Promise<string> {
  const allWorkers: Plugin = {
    name: 'all-workers',
    enforce: 'pre',
    resolveId: (id) => (id === ALL_WORKERS ? id : null),
    load: (id) => (id === ALL_WORKERS ? workers.map((path) => `import '${path}'`).join('\n') : null),
    transform(code, id) {
      if (!workers.includes(id)) return
      if (!/^serve\b/m.test(code)) this.error('A worker’s script must end with serve(api).')
      return code.replace(/^serve\b/m, `if (self.name === ${nameOf(id)}) serve`)
    }
  }
  // It is no module, and all that it would import later is in it already.
  const define = { 'import.meta.url': 'self.location.href', 'import.meta.resolve': 'undefined' }
  const config = { plugins: [allWorkers], define, build: { rolldownOptions: { input: ALL_WORKERS } } }
  return (await bundle(config, { format: 'iife', entryFileNames: 'workers.js' }))['workers.js'].toString()
}
