import { app, Menu } from 'electron'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { clearPartialFiles } from '../disk/partialFile'
import { desktop, offerEarlierWork, showFiles } from './desktop'
import { guardEndings } from './ending'
import { openGateway } from './gateway'
import { registerPageScheme, servePage } from './page'
import { findCopies } from './recovery/recoveryCopy'
import { confinePages, cutOffNetwork } from './security'

/** The arguments after the executable, and after the app's folder when it is not packaged. */
const paths = process.argv
  .filter((argument) => !argument.startsWith('-'))
  .slice(app.isPackaged ? 1 : 2)
  .map((file) => (/^file:\/\/(localhost)?\//.test(file) ? fileURLToPath(file) : resolve(file)))

// A later start hands its files to the first. They go as data, since Chromium reorders its arguments, and in
// base 64, since on Linux a space can get lost on the way, whereupon the later start kills the first.
const handover = { paths: Buffer.from(JSON.stringify(paths)).toString('base64') }
if (app.requestSingleInstanceLock(handover)) start()
else app.exit()

function start(): void {
  registerPageScheme()
  cutOffNetwork()
  Menu.setApplicationMenu(null)

  const started = app.whenReady().then(async () => {
    confinePages()
    servePage()
    openGateway()
    guardEndings()
    // Before any window can add a copy of its own.
    const earlierWork = await findCopies()
    void clearPartialFiles(join(app.getPath('userData'), 'unfinished'))
    showFiles(paths)
    void offerEarlierWork(earlierWork)
  })

  const show = (paths: string[]) => void started.then(() => showFiles(paths))
  app.on('second-instance', (_event, _arguments, _folder, data) =>
    show(JSON.parse(Buffer.from((data as typeof handover).paths, 'base64').toString()))
  )
  // These two are for macOS.
  app.on('activate', () => desktop.labs.length === 0 && show([]))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    show([path])
  })
}
