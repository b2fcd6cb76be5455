import { refuseFile } from './refusal'

const ignore = () => {}

/** Resolves once standard output has taken it. */
export function print(text: string | Buffer): Promise<void> {
  // Failures are handled where the write is awaited.
  process.stdout.off('error', ignore).on('error', ignore)
  return new Promise((done, fail) => process.stdout.write(text, (error) => (error ? fail(error) : done())))
}

/** Standard output. Waiting on `flush` keeps a run from getting ahead of a slow reader. */
export class Printer {
  /** Its reader has gone, as `head` does. */
  isClosed = false
  private lines: string[] = []

  add(line: string): void {
    this.lines.push(line)
  }

  async flush(): Promise<void> {
    const lines = this.lines.splice(0)
    if (this.isClosed || lines.length === 0) return
    await print(`${lines.join('\n')}\n`).catch((error) => {
      if (error.code !== 'EPIPE') refuseFile('standard output')(error)
      this.isClosed = true
    })
  }
}

/** Prints all that a command has to say, and ends its last line. */
export function printWhole(text: string): Promise<void> {
  const printer = new Printer()
  printer.add(text)
  return printer.flush()
}

/** The lines of a table whose columns are as wide as their cells. */
export function aligned(rows: readonly (readonly string[])[], isLeft = (_column: number) => true): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  const padded = (cell: string, column: number) =>
    cell[isLeft(column) ? 'padEnd' : 'padStart'](widths[column])
  return rows.map((row) => row.map(padded).join('   ').trimEnd())
}
