import { createStore } from 'zustand/vanilla'
import type { ExportFormat, FileProblem } from '../../preload/bridge'
import { showError, showNotice } from '../state/notices'

/** The file that an export is making. Once it is cancelled, each write fails. */
export interface Output {
  readonly signal: AbortSignal
  /** From 0 to 1. */
  showProgress(share: number): void
  write(bytes: Uint8Array, position?: number): Promise<void>
  /** Writes the page, as its print styles lay it out. */
  print(): Promise<void>
}

/** In bytes. Sending more to the main process at once would hold up the window. */
const PARCEL = 2 ** 20

interface Exporting {
  /** From the moment that the user is asked for a name. There is one export at a time. */
  readonly busy: boolean
  readonly work?: { readonly name: string; readonly share?: number; cancel(): void }
}

export const exportingStore = createStore<Exporting>(() => ({ busy: false }))

/** Asks for a name, has `make` fill the file, and says how that ended. Only a whole file is left behind. */
export async function exportFile(
  format: ExportFormat,
  subject: string,
  make: (output: Output) => Promise<void>
): Promise<void> {
  if (exportingStore.getState().busy) return
  exportingStore.setState({ busy: true })
  try {
    const file = await window.carom.beginExport(format, subject)
    if (file && 'problem' in file) fail(file)
    else if (file) await fill(file.name, make)
  } finally {
    exportingStore.setState({ busy: false, work: undefined })
  }
}

const fail = ({ name, problem }: FileProblem) => showError(`“${name}” could not be exported.`, problem)

async function fill(name: string, make: (output: Output) => Promise<void>): Promise<void> {
  const control = new AbortController()
  const { signal } = control
  const cancel = () => control.abort()
  function showProgress(share?: number): void {
    if (!signal.aborted) exportingStore.setState({ work: { name, share, cancel } })
  }
  async function checked(call: () => Promise<FileProblem | undefined>): Promise<void> {
    signal.throwIfAborted()
    const failure = await call()
    if (failure) throw new Error(failure.problem)
  }
  async function write(bytes: Uint8Array, position?: number): Promise<void> {
    for (let done = 0; done < bytes.length; done += PARCEL) {
      const at = position === undefined ? undefined : position + done
      await checked(() => window.carom.writeExport(bytes.slice(done, done + PARCEL), at))
    }
  }
  try {
    showProgress()
    await make({
      signal,
      showProgress,
      write,
      print: () => checked(window.carom.printExport)
    })
    await checked(window.carom.finishExport)
    showNotice(`Exported “${name}”.`)
  } catch (error) {
    const wasCancelled = signal.aborted
    cancel()
    await window.carom.discardExport()
    if (wasCancelled) showNotice(`The export of “${name}” was cancelled. Nothing was written.`)
    else fail({ name, problem: (error as Error).message })
  }
}
