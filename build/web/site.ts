// The site: static files that work from any folder of any server.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { description, productName } from '../../package.json'
import { iconPng, iconSvg } from '../icons/icons'
import type { Files } from '../writeFiles'
import { bundle, policy, withHead } from './bundles'

const ICON_SIZES = [192, 512]

const MANIFEST = {
  name: productName,
  description,
  start_url: './',
  display: 'standalone',
  background_color: '#ffffff',
  icons: ICON_SIZES.map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' }))
}

const HEAD = [
  policy(
    ...['worker', 'connect', 'manifest'].map((kind) => `${kind}-src 'self'`),
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:"
  ),
  '<link rel="icon" href="icon.svg">',
  '<link rel="apple-touch-icon" href="icon-192.png">',
  '<link rel="manifest" href="manifest.json">'
]

/** The app's own files, with the licences of its libraries in `licences`. */
export async function bundleSite(): Promise<Files> {
  const files = await bundle()
  return {
    ...files,
    'index.html': withHead(files['index.html'].toString(), ...HEAD),
    'manifest.json': JSON.stringify(MANIFEST),
    'icon.svg': iconSvg('carom'),
    ...Object.fromEntries(ICON_SIZES.map((size) => [`icon-${size}.png`, iconPng('carom', size)]))
  }
}

/** The service worker that keeps all these files. It changes with any of them, which starts an update. */
export function offlineScript(files: Files): string {
  const hash = createHash('sha256')
  for (const content of Object.values(files)) hash.update(content)
  return [
    `const RELEASE = '${hash.digest('hex')}'`,
    `const FILES = ${JSON.stringify(Object.keys(files))}`,
    readFileSync('src/web/site/offline.js', 'utf8')
  ].join('\n')
}
