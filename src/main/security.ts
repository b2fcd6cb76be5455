import { app, session } from 'electron'
import { isOwnUrl } from './page'

const LOCAL_SCHEMES = /^(data|blob|devtools):/

/** For pictures, which Electron's own clipboard takes differently from one release to the next. */
const COPY = 'clipboard-sanitized-write'

/** Keeps every page to the app's own files: no network, no other page, and no permission but to copy. */
export function confinePages(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) => answer(permission === COPY))
  defaultSession.setPermissionCheckHandler((_contents, permission) => permission === COPY)
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOwnUrl(url) && !LOCAL_SCHEMES.test(url) })
  )
  // The spell checker would download a dictionary for each of its languages.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-navigate', (event) => {
      const isReload = event.url === contents.getURL()
      if (!isReload) event.preventDefault()
    })
  })
}
