import type { Ended } from '../physics/simulation'
import { labelIn, UNITS } from './shownUnits'

/** `12,000`. Counts are written in English whatever the system's language, as the sentences round them are. */
export const formatCount = (count: number): string => count.toLocaleString('en')

export const withRealMinus = (text: string): string => text.replaceAll('-', '−')

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹'

/** `⁻²¹` for `-21`. */
export const raised = (exponent: string): string =>
  exponent.replace('-', '⁻').replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])

/** `−1.234 ± 0.056`. What rounds to nothing has no sign. */
export const plusOrMinus = (value: number, error: number, decimals: number): string =>
  [value, error]
    .map((each) => each.toFixed(decimals))
    .map((text) => (Number(text) === 0 ? text.replace('-', '') : withRealMinus(text)))
    .join(' ± ')

/** `1 ball`, `12,000 balls`. */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`

const LIST = new Intl.ListFormat('en-GB')

/** `A`, `A and B`, `A, B and C`. */
export const listed = (words: readonly string[]): string => LIST.format(words)

/** A sentence names no more things than this. */
export const MOST_NAMED = 4

/** `A, B and C`, or `A, B, C, D and 12 more`. */
export function listedFew<Item>(items: readonly Item[], nameOf: (item: Item) => string): string {
  const more = items.length > MOST_NAMED ? [`${formatCount(items.length - MOST_NAMED)} more`] : []
  return listed([...items.slice(0, MOST_NAMED).map(nameOf), ...more])
}

/** `A · B`, from those that there are. */
export const joinRemarks = (...remarks: (string | false | undefined)[]): string =>
  remarks.filter(Boolean).join(' · ')

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1)

const ENDINGS: Record<Ended['cause'], string> = {
  code: 'Your code failed. ',
  stalled: 'Balls are wedged so tightly that they collide without end, and no time passes.',
  crushed:
    'A moving wall has left balls no room, and would crush them. Stop it sooner, or give them a way out.',
  tooSoft: 'The contact is so soft that an overlap has reached a ball’s centre.',
  tooStiff: 'The contact is too stiff to follow. Make it rigid, or less stiff.',
  springTooStiff: 'A spring is too stiff, or too heavily damped, to follow. Use a rod, or a gentler spring.',
  linkInHeap: 'A linked ball has met a heap of hundreds of balls. Use fewer balls, or keep the two apart.'
}

export const whyEnded = ({ cause, stiffness, fault = '' }: Ended): string =>
  ENDINGS[cause] +
  fault +
  (stiffness ? ` A stiffness of ${Number(stiffness.toPrecision(1))} N/m would do.` : '')

/** `time` is that of the end, written as the numbers round it are. */
export const describeEnd = (ended: Ended, time: string): string =>
  `The run cannot go on past ${time} s. ${whyEnded(ended)}`

/** As a table's header has it: `Mass (kg)`. */
export const withUnitInBrackets = ({ label, unit }: { label: string; unit?: string }): string =>
  unit ? `${labelIn(label, unit)} (${UNITS.si.of(unit).unit})` : label
