import { app, type BrowserWindow } from 'electron'
import { existsSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { writeWhole } from '../../disk/partialFile'
import { isSameFile } from '../../disk/paths'
import { diskProblem } from '../../experiment/diskProblem'
import { importKindOf } from '../../experiment/import/kinds'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../experiment/limits'
import { asMine, EXTENSION, fileStem, versionOf } from '../../host/files'
import type { Files } from '../../host/host'
import { aboutOutsideChange } from '../../host/questions'
import { ask } from '../questions'
import { askWhereToSave } from './choosers'
import { addRecentFile, recentStore } from './recentFiles'

/** What ties an experiment to the disk. An untitled one has none of these. */
export interface Origin {
  /** Where Save writes. */
  readonly path?: string
  /** A hash of what was last read from there or written there. */
  readonly version?: string
  /** What was opened or imported. */
  readonly source?: string
}

export async function readSource(source: string): Promise<{ bytes: Uint8Array; origin: Origin }> {
  const bytes = await readBytes(source)
  // Save must never write over the table that an experiment was imported from.
  if (importKindOf(source)) return { bytes, origin: { source } }
  return { bytes, origin: { source, path: source, version: await versionOf(bytes) } }
}

/** The file behind one window. Every path here came from the command line, a native dialog or a drop. */
export class WindowFile {
  origin: Origin = {}
  private lastSave: { readonly before: Origin; readonly after: Origin } | undefined

  constructor(
    private readonly window: BrowserWindow,
    private readonly isOpenElsewhere: (path: string) => boolean
  ) {}

  get path(): string | undefined {
    return this.origin.path
  }

  get name(): string | undefined {
    return this.path && basename(this.path)
  }

  /** Where dialogs begin: beside the experiment or, for an untitled one, where the user last worked. */
  get folder(): string {
    const place = this.path ?? this.origin.source ?? recentStore.getState().paths.find(existsSync)
    return place ? dirname(place) : app.getPath('documents')
  }

  /** Whether a path leads to the open experiment, or to the table that it came from. */
  holds(path: string): boolean {
    return isSameFile(path, this.path) || isSameFile(path, this.origin.source)
  }

  /** An origin as it now stands. A save goes through even if the page that asked for it dies meanwhile. */
  afterSaving(origin: Origin): Origin {
    return origin === this.lastSave?.before ? this.lastSave.after : origin
  }

  async hasChangedOutside(ownVersion?: string): Promise<boolean> {
    const { path, version } = this.origin
    if (!path || !existsSync(path)) return false
    const onDisk = await readBytes(path).then(versionOf, () => 'unreadable')
    return onDisk !== version && onDisk !== ownVersion
  }

  async save(bytes: Uint8Array, chooseName: boolean, title: string): ReturnType<Files['saveFile']> {
    const before = this.origin
    const version = await versionOf(bytes)
    const path = await (chooseName ? this.chooseDestination(title) : this.usualDestination(title, version))
    if (path === undefined) return
    const name = basename(path)
    try {
      if (bytes.length > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE)
      if (path !== this.path && this.isOpenElsewhere(path))
        throw new Error('It is open in another window. Close that one first, or choose another name.')
      if (!existsSync(dirname(path))) throw new Error(`Its folder, ${dirname(path)}, cannot be found.`)
      await writeWhole(path, [bytes])
      this.lastSave = { before, after: { ...before, path, version } }
      this.origin = this.afterSaving(this.origin)
      addRecentFile(path)
      return { name }
    } catch (error) {
      return { name, problem: diskProblem(error) }
    }
  }

  private async usualDestination(title: string, newVersion: string): Promise<string | undefined> {
    const { path } = this
    if (!path) return this.chooseDestination(title)
    // Work that is recovered from a crash at the very end of a save finds itself in the file already.
    if (!(await this.hasChangedOutside(newVersion))) return path
    const answer = await ask(this.window, aboutOutsideChange(basename(path)))
    if (answer === 'overwrite') return path
    if (answer === 'saveAs') return this.chooseDestination(title, asMine(path))
  }

  private chooseDestination(title: string, suggestion = this.path): Promise<string | undefined> {
    suggestion ??= join(this.folder, `${fileStem(title)}.${EXTENSION}`)
    return askWhereToSave(this.window, suggestion, EXTENSION, (chosen) => chosen === this.path)
  }
}

async function readBytes(path: string): Promise<Uint8Array> {
  const stats = await stat(path)
  // A pipe or a device might never end.
  if (!stats.isFile()) throw new Error('It is a folder or a device, not a file.')
  if (stats.size > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE)
  return readFile(path)
}
