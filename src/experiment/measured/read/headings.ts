import { splitHeading } from '../../import/headings'
import { conversion, isUnit } from '../../units'

/** What the heading of a column of measurements says. */
export interface Heading {
  /** A `length` is known only by its unit, as in `Cart 1 (m)`. A `body` says whose each row is. */
  readonly kind: 'time' | 'frame' | 'x' | 'y' | 'position' | 'length' | 'body'
  /** As it is written. Empty if there is none, as are the next two. */
  readonly unit: string
  readonly run: string
  /** What tells its body from the others: the `1` of `x1`. */
  readonly tag: string
  /** The heading, without its run and its unit. */
  readonly name: string
}

const anyOf = (words: string) => new RegExp(`^(${words.replaceAll(' ', '|')})$`, 'iu')

const TIME = anyOf('t time times timestamp seconds zeit temps tiempo tempo tijd tid czas время')
const FRAME = anyOf('frames? step')
const POSITION = anyOf(
  'pos positions? posición posicion posição posizione positie ort weg distance dist displacement'
)
const FILLER = anyOf('coord coordinates? axis of centre center')
const BODY = anyOf('id name body object particle track ball puck cart')
/** These have an x or a time in their headings, and are neither. */
const OTHER = anyOf(
  'v vel velocity speed acc accel acceleration momentum force impulse energy angle angular pixel ' +
    'err error uncertainty sigma sd std δ delta d radius diameter width height size r l vitesse geschwindigkeit velocidad'
)

/** Vernier puts the run before a colon, and PASCO puts it last. */
const RUN = /^([^:()]+):\s*|[\s,]+((?:run|trial|data set)\s*#?\s*\d+)$/i
export const NAMES_A_RUN = /^(run|trial|data set)\s*#?\s*\d+$|^latest$/i

const LONGEST = 150

export function readHeading(written: string): Heading | undefined {
  if (written.length >= LONGEST || !/\p{L}/u.test(written)) return
  const [mention = '', before, after] = RUN.exec(written) ?? []
  const [name, unit] = withoutUnit(written.replace(mention, ''))
  // `x1`, `xA`, `x_{1}` and `posX` are each two words.
  const words = name
    .replace(/^([xyXYt]|pos)(?=\p{Lu}$|\p{Lu}\d)|\p{L}(?=\d)/gu, '$& ')
    .split(/[\s_.,{}-]+/)
    .filter((word) => word !== '' && !FILLER.test(word))
  if (words.some((word) => OTHER.test(word))) return
  const heading = (kind: Heading['kind'], ...own: RegExp[]): Heading => ({
    ...{ kind, unit, name, run: (before ?? after ?? '').trim() },
    tag: words.filter((word) => !own.some((pattern) => pattern.test(word))).join(' ')
  })
  const has = (pattern: RegExp) => words.some((word) => pattern.test(word))
  const isLength = ['m', 'px'].some((wanted) => conversion(unit, wanted))
  // A unit that is not known is let pass, so that it is refused by name.
  const mayBeLength = isLength || !isUnit(unit)

  for (const axis of ['x', 'y'] as const)
    if (has(anyOf(axis)) && mayBeLength) return heading(axis, anyOf(axis), POSITION)
  if (has(POSITION) && mayBeLength) return heading('position', POSITION)
  if (has(TIME) && words.length <= 3 && !has(anyOf('date step'))) return heading('time', TIME)
  if (words.length === 1 && FRAME.test(name)) return heading('frame')
  if (unit && isLength) return heading('length')
  if (words.length > 0 && words.every((word) => BODY.test(word))) return heading('body')
}

/** With no mark before it, a suffix counts only if it is a unit in lower case: `x_cm`, but not `Position G`. */
function withoutUnit(written: string): [name: string, unit: string] {
  const [name, unit] = splitHeading(written)
  const [, stem, suffix = ''] = /^(.+)[\s_.](\p{Ll}+)$/u.exec(name) ?? []
  const isMeant = !unit && suffix && ['m', 's', 'px'].some((wanted) => conversion(suffix, wanted))
  return isMeant && !/^(h|t)$/.test(suffix) ? [stem, suffix] : [name.trim(), unit]
}
