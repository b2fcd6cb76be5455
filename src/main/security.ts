import { app, session, type WebContents, type WebPreferences } from 'electron'
import { DEV_SERVER, isHelpUrl, isOwnUrl } from './page'

/** For every window. */
export const CONFINED = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
  devTools: !app.isPackaged
} satisfies WebPreferences

const LOCAL_SCHEMES = /^(data|blob|devtools):/

/** For pictures, which Electron's own clipboard takes differently from one release to the next. */
const COPY = 'clipboard-sanitized-write'

/**
 * Makes every name and address fail to resolve. That stops what neither a page's policy nor the filter on
 * requests sees, such as WebRTC over TCP and `<link rel="preconnect">`. Must be called before the app is ready.
 */
export function cutOffNetwork(): void {
  const exception = DEV_SERVER ? `, EXCLUDE ${new URL(DEV_SERVER).hostname}` : ''
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exception}`)
}

/** Keeps every page to the app's own files: no network, no other page, and no permission but to copy. */
export function confinePages(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) => answer(permission === COPY))
  defaultSession.setPermissionCheckHandler((_contents, permission) => permission === COPY)
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !mayLoad(url) }))
  // That filter does not see every request for a file.
  defaultSession.protocol.handle('file', () => Response.error())
  defaultSession.on('will-download', (event) => event.preventDefault())
  // The spell checker would download a dictionary for each of its languages.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)

  app.on('web-contents-created', (_event, contents) => confine(contents))
}

/** The development server's socket counts as its page. */
const mayLoad = (url: string) =>
  isOwnUrl(url.replace(/^ws:/, 'http:')) || isHelpUrl(url) || LOCAL_SCHEMES.test(url)

function confine(contents: WebContents): void {
  // WebRTC over UDP needs no resolver.
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.on('will-navigate', (event) => {
    const from = contents.getURL()
    const isReload = event.url === from
    const isWithinHelp = isHelpUrl(from) && isHelpUrl(event.url)
    if (!isReload && !isWithinHelp) event.preventDefault()
  })
}
