import { writeFile } from 'atomically'
import { app, type BrowserWindow } from 'electron'
import { existsSync, statSync } from 'node:fs'
import { access, constants, readFile, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { diskProblem } from '../experiment/diskProblem'
import { importKindOf } from '../experiment/import/kinds'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../experiment/limits'
import type { Calls, FileKind, FileProblem, OfferedFile } from '../preload/bridge'
import { askWhatToOpen, askWhereToSave, EXTENSION, fileStem } from './dialogs'

/** The file behind one window. Every path here came from the command line, a native dialog or a drop. */
export class WindowFile {
  path: string | undefined
  /** What was opened or imported. */
  private source: string | undefined
  /** A file that was read becomes the window's only once it has proved to hold an experiment. */
  private readonly offered: string[] = []

  constructor(private readonly window: BrowserWindow) {}

  async offer(path: string): Promise<OfferedFile | FileProblem> {
    const name = basename(path)
    try {
      if ((await stat(path)).size > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE)
      const bytes = await readFile(path)
      return { id: this.offered.push(path) - 1, name, bytes }
    } catch (error) {
      return { name, problem: diskProblem(error) }
    }
  }

  async choose(kind: FileKind): ReturnType<Calls['chooseFile']> {
    const path = await askWhatToOpen(this.window, this.folder, kind)
    return path === undefined ? undefined : this.offer(path)
  }

  adopt(id: number | undefined): void {
    const path = id === undefined ? undefined : this.offered[id]
    this.source = path
    // Save must never write over the table that an experiment was imported from.
    this.path = path && !importKindOf(path) ? path : undefined
  }

  async save(bytes: Uint8Array, chooseName: boolean, title: string): ReturnType<Calls['saveFile']> {
    const path = chooseName || !this.path ? await this.chooseDestination(title) : this.path
    if (path === undefined) return
    const name = basename(path)
    try {
      if (bytes.length > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE)
      // An atomic write would make a missing folder, and rename its way over a read-only file.
      await access(existsSync(path) ? path : dirname(path), constants.W_OK)
      await writeFile(path, bytes)
      this.path = path
      return { name }
    } catch (error) {
      return { name, problem: diskProblem(error) }
    }
  }

  get folder(): string {
    return this.path ? dirname(this.path) : app.getPath('documents')
  }

  /** Whether a path leads, by any name or link, to the open experiment or the table that it came from. */
  holds(path: string): boolean {
    const id = identity(path)
    return id !== undefined && [this.path, this.source].some((own) => own && identity(own) === id)
  }

  private chooseDestination(title: string): Promise<string | undefined> {
    const suggestion = this.path ?? join(this.folder, `${fileStem(title)}.${EXTENSION}`)
    return askWhereToSave(this.window, suggestion, EXTENSION, (chosen) => chosen === this.path)
  }
}

function identity(path: string): string | undefined {
  if (!existsSync(path)) return
  const { dev, ino } = statSync(path, { bigint: true })
  return `${dev}:${ino}`
}
