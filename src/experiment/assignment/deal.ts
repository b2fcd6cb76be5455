// Each student's own numbers. Marking deals them again, perhaps years later and on another host, so nothing in
// this file may ever give another result. `test/experiment/assignment/frozen.test.ts` holds it to that.
import { setupOf, type Setup } from '../experiment'
import { seededRandom } from '../generators/random'
import { isSame, valueOf, type AnyFields } from '../setup/field'
import { asWritten } from '../setup/ids'
import { KIND_KEYS, KINDS, thingsIn } from '../setup/kinds'
import { SECTION_KEYS, SECTIONS } from '../setup/settings'
import { withVariable } from '../sweep/variables'
import { teachersSetup, type Assigned, type Variation } from './assignment'

/** What two spellings of one name have in common. The way through capitals joins ß to SS, and İ and ı to I. */
export const nameKey = (name: string): string =>
  name
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    .normalize()

/** Fowler, Noll and Vo's FNV-1a, over UTF-16 code units. */
function hash(text: string): number {
  let bits = 0x811c9dc5
  for (let at = 0; at < text.length; at++) bits = Math.imul(bits ^ text.charCodeAt(at), 0x01000193)
  return bits >>> 0
}

/** Sixteen hexadecimal digits. It tells texts apart, and hides nothing. */
export const digest = (text: string): string =>
  [text, `${text.length} ${text}`].map((each) => hash(each).toString(16).padStart(8, '0')).join('')

/** (0.3 − 0.1) / 0.1 falls just short of 2. */
export const countOf = ({ from, to, step }: Variation): number => Math.floor((to - from) / step + 1e-6) + 1

/** As it would be typed: 1.3, and not 1.3000000000000003. */
export function nthValue({ from, step }: Variation, n: number): number {
  const value = from + n * step
  return Math.abs(value) < 1e-6 * step && n > 0 ? 0 : Number(value.toPrecision(13))
}

/** One for each range. Each has a draw of its own, so a range that is added at the end leaves the others' alone. */
export const valuesFor = (vary: readonly Variation[], student: string): number[] =>
  vary.map((variation, index) => {
    const { from, to, step } = variation
    const draw = seededRandom(hash([nameKey(student), index, from, to, step].join('\n')))()
    return nthValue(variation, Math.floor(draw * countOf(variation)))
  })

/** Throws an `ExperimentError` if these values make no sound set-up. */
export const variantOf = (experiment: Assigned, values: readonly number[]): Setup =>
  experiment.assignment.vary.reduce(
    (setup, { path }, index) => withVariable(setup, path, values[index]),
    setupOf(teachersSetup(experiment))
  )

export const dealtTo = (experiment: Assigned, student: string): Setup =>
  variantOf(experiment, valuesFor(experiment.assignment.vary, student))

/**
 * Changes with whatever changes the right answers, and with nothing else: not with points or tolerances,
 * the teacher's own value of what is varied, or the keys and defaults that a later release adds.
 */
export function editionOf(experiment: Assigned): string {
  const { vary, questions } = experiment.assignment
  const setup = asWritten(dealtTo(experiment, ''))
  const linesOf = (place: string, owner: object, fields: AnyFields) =>
    Object.entries(fields).flatMap(([key, field]) => {
      const value = valueOf(owner, key)
      const isMute = value === undefined || field.role === 'look' || isSame(value, field.default)
      return isMute ? [] : `${place}.${key} ${JSON.stringify(value, withoutRounding)}`
    })
  const lines = [
    ...SECTION_KEYS.flatMap((key) => linesOf(key, setup[key] ?? {}, SECTIONS[key].fields)),
    ...SECTION_KEYS.filter((key) => SECTIONS[key].optional && setup[key]),
    ...KIND_KEYS.flatMap((list) =>
      thingsIn(setup, list).flatMap((thing, i) => linesOf(`${list}.${i}`, thing, KINDS[list].fields))
    ),
    ...setup.joined.map((group) => group.join())
  ]
  const ranges = vary.map(({ path, from, to, step }) => [path, from, to, step])
  // Only their words tell one choice from another.
  const asked = questions.map(({ text, result, choices }) => result ?? (choices ? [text, choices] : ''))
  return digest(JSON.stringify([lines.sort(), ranges, asked]))
}

/** The way to a speed or a direction, and back, leaves other last digits from another start. */
const withoutRounding = (_key: string, value: unknown) =>
  typeof value === 'number' ? Number(value.toPrecision(9)) : value
