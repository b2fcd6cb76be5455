// What a student may do to their copy. The document's gate asks this of every edit.
import type { Experiment, Setup } from '../experiment'
import { ExperimentError, orFault } from '../fault'
import { listsAreAlike, sameRun } from '../setup/alike'
import { valueOf } from '../setup/field'
import { LIST_KEYS } from '../setup/kinds'
import { SECTION_KEYS, SECTIONS } from '../setup/settings'
import { withVariable } from '../sweep/variables'
import { listed } from '../wording'
import { isSealed, type Assigned } from './assignment'
import { withHandIn } from './copies'
import { givenAt } from './givens'

/** Why an edit of a student's copy cannot be kept, if it cannot. */
export function whyLocked(edited: Experiment, before: Experiment): string | undefined {
  if (!before.handIn || edited === before) return
  const copy = before as Assigned
  const changed = (Object.keys({ ...before, ...edited }) as (keyof Experiment)[]).filter(
    (key) => edited[key] !== before[key]
  )
  if (changed.some((key) => ['assignment', 'handIn', 'marking', 'title'].includes(key)))
    return 'The assignment is locked.'
  if (edited.view.units !== before.view.units)
    return 'The assignment locks the units, which its words are in.'
  const isOpenTo: readonly string[] = [...SECTION_KEYS, ...LIST_KEYS, 'notes', 'view']
  if (isSealed(copy) && changed.some((key) => !isOpenTo.includes(key))) return 'Answer the questions first.'
  const { free } = copy.assignment
  const isSameScene = sameRun(edited, before) && haveSameNames(edited, before)
  if (isSameScene || isAsGiven({ ...copy, ...edited }, free)) return
  const labels = free.flatMap((path) => givenAt(before, path)?.label ?? []).map((label) => `“${label}”`)
  return `This assignment locks the set-up${labels.length > 0 ? `, but for ${listed(labels)}` : ''}.`
}

/** Whether a copy has the set-up that its student was given, apart from the values at these paths. */
export function isAsGiven(copy: Assigned, except: readonly string[] = []): boolean {
  function withOwnValue(setup: Setup, path: string): Setup {
    const value = givenAt(copy, path)?.value
    return value === undefined || value === givenAt(setup, path)?.value
      ? setup
      : withVariable(setup, path, value)
  }
  const allowed = orFault(() => except.reduce(withOwnValue, withHandIn(copy, copy.handIn!)))
  return !(allowed instanceof ExperimentError) && areClose(allowed, copy)
}

const haveSameNames = (a: Setup, b: Setup) => a.balls.every(({ name }, i) => name === b.balls[i].name)

const areClose = (a: Setup, b: Setup): boolean =>
  SECTION_KEYS.every(
    (section) =>
      !a[section] === !b[section] &&
      Object.keys(SECTIONS[section].fields).every((key) =>
        isClose(valueOf(a[section] ?? {}, key), valueOf(b[section] ?? {}, key))
      )
  ) &&
  LIST_KEYS.every((list) => listsAreAlike(list, a[list], b[list], isClose)) &&
  haveSameNames(a, b)

/** A velocity that is set by its speed has other last digits than one that is set by its parts. */
function isClose(a: unknown, b: unknown): boolean {
  const [first, second] = [a, b].map((value) => [value].flat())
  if (![...first, ...second].every((part) => typeof part === 'number'))
    return JSON.stringify(a) === JSON.stringify(b)
  const size = Math.max(...(first as number[]).map(Math.abs))
  return first.every((part, i) => Math.abs((part as number) - (second[i] as number)) <= 1e-9 * size)
}
