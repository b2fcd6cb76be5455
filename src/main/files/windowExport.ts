import type { BrowserWindow } from 'electron'
import { basename, dirname, join } from 'node:path'
import { PartialFile } from '../../disk/partialFile'
import { diskProblem } from '../../experiment/diskProblem'
import { exportName } from '../../host/files'
import type { ExportFormat, Exports, FileProblem } from '../../host/host'
import { askWhereToSave } from './choosers'
import type { WindowFile } from './windowFile'

const IS_OPEN = 'It holds the experiment that is open. Choose another name.'

/** The one export that a window has under way. Its path always comes from a native dialog. */
export class WindowExport {
  private current: { readonly path: string; readonly file: PartialFile } | undefined
  private folder: string | undefined

  constructor(
    private readonly window: BrowserWindow,
    private readonly experiment: WindowFile,
    private readonly isOpen: (path: string) => boolean
  ) {
    const discard = () => this.discard()
    window.on('closed', discard)
    window.webContents.on('render-process-gone', discard).on('did-navigate', discard)
  }

  async begin(format: ExportFormat, subject: string, title: string): ReturnType<Exports['beginExport']> {
    const { window, experiment } = this
    this.discard()
    const suggestion = exportName(experiment.name, title, subject, format)
    const folder = this.folder ?? experiment.folder
    const path = await askWhereToSave(window, join(folder, suggestion), format, this.isOpen)
    if (path === undefined) return
    const name = basename(path)
    try {
      if (this.isOpen(path)) throw new Error(IS_OPEN)
      this.current = { path, file: await PartialFile.begin(path) }
      this.folder = dirname(path)
      return { name }
    } catch (error) {
      return { name, problem: diskProblem(error) }
    }
  }

  write(bytes: Uint8Array, position?: number): Promise<FileProblem | undefined> {
    return this.attempt((file) => file.write(bytes, position))
  }

  print(): Promise<FileProblem | undefined> {
    const options = { preferCSSPageSize: true, printBackground: true, generateTaggedPDF: true }
    return this.attempt(async (file) => file.write(await this.window.webContents.printToPDF(options)))
  }

  finish(): Promise<FileProblem | undefined> {
    return this.attempt(async (file, path) => {
      // It may have been opened while the export was under way.
      if (this.isOpen(path)) throw new Error(IS_OPEN)
      await file.finish()
      this.current = undefined
    })
  }

  discard(): void {
    this.current?.file.discard()
    this.current = undefined
  }

  private async attempt(
    work: (file: PartialFile, path: string) => Promise<void>
  ): Promise<FileProblem | undefined> {
    if (!this.current) return { name: '', problem: 'No export is under way.' }
    const { file, path } = this.current
    try {
      await work(file, path)
    } catch (error) {
      return { name: basename(path), problem: diskProblem(error) }
    }
  }
}
