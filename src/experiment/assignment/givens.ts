// The values of a set-up that an assignment names by their paths.
import type { Setup } from '../experiment'
import { ballIn } from '../names'
import { columnsOf } from '../setup/columns'
import { isNumeric, isVector, type AnyFields, type Field } from '../setup/field'
import { KIND_KEYS, KINDS, thingsIn, type KindKey } from '../setup/kinds'
import { SECTIONS, type SectionKey } from '../setup/settings'
import { describeVariable, variablesOf, type Variable } from '../sweep/variables'
import { capitalised } from '../wording'

/** The field that a path leads to. A speed or a direction leads to the velocity. */
interface Place {
  readonly key: SectionKey | KindKey
  /** Of an object in its list. */
  readonly index?: number
  readonly owner: object
  readonly fieldKey: string
  readonly field: Field
}

const WORKED_OUT: Partial<Record<string, string>> = { speed: 'velocity', direction: 'velocity' }

function placeOf(setup: Setup, path: string): Place | undefined {
  const [first, ...others] = path.replace(/\.[xy]$/, '').split('.')
  const last = others.pop() ?? ''
  const fieldKey = (first === 'balls' && WORKED_OUT[last]) || last
  const at = (fields: AnyFields, owner: object | undefined, index?: number) =>
    owner && Object.hasOwn(fields, fieldKey) && isNumeric(fields[fieldKey])
      ? { key: first as Place['key'], index, owner, fieldKey, field: fields[fieldKey] }
      : undefined
  if (Object.hasOwn(SECTIONS, first) && others.length === 0)
    return at(SECTIONS[first as SectionKey].fields, setup[first as SectionKey])
  if (!Object.hasOwn(KINDS, first)) return
  const things = thingsIn(setup, first as KindKey)
  const named = things.findIndex(({ name }) => name === others.join('.'))
  const index = named >= 0 ? named : Number(others.join('.')) - 1
  return at(KINDS[first as KindKey].fields, things[index], index)
}

/** A given with its value, or undefined if the path leads to no number of this set-up. */
export function givenAt(setup: Setup, path: string): (Variable & { readonly value: number }) | undefined {
  const known = describeVariable(setup, path)
  if (known.value !== undefined) return { ...known, value: known.value }
  const place = placeOf(setup, path)
  if (!place) return
  const { key, index, owner, fieldKey, field } = place
  const column = columnsOf({ [fieldKey]: field }).find((each) => path.endsWith(`.${each.path}`))
  const value = column?.read(owner, setup.physics)
  if (typeof value !== 'number') return
  const whose = index === undefined ? '' : `, ${KINDS[key as KindKey].noun} ${index + 1}`
  return { id: path, label: capitalised(column!.title) + whose, unit: field.unit ?? '', value }
}

/** An assignment is about a few balls, and lists offer the values of no more than these. */
export const MOST_OFFERED = 12

/** Those that a teacher is offered. */
export function givensOf(setup: Setup): Variable[] {
  const ofObjects = KIND_KEYS.filter((list) => list !== 'balls').flatMap((list) =>
    thingsIn(setup, list)
      .slice(0, MOST_OFFERED)
      .flatMap((_, i) => columnsOf(KINDS[list].fields).map(({ path }) => `${list}.${i + 1}.${path}`))
  )
  const usual = variablesOf(setup, setup.balls.slice(0, MOST_OFFERED)).map(({ id }) => id)
  const ofBalls = usual.filter((path) => ballIn(setup, path))
  return [...new Set([...ofBalls, ...usual, ...ofObjects])].flatMap((path) => givenAt(setup, path) ?? [])
}

/** Those that a student is shown. What follows from several of them, as the angle of the normal does, could be an answer. */
export const plainGivensOf = (setup: Setup): Variable[] =>
  givensOf(setup).filter(({ id, value }) => placeOf(setup, id) && (value !== 0 || ballIn(setup, id)))

/** A length can be measured on the canvas, which is drawn to scale. */
export const canBeHidden = (setup: Setup, path: string): boolean => {
  const field = placeOf(setup, path)?.field
  return field !== undefined && field.unit !== 'm'
}

/** Whether two paths lead to one field, as a speed and a part of the velocity do. */
export function shareField(setup: Setup, first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => placeOf(setup, path))
  return a !== undefined && a.owner === b?.owner && a.fieldKey === b.fieldKey
}

/** A vector goes whole, since its arrow would tell the part that is hidden. */
function withInPlace<Some extends Setup>(
  setup: Some,
  paths: readonly string[],
  of: (field: Field) => number
) {
  return paths
    .filter((path) => canBeHidden(setup, path))
    .reduce((changed, path): Some => {
      const { key, index, owner, fieldKey, field } = placeOf(changed, path)!
      const now = { ...owner, [fieldKey]: isVector(field) ? [of(field), of(field)] : of(field) }
      const list = index === undefined ? undefined : thingsIn(changed, key as KindKey)
      return { ...changed, [key]: list ? list.with(index!, now as never) : now }
    }, setup)
}

/**
 * A student's document holds these in place of the hidden values, until the run is open. So whatever reads the
 * document, now or in a later release, has nothing to give away.
 */
export const withStandIns = <Some extends Setup>(setup: Some, paths: readonly string[]): Some =>
  withInPlace(setup, paths, (field) => (isVector(field) || field.role === 'motion' ? 0 : 1))

/** For showing: NaN is written as “?”. */
export const withUnknowns = <Some extends Setup>(setup: Some, paths: readonly string[]): Some =>
  withInPlace(setup, paths, () => NaN)
