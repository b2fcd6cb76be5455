import type { BegunExport, ExportFormat, FileProblem } from '../../host/host'
import type { App } from '../workspace/app'

/** The file that an export is making. Once it is cancelled, each write fails. */
export interface Output {
  readonly signal: AbortSignal
  /** From 0 to 1. */
  showProgress(share: number): void
  /** Adds to what the user is told at the end. */
  remark(sentence: string): void
  write(bytes: Uint8Array, position?: number): Promise<void>
  /** Writes the page, as its print styles lay it out. */
  print(): Promise<void>
}

/** In bytes. Sending more to the main process at once would hold up the window. */
const PARCEL = 2 ** 20

/** Asks for a name, has `make` fill the file, and says how that ended. Only a whole file is left behind. */
export async function exportFile(
  app: App,
  format: ExportFormat,
  subject: string,
  make: (output: Output) => Promise<void>
): Promise<void> {
  const { exporting, host } = app
  if (exporting.state.busy) return
  exporting.set({ busy: true })
  try {
    const file = await host.beginExport(format, subject)
    if (file && 'problem' in file) fail(app, file)
    else if (file) await fill(app, file, make)
  } finally {
    exporting.set({ busy: false, work: undefined })
  }
}

const fail = ({ notices }: App, { name, problem }: FileProblem) =>
  notices.error(`“${name}” could not be exported.`, problem)

async function fill(
  app: App,
  { name, outcome }: BegunExport,
  make: (output: Output) => Promise<void>
): Promise<void> {
  const { exporting, host, notices } = app
  const control = new AbortController()
  const { signal } = control
  const told = [outcome ?? `Exported “${name}”.`]
  const cancel = () => control.abort()
  function showProgress(share?: number): void {
    if (!signal.aborted) exporting.set({ work: { name, share, cancel } })
  }
  async function checked(call: () => Promise<FileProblem | undefined>): Promise<void> {
    signal.throwIfAborted()
    const failure = await call()
    if (failure) throw new Error(failure.problem)
  }
  async function write(bytes: Uint8Array, position?: number): Promise<void> {
    for (let done = 0; done < bytes.length; done += PARCEL) {
      const at = position === undefined ? undefined : position + done
      await checked(() => host.writeExport(bytes.slice(done, done + PARCEL), at))
    }
  }
  try {
    showProgress()
    await make({
      signal,
      showProgress,
      remark: (sentence) => void told.push(sentence),
      write,
      print: () => checked(() => host.printExport())
    })
    await checked(() => host.finishExport())
    notices.say(told.join(' '))
  } catch (error) {
    const wasCancelled = signal.aborted
    cancel()
    await host.discardExport()
    if (wasCancelled) notices.say(`The export of “${name}” was cancelled. Nothing was written.`)
    else fail(app, { name, problem: (error as Error).message })
  }
}
