// A link is `SITE#e1.PACKED.end`. Browsers do not send what follows the # to any server.
import { pack, unpack } from './packing'

/** Of the link's own form. The file in it has a version too. */
const VERSION = 1

/** In characters. Every browser opens a link this long. */
const LONGEST_LINK = 60_000
/** In bytes. */
const MOST_UNPACKED = 8 * 1024 * 1024

const LINK = /^#e(\d+)(?:\.([\w-]*)|$)/

/** Throws, in words for the user, if the file is too large. */
export async function linkTo(site: string, file: Uint8Array): Promise<string> {
  // Without the ending, a chat program would take a last - or _ for punctuation.
  const link = file.length <= MOST_UNPACKED && `${site}#e${VERSION}.${await pack(file)}.end`
  if (link && link.length <= LONGEST_LINK) return link
  throw new Error('This experiment is too large for a link. Export a web page instead, or send its file.')
}

export const isLink = (fragment: string): boolean => LINK.test(fragment)

/** The file in a link's fragment. The message of any error is for the user. */
export async function fileInLink(fragment: string): Promise<Uint8Array> {
  // Mail breaks long lines.
  const [, version, packed = ''] = LINK.exec(fragment.replace(/%(0A|0D|20)/gi, ''))!
  if (Number(version) > VERSION) throw new Error('It was made by a newer Carom than the one on this site.')
  return unpack(packed, MOST_UNPACKED)
}

/** The address of a site as someone typed or pasted it. Undefined if it is none. */
export function siteAddress(typed: string): string | undefined {
  const text = typed.trim()
  const address = text.includes('://') ? text : `https://${text}`
  if (/\s/.test(text.split('/')[0]) || !URL.canParse(address)) return
  const { protocol, origin, pathname, search } = new URL(address)
  return /^https?:$/.test(protocol) ? origin + pathname + search : undefined
}
