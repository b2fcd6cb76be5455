import { app, protocol } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { regionalFormats } from './region'

const SCHEME = 'app'

/** Set by `npm run dev`, whose server reloads the page as it is edited. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

const PAGE_URL = DEV_SERVER ?? `${SCHEME}://carom/index.html`
export const HELP_URL = `${SCHEME}://help/`

/** What a window loads. The page needs these from its first moment, before it could ask for them. */
export const pageAddress = (): string => `${PAGE_URL}?${new URLSearchParams(regionalFormats())}`

const NOTHING_ELSE = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'"]

// React Aria positions its overlays with inline styles, and Markdown aligns its columns with them.
const STYLES = "style-src 'self' 'unsafe-inline'"

/** Each host is an origin of its own, with its folder in `out` and what its pages may load. */
const HOSTS = new Map([
  [
    'carom',
    {
      folder: 'renderer',
      policy: [
        "script-src 'self' 'wasm-unsafe-eval'",
        "worker-src 'self'",
        STYLES,
        "img-src 'self' data: blob:",
        "font-src 'self' data:"
      ]
    }
  ],
  ['help', { folder: 'help', policy: [STYLES, "img-src 'self'", "font-src 'self'"] }]
])

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'text/plain; charset=utf-8',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2'
}

/** Compares scheme and host, since Node gives every URL of a custom scheme the origin "null". */
function isWithin(home: string, address: string): boolean {
  const url = URL.parse(address)
  const { protocol, host } = new URL(home)
  return url?.protocol === protocol && url.host === host
}

export const isOwnUrl = (address: string): boolean => isWithin(PAGE_URL, address)

export const isHelpUrl = (address: string): boolean => isWithin(HELP_URL, address)

/** Must be called before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } }
  ])
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // Parsing resolves every "..", and the path is not decoded afterwards, so it stays inside the folder.
    const { host, pathname } = new URL(url)
    const site = HOSTS.get(host)
    const type = MEDIA_TYPES[extname(pathname)]
    const body =
      site &&
      type &&
      (await readFile(join(import.meta.dirname, '..', site.folder, pathname)).catch(() => undefined))
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, {
      headers: {
        'Content-Type': type,
        'Content-Security-Policy': [...NOTHING_ELSE, ...site.policy].join('; '),
        'X-Content-Type-Options': 'nosniff'
      }
    })
  })
}
