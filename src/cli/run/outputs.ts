import { constants, open, stat, type FileHandle } from 'node:fs/promises'
import { extname, resolve } from 'node:path'
import { csvLines, type Row } from '../../experiment/tables/csv'
import { Refusal, refuseFile } from '../refusal'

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

export class CsvFile {
  private rows: Row[] = []

  constructor(
    private readonly path: string,
    private readonly handle: FileHandle
  ) {}

  add(row: Row): void {
    this.rows.push(row)
  }

  async flush(): Promise<void> {
    if (this.rows.length > 0)
      await this.handle.appendFile(csvLines(this.rows.splice(0))).catch(refuseFile(this.path))
  }

  close(): Promise<void> {
    return this.handle.close().catch(refuseFile(this.path))
  }
}

/** Opens each path that is given. Nothing is emptied until all of them have proved safe to write. */
export async function openCsvFiles(
  input: string,
  paths: (string | undefined)[]
): Promise<(CsvFile | undefined)[]> {
  const uses = new Map([[await identity(input), 'the experiment itself']])
  for (const path of paths.filter((path) => path !== undefined)) {
    const id = await identity(path)
    const use = uses.get(id) ?? (extname(path).toLowerCase() === '.carom' && 'the name of an experiment')
    if (use) throw new Refusal(`${path}: This is ${use}. Give each output a .csv file of its own.`)
    uses.set(id, 'already an output')
  }

  const flags = constants.O_WRONLY | constants.O_CREAT
  const handles = await Promise.all(
    paths.map((path) => (path === undefined ? undefined : open(path, flags).catch(refuseFile(path))))
  )
  for (const handle of handles) if (handle && (await handle.stat()).isFile()) await handle.truncate()
  return handles.map((handle, index) => handle && new CsvFile(paths[index]!, handle))
}

/** The same for every name of one file, links included. */
const identity = (path: string): Promise<string> =>
  stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev}:${ino}`,
    () => resolve(path)
  )
