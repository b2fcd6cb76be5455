// A recovery copy on disk is lines of `checksum key JSON`. Each is a part, under its id, or else a state,
// which counts only if it and all its parts are whole. So a kill in mid-write leaves the state before.
import { appendFile, mkdir, readFile, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { crc32 } from 'node:zlib'
import { writeWhole } from '../../disk/partialFile'
import type { CopyState, Snapshot } from '../../host/recoveryCopy'
import type { Origin } from '../files/windowFile'

/** Its number must change whenever `CopyState`, or the document in it, takes another shape. */
const STATE_KEY = 'state1'

/** In bytes. Outdated lines may take this much, and as much again as those in use, before the file is rewritten. */
const SLACK = 2 ** 20

export class Journal {
  /** What the file is known to hold. */
  private written: { readonly ids: ReadonlySet<string>; readonly size: number } | undefined

  constructor(readonly path: string) {}

  /** Adds what is new to the end of the file, or else replaces the file in one step. */
  async write({ state, parts }: Snapshot<Origin>): Promise<void> {
    const { written } = this
    this.written = undefined
    const inUse = Object.values(parts).reduce((sum, { length }) => sum + length, state.outline.text.length)
    function* lines(known?: ReadonlySet<string>) {
      for (const id in parts) if (!known?.has(id)) yield line(id, parts[id])
      yield line(STATE_KEY, JSON.stringify(state))
    }
    const size = () => stat(this.path).then(({ size }) => size)
    if (written && written.size < 2 * inUse + SLACK && written.size === (await size().catch(() => 0))) {
      // Node takes any iterable here, though its types do not say so.
      await appendFile(this.path, lines(written.ids) as never, { flush: true })
    } else {
      await mkdir(dirname(this.path), { recursive: true, mode: 0o700 })
      await writeWhole(this.path, lines(), 0o600)
    }
    this.written = { ids: new Set(state.outline.ids), size: await size() }
  }

  /** The last whole state. Undefined if there is none. */
  async read(): Promise<Snapshot<Origin> | undefined> {
    const bytes = await readFile(this.path)
    const texts = new Map<string, string>()
    const states: CopyState<Origin>[] = []
    for (let start = 0, end; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1) {
      const text = bytes.toString('utf8', start, end)
      const [head, sum, key] = /^(\d+) (\S+) /.exec(text) ?? ['']
      const json = text.slice(head.length)
      if (Number(sum) !== crc32(key + json)) continue
      if (key === STATE_KEY) states.push(JSON.parse(json))
      else texts.set(key, json)
    }
    const state = states.findLast(({ outline }) => outline.ids.every((id) => texts.has(id)))
    return state && { state, parts: Object.fromEntries(state.outline.ids.map((id) => [id, texts.get(id)!])) }
  }
}

const line = (key: string, json: string) => Buffer.from(`${crc32(key + json)} ${key} ${json}\n`)
