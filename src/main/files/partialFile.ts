import { randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import * as fs from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'

const HIDDEN_NAME = /^\.carom-\w+\.part$/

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
  const file = await PartialFile.begin(path, mode)
  try {
    for (const piece of pieces) await file.write(piece)
    await file.finish()
  } catch (error) {
    file.discard()
    throw error
  }
}

/** A file of any size that is written under a hidden name, and takes its own only once it is whole. */
export class PartialFile {
  private length = 0

  private constructor(
    private readonly path: string,
    private readonly hiddenPath: string,
    private readonly handle: fs.FileHandle
  ) {}

  /** `mode` is for a new file. One that replaces another takes that one's mode and owner. */
  static async begin(chosen: string, mode?: number): Promise<PartialFile> {
    // Renaming would replace a link, a device or a read-only file without complaint.
    const old = await fs.stat(chosen).catch((error) => {
      if (error.code !== 'ENOENT') throw error
    })
    if (old && !old.isFile()) throw new Error('It is a folder or a device, not a file.')
    if (old && !(old.mode & 0o222)) throw new Error('The file is read-only.')
    if (old) await fs.access(chosen, fs.constants.W_OK)
    const path = await behindLinks(chosen)

    const hiddenPath = join(dirname(path), `.carom-${randomBytes(6).toString('hex')}.part`)
    const note = noteOf(hiddenPath)
    // A full home folder must not stop a save to another disk.
    if (note) await fs.writeFile(note, dirname(path), { mode: 0o600 }).catch(ignore)
    const handle = await fs.open(hiddenPath, 'wx', old?.mode ?? mode).catch((error) => {
      removeNote(hiddenPath)
      throw error
    })
    // Not every user may give a file away, and not every disk has modes.
    if (old) await handle.chown(old.uid, old.gid).catch(ignore)
    if (old) await handle.chmod(old.mode).catch(ignore)
    return new PartialFile(path, hiddenPath, handle)
  }

  async write(bytes: Uint8Array, position = this.length): Promise<void> {
    this.length = Math.max(this.length, position + bytes.length)
    // A disk that is nearly full takes a part, and fails only at the next write.
    for (let done = 0; done < bytes.length;) {
      done += (await this.handle.write(bytes, done, bytes.length - done, position + done)).bytesWritten
    }
  }

  async finish(): Promise<void> {
    await this.handle.sync()
    await this.handle.close()
    await fs.rename(this.hiddenPath, this.path)
    removeNote(this.hiddenPath)
    // So that the new name outlasts a power cut too. Windows cannot do this.
    const folder = await fs.open(dirname(this.path)).catch(ignore)
    await folder?.sync().catch(ignore)
    await folder?.close()
  }

  /** Does not wait, since the app may be about to end. */
  discard(): void {
    this.handle.close().catch(ignore)
    removeNow(this.hiddenPath)
    removeNote(this.hiddenPath)
  }
}

/** Follows links even to a file that is not there. */
async function behindLinks(path: string): Promise<string> {
  const target = await fs.readlink(path).catch(ignore)
  return target ? behindLinks(resolve(await fs.realpath(dirname(path)), target)) : path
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
