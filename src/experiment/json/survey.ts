// JSON.parse takes a minute and gigabytes over 256 MB of "[" or "{},", before any schema can refuse them.
// So a text is first held against the file's shape, which takes no memory and stops at the first misfit.
// One that fits costs no more to parse than an experiment within the limits.
import { ExperimentError, faultAt, lineAt, quote } from '../fault'
import { KEPT_TOO_LARGE, MAX_KEPT_BYTES, MAX_NOTES_LENGTH } from '../limits'
import { fileSchema } from '../schema/file'
import { CLOSE_LIST, CLOSE_OBJECT, COLON, COMMA, OPEN_LIST, OPEN_OBJECT, QUOTE, Scanner } from './scanner'
import { ruleOf, shapeOf, type Shape } from './shape'

/** The notes, with every character escaped as a surrogate pair. */
const LONGEST_VALUE = 12 * MAX_NOTES_LENGTH + 2

/** The least that a ball takes in a saved record, which spells out its name and its velocity. */
const LEAST_BALL_BYTES = 75

const FILE = shapeOf(fileSchema)

/** The first place where a text lacks the shape of a file, or repeats a key. Bad syntax is left to the parser. */
export function findMisfit(text: string): ExperimentError | undefined {
  try {
    new Survey(text).value(FILE)
  } catch (error) {
    if (error instanceof ExperimentError) return error
    if (!(error instanceof SyntaxError)) throw error
  }
}

class Survey extends Scanner {
  private readonly path: (string | number)[] = []
  /** How many items the innermost lists of the present key have had, as all the groups of `joined` together. */
  private items = 0
  /** The least that the kept runs and sweeps so far will take once saved. */
  private keptBytes = 0

  /** An item that is a mere value is told of as its `list`, which began at `listStart`. */
  value(shape: Shape, list?: Shape, listStart = 0): void {
    const first = this.peek()
    const start = this.at
    if (first < 0 || first === COMMA || first === CLOSE_LIST || first === CLOSE_OBJECT)
      throw new SyntaxError()
    const kind = kindAt(first)
    if (kind === shape.or?.kind) return this.value(shape.or)
    if (kind === shape.kind) {
      if (kind === 'object') return this.object(shape)
      if (kind === 'list') return this.list(shape)
      this.skipValue()
      if (this.at - start <= LONGEST_VALUE) return
    }
    throw list ? this.wrongValue(list, listStart) : this.wrongValue(shape, start)
  }

  private object({ keys, required }: Shape): void {
    const start = this.at++
    let seen = 0
    if (!this.take(CLOSE_OBJECT)) {
      do {
        const key = this.key()
        const field = keys!.get(key)
        if (!field) {
          const known = [...keys!.keys()].join(', ')
          throw this.misfit(`has the unknown key ${quote(key)}`, `one of ${known}`, this.at)
        }
        // JSON.parse keeps the last in silence, which would drop a value or a whole list.
        if (seen & field.bit) {
          const place = `on line ${lineAt(this.text, this.at)}`
          throw new ExperimentError(`The key ${quote(key)} comes a second time ${place}. Keep only one.`)
        }
        seen |= field.bit
        this.path.push(key)
        this.items = 0
        this.value(field.shape)
        this.path.pop()
      } while (this.take(COMMA))
      this.expect(CLOSE_OBJECT)
    }
    if ((seen & required!) === required) return
    const [key, { shape }] = [...keys!].find(([, { bit }]) => bit & required! & ~seen)!
    this.path.push(key)
    throw this.misfit('is missing', ruleOf(shape), start)
  }

  private key(): string {
    if (this.peek() !== QUOTE) throw new SyntaxError()
    const start = this.at
    this.skipValue()
    const written = this.text.slice(start + 1, this.at - 1)
    this.expect(COLON)
    return written.length < 1000 && written.includes('\\') ? JSON.parse(`"${written}"`) : written
  }

  private list(shape: Shape): void {
    const { path } = this
    const item = shape.item!
    const holdsValues = item.kind === 'word' || item.kind === 'string'
    const isKept = path[0] === 'runs' || path[0] === 'sweeps'
    const leastBytes = path.at(-1) === 'balls' && !holdsValues ? LEAST_BALL_BYTES : 0
    const start = this.at++
    if (this.take(CLOSE_LIST)) return
    let index = 0
    do {
      if ((holdsValues ? this.items++ : index) === shape.most)
        throw this.misfit('is too long', ruleOf(shape), this.at)
      const { keptBytes } = this
      const printed = this.at - this.spaces
      if (holdsValues) this.value(item, shape, start)
      else {
        path.push(index)
        this.value(item)
        path.pop()
      }
      // A saved item is followed by a comma and a space.
      if (isKept) this.weigh(keptBytes, Math.max(leastBytes, this.at - this.spaces - printed + 2))
      index++
    } while (this.take(COMMA))
    this.expect(CLOSE_LIST)
  }

  /** The lists inside an item have been weighed already, and count for no less. */
  private weigh(before: number, bytes: number): void {
    this.keptBytes = Math.max(this.keptBytes, before + bytes)
    if (this.keptBytes > MAX_KEPT_BYTES) throw new ExperimentError(KEPT_TOO_LARGE)
  }

  private expect(character: number): void {
    if (!this.take(character)) throw new SyntaxError()
  }

  private wrongValue(shape: Shape, start: number): ExperimentError {
    const opening = this.text.slice(start, start + 20).replace(/[\s\p{Cc}]+/gu, ' ')
    return this.misfit(`begins with ${opening}…`, ruleOf(shape), start)
  }

  private misfit(found: string, rule: string, at: number): ExperimentError {
    return faultAt(undefined, this.path, `${found} on line ${lineAt(this.text, at)}. It must be ${rule}.`)
  }
}

const kindAt = (first: number): Shape['kind'] =>
  first === OPEN_OBJECT ? 'object' : first === OPEN_LIST ? 'list' : first === QUOTE ? 'string' : 'word'
