import { shallow } from 'zustand/shallow'
import type { DocumentStatus } from '../../host/host'
import type { App } from '../workspace/app'
import { statusOf } from '../workspace/recovery'
import { openOffered, openRecovered } from './opening'
import { mayClose } from './saving'

/** Joins the window's documents to the host: the title bar, the recovery copy, and the files that it offers. */
export function connectFiles(app: App): void {
  const { host, recovery, notices } = app
  let sent: DocumentStatus | undefined
  function sendStatus(): void {
    const status = statusOf(app.workspace)
    if (!shallow(status, sent)) void host.setStatus((sent = status))
  }
  app.withEachWorkspace(({ document }) => {
    sendStatus()
    document.subscribe(sendStatus)
    document.subscribe(() => recovery.copySoon())
  })
  app.current.subscribe(() => recovery.copySoon())

  host.answer('open', (id) => openOffered(app, id))
  host.answer('recover', (work) => openRecovered(app, work))
  host.answer('ping', () => {})
  host.answer('settle', async () => {
    app.workspace.entries.finish()
    await Promise.all([recovery.copyNow(), app.workspace.turns.taken()])
    return recovery.copyNow()
  })
  host.answer('mayClose', () => mayClose(app))
  host.answer('showError', (message, detail) => notices.error(message, detail))

  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()
  )
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0) return
    event.preventDefault()
    host
      .openDroppedFiles(files)
      .catch(() => notices.error('That is not a file on this computer. Save it first, and then open it.'))
  })
}
