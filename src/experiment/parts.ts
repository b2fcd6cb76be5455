// A document as a short outline and many parts, all JSON. An edit shares whatever it did not change, so the
// copy that is kept against a crash is brought up to date by writing the outline and a part or two.
import { literal } from './fileText'
import { randomId } from './randomId'
import { LIST_KEYS } from './setup/kinds'

/** So many items, or characters, are written in a few milliseconds. */
const PART_ITEMS = 1000
const PART_CHARACTERS = 250_000
/** Longer text, such as that of a kept run, stays out of the outline. */
const SHORT_TEXT = 1000

/** The keys of lists that can be long. */
const LISTS = new Set<string>(LIST_KEYS)

/** The text of each part, by its id. */
export type Parts = Record<string, string>

export interface Outline {
  readonly text: string
  /** Of all the parts that it refers to. */
  readonly ids: readonly string[]
}

interface Stretch {
  readonly id: string
  readonly items: readonly unknown[]
}

/** Splits one state of a document. It reuses the parts of the state before, wherever they still hold. */
export class Split {
  readonly outline: Outline
  /** What the state before did not have. `partText` writes each. */
  readonly newParts = new Map<string, unknown>()
  private readonly ids = new Set<string>()
  /** By their first item. */
  private readonly stretches = new Map<unknown, Stretch[]>()
  private readonly texts = new Map<string, string[]>()

  constructor(
    document: object,
    private before?: Split
  ) {
    this.outline = { text: literal(this.outlineOf(document)), ids: [...this.ids] }
    this.before = undefined
  }

  private outlineOf(value: unknown, key = ''): unknown {
    if (typeof value === 'string' && value.length > SHORT_TEXT) return { $text: this.splitText(value) }
    if (typeof value !== 'object' || value === null) return value
    if (!Array.isArray(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.outlineOf(item, key)]))
    return LISTS.has(key) ? { $list: this.splitList(value) } : value.map((item) => this.outlineOf(item))
  }

  private splitText(text: string): string[] {
    const ids =
      this.texts.get(text) ??
      this.before?.texts.get(text) ??
      Array.from({ length: Math.ceil(text.length / PART_CHARACTERS) }, (_, index) =>
        this.addPart(text.slice(index * PART_CHARACTERS, (index + 1) * PART_CHARACTERS))
      )
    this.texts.set(text, ids)
    for (const id of ids) this.ids.add(id)
    return ids
  }

  private splitList(list: readonly unknown[]): string[] {
    const ids = []
    for (let start = 0; start < list.length;) {
      const stretch = this.knownStretch(list, start) ?? this.newStretch(list, start)
      const others = this.stretches.get(list[start]) ?? []
      if (!others.includes(stretch)) this.stretches.set(list[start], [stretch, ...others])
      this.ids.add(stretch.id)
      ids.push(stretch.id)
      start += stretch.items.length
    }
    return ids
  }

  /** A short one is passed over unless it ends the list, or edits would crumble the list into single items. */
  private knownStretch(list: readonly unknown[], start: number): Stretch | undefined {
    const fits = ({ items }: Stretch) =>
      items.length >= Math.min(PART_ITEMS / 10, list.length - start) &&
      items.every((item, index) => item === list[start + index])
    return this.stretches.get(list[start])?.find(fits) ?? this.before?.stretches.get(list[start])?.find(fits)
  }

  /** It ends where a known one begins, so that deleting a ball does not shift all the parts after it. */
  private newStretch(list: readonly unknown[], start: number): Stretch {
    const limit = Math.min(list.length, start + PART_ITEMS)
    let end = start + 1
    while (end < limit && !this.knownStretch(list, end)) end++
    const items = list.slice(start, end)
    return { id: this.addPart(items), items }
  }

  private addPart(value: unknown): string {
    const id = randomId()
    this.newParts.set(id, value)
    return id
  }
}

/** JSON.stringify is several times faster than `literal`, but drops the sign of −0. */
export const partText = (part: unknown): string =>
  hasNegativeZero(part) ? literal(part) : JSON.stringify(part)

const hasNegativeZero = (value: unknown): boolean =>
  typeof value === 'object' && value ? Object.values(value).some(hasNegativeZero) : Object.is(value, -0)

/** The document that was split. */
export function joinParts<Document>(outline: string, parts: Parts): Document {
  // Lists that shared their items share them again.
  const read = new Map(Object.entries(parts).map(([id, text]) => [id, JSON.parse(text)]))
  const whole = (ids: string[]) => ids.flatMap((id) => read.get(id))
  return JSON.parse(outline, (_key, value) =>
    value?.$list ? whole(value.$list) : value?.$text ? whole(value.$text).join('') : value
  )
}
