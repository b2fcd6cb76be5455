import { MAX_FILE_BYTES } from '../../experiment/limits'
import { unpack } from '../../host/packing'
import { PAGE_EXPERIMENT } from '../../host/webPage'
import { startApp } from '../../renderer/startApp'
import { browserHost } from '../browserHost'
import { openTab } from '../openTab'
import { enclosed } from './enclosed'

/** A page on a disk cannot read its own file, so it is noted before the app adds to it. */
const asItCame = `<!doctype html>\n${document.documentElement.outerHTML}`
const packed = document.getElementById(PAGE_EXPERIMENT)!.textContent

/** It is written into the tab, since from a disk Chromium follows no link within a blob. */
function openHelp(page: string): void {
  const { document, location } = openTab()
  document.write(enclosed('help'))
  document.close()
  location.hash = page
}

startApp(
  browserHost({
    openHelp,
    readWebPage: async () => asItCame,
    readEnclosed: packed ? () => unpack(packed, MAX_FILE_BYTES) : undefined
  })
)
