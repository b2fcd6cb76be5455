import { ExperimentError, quote } from '../fault'
import { BALL_COLUMNS } from '../tables/ballColumns'
import { conversion, isUnit, isUnitName, isUnscaled } from '../units'
import { isNumeric, type Column } from './columns'

/** A word, or words joined as in `cm/s` and `cm s-1`. */
const TERM = /[\p{L}°%]+(?:\/\p{L}+|[ ·.]?[sh]\^?[-−]1)*/gu
/** What announces a unit: `(cm)`, `Lengths / cm`, `in cm`, `Units: cm`. */
const ANNOUNCING = /(?:[([/]|\b(?:in|en|units?:?))\s*$/i
/** The unit of `50 cm balls` is that number's, unless it sets a scale: `1 square = 5 cm`. */
const OWN_NUMBER = /(?<![=\d.,]\s*)\d[\d.,]*[\s-]?$/
/** These are more often something else: a label as in `Trial (G)`, the time, or a ball's first velocity. */
const NEVER = /^([A-Z]|[tu]|%)$/
/** And these are units only where one is announced. */
const EVERYDAY = /^(.|in|um|pm|mi|foot|yard|grad|meter|metro|percent)$/i

/** The units that a text speaks of. */
export function* mentionsIn(text: string, isAllUnits: boolean): Generator<string> {
  for (const { 0: term, index } of text.matchAll(TERM)) {
    const before = text.slice(Math.max(0, index - 20), index)
    const [first, ...rest] = term.split('/')
    const isAlone =
      term === text || (ANNOUNCING.test(before) && (term !== 'in' || !/^ \p{L}/u.test(text.slice(index + 2))))
    if (isAllUnits || (isAlone && !NEVER.test(term))) yield term
    else if (!OWN_NUMBER.test(before) && !EVERYDAY.test(term) && isUnitName(first.split(/[ ·.]/)[0]))
      yield term
    // As in `Lengths/cm`.
    if (rest.length > 0 && !isUnit(first) && !NEVER.test(rest[0])) yield rest.join('/')
  }
}

/**
 * A title, a footnote or a remark may hold `Position (cm)`, `All lengths in inches` or just `cm`. Which columns that is
 * meant for cannot be told, and to take them as SI would be wrong in silence. The check throws if one may be meant.
 */
export function unitMentionChecker(columns: readonly Column[]) {
  const bare = columns.filter((column) => isNumeric(column) && column.unit === '')
  const harmless = new Set(['SI', 'si'])

  function columnMeantBy(unit: string, isAllUnits: boolean): Column | undefined {
    const isForeign = conversion(unit, 'px') !== undefined || (isAllUnits && !isUnit(unit))
    return bare.find(({ key }) => {
      const wanted = BALL_COLUMNS[key].unit!
      const scale = conversion(unit, wanted)
      return scale ? !isUnscaled(scale) : isForeign && wanted === 'm'
    })
  }

  return (text: string, place: () => string, isAllUnits = false): void => {
    if (bare.length === 0) return
    for (const unit of mentionsIn(text.normalize('NFKC'), isAllUnits)) {
      if (harmless.has(unit)) continue
      const column = columnMeantBy(unit, isAllUnits)
      harmless.add(unit)
      if (!column) continue
      const wanted = BALL_COLUMNS[column.key].unit!
      const advice = conversion(unit, wanted)
        ? `Give each column its own in the header, as in ${quote(`${column.heading} (${unit})`)}.`
        : `${quote(unit)} cannot be turned into ${wanted}. Convert the values, and give each column its unit in the header.`
      throw new ExperimentError(`${place()}, but column ${quote(column.heading)} has no unit. ${advice}`)
    }
  }
}
