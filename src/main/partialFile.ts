import { randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { access, constants, open, realpath, rename, stat, type FileHandle } from 'node:fs/promises'
import { dirname, join } from 'node:path'

/** A file of any size that is written under a hidden name, and takes its own only once it is whole. */
export class PartialFile {
  private length = 0

  private constructor(
    private readonly path: string,
    private readonly hiddenPath: string,
    private readonly handle: FileHandle
  ) {}

  static async begin(chosen: string): Promise<PartialFile> {
    const old = await stat(chosen).catch(() => undefined)
    // Renaming would replace a link, a device or a read-only file without complaint.
    if (old && !old.isFile()) throw new Error('It is a folder or a device, not a file.')
    if (old) await access(chosen, constants.W_OK)
    const path = old ? await realpath(chosen) : chosen
    const hiddenPath = join(dirname(path), `.carom-${randomBytes(6).toString('hex')}.part`)
    return new PartialFile(path, hiddenPath, await open(hiddenPath, 'wx', old?.mode))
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
    await rename(this.hiddenPath, this.path)
  }

  /** Does not wait, since the app may be about to end. */
  discard(): void {
    this.handle.close().catch(() => {})
    rmSync(this.hiddenPath, { force: true })
  }
}
