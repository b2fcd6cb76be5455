/** In milliseconds. A browser may first ask the user, and reads the file only then. */
const LONGEST_WAIT = 600_000

export function download(name: string, parts: BlobPart[], type: string): void {
  const href = URL.createObjectURL(new Blob(parts, { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), LONGEST_WAIT)
}
