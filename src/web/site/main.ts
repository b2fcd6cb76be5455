import { BLANK_PAGE } from '../../host/webPage'
import { startApp } from '../../renderer/startApp'
import { browserHost } from '../browserHost'
import { openTab } from '../openTab'

startApp(browserHost({ openHelp: (page) => openTab(`help/${page}.html`), readWebPage }))

// After the app's own files, so as not to slow them. Plain http and some frames allow no service worker.
addEventListener('load', () => keepForOffline().catch(() => {}))

const keepForOffline = async () => navigator.serviceWorker.register('offline.js')

async function readWebPage(): Promise<string> {
  const response = await fetch(BLANK_PAGE).catch(() => undefined)
  if (!response?.ok) throw new Error('The site that Carom came from cannot be reached.')
  return response.text()
}
