import { constants, open, stat, type FileHandle } from 'node:fs/promises'
import { extname, resolve } from 'node:path'
import { Refusal, refuseFile } from './refusal'

/** Standard output. Waiting on `flush` keeps a run from getting ahead of a slow reader. */
export class Printer {
  /** Its reader has gone, as `head` does. */
  isClosed = false
  private lines: string[] = []

  constructor() {
    // Failures are handled where the write is awaited.
    process.stdout.on('error', () => {})
  }

  add(line: string): void {
    this.lines.push(line)
  }

  async flush(): Promise<void> {
    const lines = this.lines.splice(0)
    if (this.isClosed || lines.length === 0) return
    const error = await new Promise((done) => process.stdout.write(`${lines.join('\n')}\n`, done))
    this.isClosed = (error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE'
    if (error && !this.isClosed) refuseFile('standard output')(error)
  }
}

class OutputFile {
  private texts: string[] = []

  constructor(
    private readonly path: string,
    private readonly handle: FileHandle
  ) {}

  add(text: string): void {
    this.texts.push(text)
  }

  async flush(): Promise<void> {
    if (this.texts.length > 0)
      await this.handle.appendFile(this.texts.splice(0).join('')).catch(refuseFile(this.path))
  }

  close(): Promise<void> {
    return this.handle.close().catch(refuseFile(this.path))
  }
}

/** Opens each path that is given. Nothing is emptied until all of them have proved safe to write. */
export async function openOutputs(
  input: string,
  paths: (string | undefined)[]
): Promise<(OutputFile | undefined)[]> {
  const uses = new Map([[await identity(input), 'the experiment itself']])
  for (const path of paths.filter((path) => path !== undefined)) {
    const id = await identity(path)
    const use = uses.get(id) ?? (extname(path).toLowerCase() === '.carom' && 'the name of an experiment')
    if (use) throw new Refusal(`${path}: This is ${use}. Give each output a file of its own.`)
    uses.set(id, 'already an output')
  }

  const flags = constants.O_WRONLY | constants.O_CREAT
  const handles = await Promise.all(
    paths.map((path) => (path === undefined ? undefined : open(path, flags).catch(refuseFile(path))))
  )
  for (const handle of handles) if (handle && (await handle.stat()).isFile()) await handle.truncate()
  return handles.map((handle, index) => handle && new OutputFile(paths[index]!, handle))
}

/** The same for every name of one file, links included. */
const identity = (path: string): Promise<string> =>
  stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev}:${ino}`,
    () => resolve(path)
  )
