// Whether two set-ups differ in anything that bears on a run.
import type { Setup } from '../experiment'
import { isSame, keysWhere, mapValues, valueOf } from './field'
import { KINDS, LIST_KEYS, type ListKey } from './kinds'
import { RULE_KEYS, SECTION_KEYS, SECTIONS } from './settings'

const BEARING = mapValues(KINDS, ({ fields }) => keysWhere(fields, ({ role }) => role !== 'look'))

/** Of two items of a list. */
export const areAlike = (list: ListKey, a: object, b: object, same = isSame): boolean =>
  a === b ||
  (list === 'joined' ? same(a, b) : BEARING[list].every((key) => same(valueOf(a, key), valueOf(b, key))))

export const listsAreAlike = (list: ListKey, a: readonly object[], b: readonly object[], same = isSame) =>
  a === b || (a.length === b.length && a.every((item, i) => areAlike(list, item, b[i], same)))

/** Whether an edit left the run as it was, as a new title or a new colour does. Errs towards no. */
export const sameRun = (a: Setup, b: Setup): boolean =>
  SECTION_KEYS.every((key) => a[key] === b[key]) &&
  LIST_KEYS.every((list) => listsAreAlike(list, a[list], b[list], Object.is))

/** Whether two set-ups give the same run of the same balls, as far as both go. */
export const isSameTrial = (a: Setup, b: Setup): boolean =>
  RULE_KEYS.every((section) =>
    Object.entries(SECTIONS[section].fields).every(
      ([key, { idle }]) =>
        (idle?.(a) && idle(b)) || isSame(valueOf(a[section] ?? {}, key), valueOf(b[section] ?? {}, key))
    )
  ) &&
  LIST_KEYS.every((list) => listsAreAlike(list, a[list], b[list])) &&
  a.balls.every(({ id }, i) => id === b.balls[i].id)
