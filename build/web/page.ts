// The web page: the whole app in one file, with room for an experiment.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { deflateSync } from 'node:zlib'
import type { InlineConfig } from 'vite'
import { PAGE_EXPERIMENT } from '../../src/host/webPage'
import { iconSvg } from '../icons/icons'
import { bundle, policy, withHead } from './bundles'

const APP: InlineConfig = {
  resolve: { alias: [{ find: /.*\/startWorker$/, replacement: resolve('src/web/page/startWorker.ts') }] },
  build: {
    assetsInlineLimit: Infinity,
    cssCodeSplit: false,
    rolldownOptions: {
      input: 'src/web/page/main.ts',
      output: { codeSplitting: false, entryFileNames: 'app.js', assetFileNames: 'app.css' }
    }
  }
}

const WORKERS: InlineConfig = {
  // It is no module, and all that it would import later is in it already.
  define: { 'import.meta.url': 'self.location.href', 'import.meta.resolve': 'undefined' },
  build: {
    rolldownOptions: {
      input: 'src/web/page/workers.ts',
      output: { format: 'iife', entryFileNames: 'workers.js' }
    }
  }
}

export async function blankPage(help: string): Promise<string> {
  const files = { ...(await bundle(APP)), ...(await bundle(WORKERS)) }
  const enclosed = { workers: files['workers.js'].toString(), help }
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
