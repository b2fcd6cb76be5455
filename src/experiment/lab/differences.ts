import { SETUP_KEYS, type Ball, type Setup } from '../experiment'
import { aimSettings, ballSettings, sceneSettings, type Setting } from './settings'

/** A setting, with its value in each of several set-ups. */
export interface Difference extends Omit<Setting, 'value'> {
  readonly values: readonly Setting['value'][]
}

/** When more balls than this differ, they are told of as one layout, and not one by one. */
const MOST_BALLS = 6

const isLook = (key: string) => key === 'color' || key === 'kind'

/** Equal, but for looks. */
function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => alike(item, b[i]))
  const [first, second] = [a, b] as Record<string, unknown>[]
  for (const key in first) if (!isLook(key) && !alike(first[key], second[key])) return false
  for (const key in second) if (!isLook(key) && !(key in first) && second[key] !== undefined) return false
  return true
}

/** Whether two set-ups give the same run, as far as both go, with the same names. */
export function isSameTrial(a: Setup, b: Setup): boolean {
  const isIdle = (key: string) => key === 'stop' || (key === 'stepped' && a.physics.solver === 'exact')
  return SETUP_KEYS.every((key) => isIdle(key) || alike(a[key], b[key]))
}

/** All that bears on a run and is not the same in every one of these set-ups. */
export function differences(setups: readonly Setup[]): Difference[] {
  if (setups.length < 2) return []
  const layouts = (id: string, label: string, partOf: (setup: Setup) => unknown): Difference => {
    const seen: unknown[] = []
    const values = setups.map(partOf).map((part) => {
      const known = seen.findIndex((other) => alike(part, other))
      return `layout ${known < 0 ? seen.push(part) : known + 1}`
    })
    return { id, label, part: '', unit: '', values }
  }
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
    ...(ofBalls?.toSorted((a, b) => order(a) - order(b)) ?? [
      layouts('balls', 'Balls', ({ balls }) => balls)
    ]),
    layouts('walls', 'Walls', ({ walls }) => walls),
    layouts('pegs', 'Pegs', ({ pegs }) => pegs),
    layouts('joined', 'Joined', ({ joined }) => joined),
    layouts('bursts', 'Bursts', ({ bursts }) =>
      bursts.map((burst, i) => (i > 0 ? burst : { ...burst, energy: 0 }))
    )
  ].filter(varies)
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

const across = (rows: Setting[][]): Difference[] =>
  rows[0].map(({ value, ...setting }, i) => ({ ...setting, values: rows.map((row) => row[i].value) }))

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
