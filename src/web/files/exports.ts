import { exportName, FORMATS } from '../../host/files'
import type { ExportFormat, Exports } from '../../host/host'
import type { TabDocument } from '../tabDocument'
import { download } from './download'

/**
 * An export is gathered, and downloaded once it is whole. The browser's own Save dialog would empty an old file
 * at the start. The report goes to the browser's print dialog instead.
 */
export function browserExports(tab: TabDocument): Omit<Exports, 'readWebPage'> {
  let current: { name: string; format: ExportFormat; parts: Blob[] } | undefined
  return {
    async beginExport(format, subject) {
      const name = exportName(tab.origin.name, tab.status.title, subject, format)
      current = { name, format, parts: [] }
      const outcome =
        format === 'pdf'
          ? 'The report went to the browser’s print dialog.'
          : `Exported “${name}” to your downloads.`
      return { name, outcome }
    },
    async writeExport(bytes, position) {
      const part = new Blob([bytes as BlobPart])
      if (position === undefined) return void current!.parts.push(part)
      const whole = new Blob(current!.parts)
      current!.parts = [whole.slice(0, position), part, whole.slice(position + part.size)]
    },
    async printExport() {
      if (!(await printPage()))
        return { name: current!.name, problem: 'The browser did not open its print dialog.' }
    },
    async finishExport() {
      const { name, format, parts } = current!
      if (format !== 'pdf') download(name, parts, FORMATS[format].mediaType)
      current = undefined
    },
    discardExport: async () => void (current = undefined)
  }
}

/** Resolves to whether the dialog came, once it has gone or the user is back in the page. */
function printPage(): Promise<boolean> {
  const listening = new AbortController()
  const options = { signal: listening.signal, capture: true }
  let hasBegun = false
  return new Promise((resolve) => {
    function end(): void {
      listening.abort()
      resolve(hasBegun)
    }
    addEventListener('beforeprint', () => (hasBegun = true), options)
    for (const type of ['afterprint', 'pointerdown', 'keydown']) addEventListener(type, end, options)
    print()
  })
}
