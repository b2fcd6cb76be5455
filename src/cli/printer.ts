import { refuseFile } from './refusal'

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
