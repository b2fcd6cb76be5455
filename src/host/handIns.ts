// Hand-ins as they reach a teacher: files, zips of them, and codes. Whatever cannot be read comes back with the
// reason. A code is `carom1.PACKED.end`.
import { unzipSync, type UnzipFileInfo } from 'fflate'
import type { Assigned, Collected } from '../experiment/assignment/assignment'
import { readHandIn } from '../experiment/assignment/file'
import { MAX_HAND_IN_BYTES, MAX_HAND_INS } from '../experiment/assignment/limits'
import { valueAt } from '../experiment/fault'
import { checkHeader } from '../experiment/header'
import { decodeText } from '../experiment/import/decodeText'
import { parseJson } from '../experiment/json/parseJson'
import { inMegabytes, MAX_FILE_BYTES, MAX_LABEL_LENGTH } from '../experiment/limits'
import { HEADER } from '../experiment/schema/file'
import { label } from '../experiment/schema/fields'
import { formatCount } from '../experiment/wording'
import { pack, unpack } from './packing'

/** A file that is offered for marking. It is read only if its size allows. */
export interface Submitted {
  readonly name: string
  readonly size: number
  read(): Promise<Uint8Array>
}

export const TOO_MANY_HAND_INS = `There are more hand-ins than the limit of ${formatCount(MAX_HAND_INS)}. Mark one class at a time.`

export async function codeOf({ title, assignment, handIn }: Assigned): Promise<string> {
  const text = JSON.stringify({ ...HEADER, title, assignment: { edition: assignment.edition }, handIn })
  return `carom1.${await pack(new TextEncoder().encode(text))}.end`
}

/** What a system leaves in folders and zips. */
export const isLitter = (name: string): boolean =>
  /(^|[/\\])(\.[^/\\.][^/\\]*|__MACOSX|Thumbs\.db|desktop\.ini)([/\\]|$)/i.test(name)

const isZip = (name: string) => /\.zip$/i.test(name)

const unread = (file: string, problem: string): Collected => ({
  file: file.slice(-1000),
  answers: [],
  problem: problem.slice(0, 1000)
})

/** Throws only if there are too many. */
export async function collect(files: readonly Submitted[]): Promise<Collected[]> {
  const collected: Collected[] = []
  // A zip's files join the queue. Zips within those are opened too, as a course site makes them, but no deeper.
  const queue = files.filter(({ name }) => !isLitter(name)).map((file) => ({ file, depth: 0 }))
  for (const { file, depth } of queue) {
    if (Math.max(queue.length, collected.length) > MAX_HAND_INS) throw new Error(TOO_MANY_HAND_INS)
    const { name, size } = file
    try {
      const most = isZip(name) && depth === 0 ? MAX_FILE_BYTES : MAX_HAND_IN_BYTES
      if (/\.pdf$/i.test(name)) throw new Error('A PDF is only for reading. Ask for the file or the code.')
      if (size > most) throw new Error(`It is larger than the limit of ${inMegabytes(most)}.`)
      const bytes = await file.read()
      if (isZip(name) && depth < 2)
        for (const inner of filesInZip(name, bytes)) queue.push({ file: inner, depth: depth + 1 })
      else collected.push(...(await collectBytes(name, bytes)))
    } catch (error) {
      collected.push(unread(name, (error as Error).message))
    }
  }
  if (collected.length > MAX_HAND_INS) throw new Error(TOO_MANY_HAND_INS)
  return collected
}

/** Each is unpacked alone, so that one that is damaged spoils no other. */
function filesInZip(zipName: string, bytes: Uint8Array): Submitted[] {
  function unzip(filter: (entry: UnzipFileInfo) => boolean) {
    try {
      return unzipSync(bytes, { filter })
    } catch {
      throw new Error('The zip is damaged, or has a password.')
    }
  }
  const entries: UnzipFileInfo[] = []
  unzip((entry) => entries.push(entry) < 0)
  const files = entries.filter(({ name }) => !name.endsWith('/') && !isLitter(name))
  if (files.length === 0) throw new Error('The zip has no files in it.')
  return files.map((entry) => ({
    name: `${zipName}/${entry.name}`,
    size: entry.originalSize,
    async read() {
      // By its place, since a zip can hold two files of one name.
      let before = entries.indexOf(entry)
      return Object.values(unzip(() => before-- === 0))[0]
    }
  }))
}

async function collectBytes(name: string, bytes: Uint8Array): Promise<Collected[]> {
  if (bytes.length === 0) throw new Error('The file is empty.')
  const text = decodeText(bytes)?.text ?? ''
  if (text.trimStart().startsWith('{')) return [readCollected(name, text)]
  const codes = await collectCodes(text, (number) => (number > 1 ? `${name}, code ${number}` : name))
  if (codes.length > 0) return codes
  throw new Error('This is not a Carom hand-in, and has no code in it.')
}

/** The codes in any text. Mail breaks their lines, and puts > before those that it quotes. */
export async function collectCodes(text: string, nameOf: (number: number) => string): Promise<Collected[]> {
  const starts = text
    .replace(/[\s>]+/g, '')
    .split(/carom(?=\d+\.)/, MAX_HAND_INS + 2)
    .slice(1)
  if (starts.length > MAX_HAND_INS) throw new Error(TOO_MANY_HAND_INS)
  const collected = []
  for (const [index, start] of starts.entries()) {
    const [, version, packed] = /^(\d+)\.([\w-]*)/.exec(start)!
    try {
      if (version !== '1') throw new Error('A newer Carom made this code. Update Carom to mark it.')
      const bytes = await unpack(packed, MAX_HAND_IN_BYTES)
      collected.push(readCollected(nameOf(index + 1), new TextDecoder().decode(bytes)))
    } catch (error) {
      collected.push(unread(nameOf(index + 1), (error as Error).message))
    }
  }
  return collected
}

/** Its set-up is not even read, so nothing that a student has done to that matters. */
function readCollected(file: string, text: string): Collected {
  const parsed = parseJson(text)
  checkHeader(parsed)
  if (!valueAt(parsed, ['handIn'])) throw new Error('This is an experiment, with no student’s answers in it.')
  const { student, answers, time } = readHandIn(parsed)
  if (!student?.trim()) throw new Error('This is the assignment as it was handed out, with no name in it.')
  const title = valueAt(parsed, ['title'])
  const edition = label.safeParse(valueAt(parsed, ['assignment', 'edition'])).data
  return {
    ...{ file: file.slice(-1000), student: student.trim(), answers },
    ...(time && { time }),
    ...(typeof title === 'string' && { title: title.slice(0, MAX_LABEL_LENGTH) }),
    ...(edition && { edition })
  }
}
