import { app, protocol } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'

const SCHEME = 'app'
const FOLDER = join(import.meta.dirname, '../renderer')

/** Set by `npm run dev`, whose server reloads the page as it is edited. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const PAGE_URL = devServer ?? `${SCHEME}://carom/index.html`

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  // React Aria positions its overlays with inline styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'"
].join('; ')

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2'
}

/** Compares scheme and host, since Node gives every URL of a custom scheme the origin "null". */
export function isOwnUrl(address: string): boolean {
  if (!URL.canParse(address)) return false
  const url = new URL(address)
  const page = new URL(PAGE_URL)
  const isDevSocket = devServer !== undefined && url.protocol === 'ws:'
  return url.host === page.host && (url.protocol === page.protocol || isDevSocket)
}

/** Must be called before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } }
  ])
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // Parsing resolves every "..", and the path is not decoded afterwards, so it stays inside the folder.
    const file = join(FOLDER, new URL(url).pathname)
    const type = MEDIA_TYPES[extname(file)]
    const body = isOwnUrl(url) && type && (await readFile(file).catch(() => undefined))
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, {
      headers: {
        'Content-Type': type,
        'Content-Security-Policy': POLICY,
        'X-Content-Type-Options': 'nosniff'
      }
    })
  })
}
