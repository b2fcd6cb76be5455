import { randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import * as fs from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import stubborn from 'stubborn-fs'
import { realPath } from './paths'

const HIDDEN_NAME = /^\.carom-\w+\.part$/
const LOCKED_FOLDER = 'You do not have permission to write in its folder, so it cannot be replaced safely.'

/** On Windows a virus scanner or an indexer holds a new file for a moment, and renaming fails meanwhile. */
export const renamePatiently = (from: string, to: string): Promise<void> =>
  stubborn.retry.rename({ timeout: 5000 })(from, to)

/** Holds a note of each hidden file for as long as that exists. */
let notesFolder: string | undefined

const noteOf = (hiddenPath: string) => notesFolder && join(notesFolder, basename(hiddenPath))
const ignore = () => undefined

/** Removes the hidden files that a kill left behind, and from now on keeps notes of them in this folder. */
export async function clearPartialFiles(folder: string): Promise<void> {
  await fs.mkdir(folder, { recursive: true, mode: 0o700 }).catch(ignore)
  const names = await fs.readdir(folder).catch(() => [])
  notesFolder = folder
  for (const name of names.filter((name) => HIDDEN_NAME.test(name))) {
    const place = await fs.readFile(join(folder, name), 'utf8').catch(ignore)
    if (place) await fs.rm(join(place, name)).catch(ignore)
    await fs.rm(join(folder, name)).catch(ignore)
  }
}

/** Puts the pieces in a file, or else throws and leaves it as it was. */
export async function writeWhole(path: string, pieces: Iterable<Uint8Array>, mode?: number): Promise<void> {
  const file = await PartialFile.begin(path, { mode })
  try {
    for (const piece of pieces) await file.write(piece)
    await file.finish()
  } catch (error) {
    file.discard()
    throw error
  }
}

interface Options {
  /** For a new file. One that replaces another takes that one's mode and owner. */
  readonly mode?: number
  /** It may replace nothing, not even a link. */
  readonly mustBeNew?: boolean
}

/** A file of any size that is written under a hidden name, and takes its own only once it is whole. */
export class PartialFile {
  private length = 0
  private closing: Promise<void> | undefined

  private constructor(
    private readonly path: string,
    private readonly hiddenPath: string,
    private readonly handle: fs.FileHandle,
    private readonly mustBeNew: boolean
  ) {}

  static async begin(chosen: string, { mode, mustBeNew = false }: Options = {}): Promise<PartialFile> {
    if (mustBeNew) await refuseIfTaken(chosen)
    const path = realPath(chosen)
    // Renaming would replace a link, a device or a read-only file without complaint.
    const old = await fs.stat(path).catch((error) => {
      if (error.code !== 'ENOENT') throw error
    })
    if (old && !old.isFile()) throw new Error('It is a folder or a device, not a file.')
    if (old && !(old.mode & 0o222)) throw new Error('The file is read-only.')
    if (old) await fs.access(path, fs.constants.W_OK)

    const hiddenPath = join(dirname(path), `.carom-${randomBytes(6).toString('hex')}.part`)
    const note = noteOf(hiddenPath)
    // A full home folder must not stop a save to another disk.
    if (note) await fs.writeFile(note, dirname(path), { mode: 0o600 }).catch(ignore)
    const handle = await fs.open(hiddenPath, 'wx', old?.mode ?? mode).catch((error) => {
      removeNote(hiddenPath)
      throw old && error.code === 'EACCES' ? new Error(LOCKED_FOLDER) : error
    })
    // Not every user may give a file away, and not every disk has modes.
    if (old) await handle.chown(old.uid, old.gid).catch(ignore)
    if (old) await handle.chmod(old.mode).catch(ignore)
    return new PartialFile(path, hiddenPath, handle, mustBeNew)
  }

  async write(bytes: Uint8Array, position = this.length): Promise<void> {
    this.length = Math.max(this.length, position + bytes.length)
    // A disk that is nearly full takes a part, and fails only at the next write.
    for (let done = 0; done < bytes.length;) {
      done += (await this.handle.write(bytes, done, bytes.length - done, position + done)).bytesWritten
    }
  }

  /** The last step at which a full disk can show. Of files that belong together, close all before finishing any. */
  close(): Promise<void> {
    return (this.closing ??= this.handle.sync().then(() => this.handle.close()))
  }

  async finish(): Promise<void> {
    await this.close()
    // Unlike renaming, linking fails if the name was taken meanwhile. But not every disk has links.
    const isLinked = this.mustBeNew && (await succeeds(fs.link(this.hiddenPath, this.path)))
    if (this.mustBeNew && !isLinked) await refuseIfTaken(this.path)
    if (isLinked) removeNow(this.hiddenPath)
    else await renamePatiently(this.hiddenPath, this.path)
    removeNote(this.hiddenPath)
    // So that the new name outlasts a power cut too. Windows cannot do this.
    const folder = await fs.open(dirname(this.path)).catch(ignore)
    await folder?.sync().catch(ignore)
    await folder?.close()
  }

  /** Does not wait, since the app may be about to end. A finished file stays. */
  discard(): void {
    this.handle.close().catch(ignore)
    removeNow(this.hiddenPath)
    removeNote(this.hiddenPath)
  }
}

const succeeds = (work: Promise<unknown>) =>
  work.then(
    () => true,
    () => false
  )

async function refuseIfTaken(path: string): Promise<void> {
  if (await succeeds(fs.lstat(path))) throw Object.assign(new Error(`${path} exists.`), { code: 'EEXIST' })
}

function removeNote(hiddenPath: string): void {
  const note = noteOf(hiddenPath)
  if (note) removeNow(note)
}

/** For tidying up, whose failure must not hide the outcome of the work itself. */
export function removeNow(path: string): void {
  try {
    rmSync(path)
  } catch {
    // It is gone already, or its disk is.
  }
}
