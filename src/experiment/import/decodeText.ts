import { TextDecoder } from '@exodus/bytes/encoding-browser.js'
import { detect } from 'chardet'

/** In bytes. Detection takes a third of a second for each megabyte. */
const MOST_SAMPLED = 64_000

/** A table's text, with a remark if its encoding is one that had to be guessed. Undefined if it is not text. */
export function decodeText(bytes: Uint8Array): { text: string; remarks: string[] } | undefined {
  const encoding = detect(sampleOf(bytes)) ?? 'UTF-8'
  let text
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return
  }
  if (text.includes('\0')) return
  const remark = `The text was read as ${encoding}. If its letters are wrong, save it as “CSV UTF-8”.`
  return { text, remarks: /^(ASCII|UTF)/.test(encoding) ? [] : [remark] }
}

/**
 * Only bytes beyond ASCII tell encodings apart, so the sample starts at the first. It goes four times round a short
 * file, since the library wants four such characters to be sure of UTF-8, and a table may have one degree sign.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  let first = 0
  while (first < bytes.length && bytes[first] < 128) first++
  const length = Math.min(4 * bytes.length, MOST_SAMPLED)
  return Uint8Array.from({ length }, (_, at) => bytes[(first + at) % bytes.length])
}
