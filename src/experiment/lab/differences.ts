import type { Ball, Setup } from '../experiment'
import { areAlike, listsAreAlike } from '../setup/alike'
import { keysWhere } from '../setup/field'
import { KINDS, LIST_KEYS, type KindKey, type ListKey } from '../setup/kinds'
import { capitalised } from '../wording'
import { indicesApart } from './objectSettings'
import { aimSettings, ballSettings, isSingledOut, sceneSettings, type Setting } from './settings'
import { runsCode } from '../code/runsCode'

/** A setting, with its value in each of several set-ups. */
interface Difference extends Omit<Setting, 'value' | 'isOffered'> {
  readonly values: readonly Setting['value'][]
}

/** When more balls than this differ, they are told of as one layout, and not one by one. */
const MOST_BALLS = 6

/** All that bears on a run and is not the same in every one of these set-ups. */
export function differences(setups: readonly Setup[]): Difference[] {
  if (setups.length < 2) return []
  const names = changedBalls(setups)
  const ofBalls = names?.flatMap((name) =>
    across(
      setups.map((setup) =>
        ballSettings(
          setup,
          name,
          setup.balls.find((ball) => ball.name === name)
        )
      )
    )
  )
  const order = (difference: Difference) => ofBalls!.findIndex(({ label }) => label === difference.label)
  return [
    // A setting of the stepped solver tells nothing until it has had two values.
    ...across(setups.map(sceneSettings)).filter(
      ({ id, values }) => !id.startsWith('stepped.') || new Set([...values, undefined]).size > 2
    ),
    codeVersions(setups),
    ...(ofBalls?.toSorted((a, b) => order(a) - order(b)) ?? []),
    ...LIST_KEYS.filter((list) => list !== 'balls' || !ofBalls).map((list) => layouts(list, setups))
  ].filter(varies)
}

/** Numbers the different texts of a user's code, among the set-ups that run it. */
function codeVersions(setups: readonly Setup[]): Difference {
  const texts = setups.map((setup) => (runsCode(setup) ? setup.stepped.code : undefined))
  const versions = [...new Set(texts)].filter((text) => text !== undefined)
  const values = texts.map((text) =>
    text === undefined || versions.length < 2 ? undefined : `version ${versions.indexOf(text) + 1}`
  )
  return { id: 'stepped.code', label: 'Code', part: '', unit: '', values }
}

/** A list without the values that are told of one by one. */
function withoutSettings(setup: Setup, list: KindKey): object[] {
  const { fields, varied } = KINDS[list]
  const [keys, apart] = varied
    ? [varied.keys, indicesApart(setup, list)]
    : [keysWhere(fields, isSingledOut), [0]]
  const blanks = Object.fromEntries(keys.map((key) => [key, undefined]))
  return setup[list].map((item, index) => (apart.includes(index) ? { ...item, ...blanks } : item))
}

/** Numbers the different forms that a list takes. */
function layouts(list: ListKey, setups: readonly Setup[]): Difference {
  const seen: (readonly object[])[] = []
  const values = setups.map((setup) => {
    const items = list === 'joined' || list === 'balls' ? setup[list] : withoutSettings(setup, list)
    const known = seen.findIndex((other) => listsAreAlike(list, items, other))
    return `layout ${known < 0 ? seen.push(items) : known + 1}`
  })
  return { id: list, label: capitalised(list), part: '', unit: '', values }
}

/**
 * Both parts of a velocity change when only its speed or its direction is changed. That one is then what the
 * lab varies, so it gets a column of its own, before theirs.
 */
export function withAims(found: readonly Difference[], setups: readonly Setup[]): Difference[] {
  return found.flatMap((difference) => {
    const name = /^balls\.(.+)\.velocity\.x$/.exec(difference.id)?.[1]
    if (!name || !found.some(({ id }) => id === `balls.${name}.velocity.y`)) return difference
    const balls = setups.map((setup) => setup.balls.find((ball) => ball.name === name))
    if (balls.includes(undefined)) return difference
    const [speed, direction] = across(setups.map((setup, i) => aimSettings(setup, balls[i]!)))
    const changed = [speed, direction].map(asTyped).filter(varies)
    return changed.length === 1 ? [...changed, difference] : difference
  })
}

/** Without the rounding of the way to x and y and back. */
const asTyped = (difference: Difference): Difference => ({
  ...difference,
  values: difference.values.map((value) =>
    typeof value === 'number' ? Number(value.toPrecision(12)) : value
  )
})

const varies = ({ values }: Difference) => values.some((value) => value !== values[0])

/** A setting that only some of the set-ups have has no value in the others. */
function across(rows: Setting[][]): Difference[] {
  const byId = rows.map((row) => new Map(row.map((setting) => [setting.id, setting])))
  return [...new Map(byId.flatMap((row) => [...row])).values()].map(({ value, isOffered, ...setting }) => ({
    ...setting,
    values: byId.map((row) => row.get(setting.id)?.value)
  }))
}

const alike = (a: Ball, b: Ball | undefined) => a.name === b?.name && areAlike('balls', a, b)

/** The names of the balls that may differ, or undefined if they are too many. */
function changedBalls([first, ...others]: readonly Setup[]): string[] | undefined {
  const names = new Set(first.balls.length <= MOST_BALLS ? first.balls.map(({ name }) => name) : [])
  for (const { balls } of others) {
    if (balls === first.balls) continue
    const outOfStep = (list: readonly Ball[], other: readonly Ball[]) =>
      list.filter((ball, i) => !alike(ball, other[i]))
    const unmatched = new Map(outOfStep(first.balls, balls).map((ball) => [ball.name, ball]))
    for (const ball of outOfStep(balls, first.balls)) {
      if (!alike(ball, unmatched.get(ball.name)) && names.add(ball.name).size > MOST_BALLS) return undefined
      unmatched.delete(ball.name)
    }
    for (const name of unmatched.keys()) names.add(name)
  }
  return names.size > MOST_BALLS ? undefined : [...names]
}
