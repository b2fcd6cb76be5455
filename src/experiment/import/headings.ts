import { BALL_COLUMNS, VECTORS } from '../tables/ballColumns'
import { isUnit } from '../units'

/** The key of a column, or of a whole vector: that has a pair in each cell, or a single number on a track. */
export type Meaning = string

interface Heading {
  readonly meaning: Meaning
  /** As it is written. Empty if there is none. */
  readonly unit: string
}

const MEANINGS = new Map([
  ...Object.entries(BALL_COLUMNS).flatMap(([key, { label, aliases = [] }]) =>
    [key, label.toLowerCase().replaceAll(' ', ''), ...aliases].map((name) => [name, key] as const)
  ),
  ...Object.entries(VECTORS).flatMap(([key, { aliases }]) =>
    [key, ...aliases].map((name) => [name, key] as const)
  )
])

const meaningOf = (name: string) =>
  MEANINGS.get(
    name
      .toLowerCase()
      .replace(/^(initial|start(ing)?)[\s_]/, '')
      .replace(/[\s_.-]/g, '')
  )

const LONGEST = 100

/** Left to itself, normalising would turn this stand-in for the degree sign into a letter. */
const normalised = (written: string) => written.replace('º', '°').normalize('NFKC')

/** `Mass (g)`, `r [mm]`, `v_x / m/s` and `x in cm` each give a name and a unit. */
export function splitHeading(written: string): [name: string, unit: string] {
  const heading = normalised(written)
  const [, name = heading, unit = ''] =
    /^([^([]*)[([](.*?)[)\]]?$/.exec(heading) ?? /^(.*?)(?:\/| in | en )(.*)$/.exec(heading) ?? []
  return [name, unit.trim()]
}

export function readHeading(written: string): Heading | undefined {
  if (written.length >= LONGEST) return
  const [name, unit] = splitHeading(written)
  const meaning = meaningOf(name)
  if (meaning) return { meaning, unit }

  const heading = normalised(written)
  // With no mark before it, a suffix counts only if it is a unit: `x_error` is no x.
  for (const { index } of heading.matchAll(/[\s_.]/g)) {
    const meaning = meaningOf(heading.slice(0, index))
    const unit = heading.slice(index + 1).replace(/_(per_)?/gi, '/')
    if (meaning && isUnit(unit)) return { meaning, unit }
  }
}

// The headings of columns that give no number of a ball, but whose purpose is known.
export const NAMING =
  /^(ball|object|body|particle|puck|cart|label|id|nom|nome|nombre|naam|namn|navn|kugel|bille)([ _]?name)?$/i
export const COUNTING = /^(#|id|index|no\.?|nr\.?|number|unnamed: 0)$/i
export const OF_MOTION = /^(speed|direction|momentum|kinetic|energy|ke\b|p_?[xy]?\b)/i
export const THIRD_AXIS = /^(z|[vp]_?z)(?![a-z])/i
export const UNITS = /^(units?|unités?|einheit(en)?|unidad(es)?)$/i
export const REMARKS = /^(remark|note|comment|description)s?$/i
