// Finds the values of one input at which a result has a wanted value. It knows the result only by asking for it.

/** Null where a run gives none. */
type Read = (input: number) => Promise<number | null>

export interface Solved {
  /** In rising order, each with the result that it gives. */
  readonly solutions: readonly { readonly input: number; readonly result: number }[]
  /** The least and the greatest result that was seen, if any was. */
  readonly seen?: readonly [least: number, most: number]
  /** An input at which the result leaps over what is wanted. */
  readonly leap?: number
  /** The result is what is wanted wherever there is one. */
  readonly isEverywhere?: boolean
}

const STRETCHES = 32
const MOST_SOLUTIONS = 4
/** Of the results' size. Within the first, a result is what was wanted; the second is only rounding. */
const [NEAR, ROUNDING] = [1e-7, 1e-12]
const HALVINGS = 52
const GOLDEN = (3 - Math.sqrt(5)) / 2

interface Tried {
  readonly input: number
  /** The result less what is wanted. NaN where there is none. */
  readonly miss: number
}

/**
 * Tries evenly spaced inputs, and then looks closely wherever the result passes what is wanted, turns back short
 * of it, or ceases. Two solutions within one stretch can be missed.
 */
export async function solveFor(
  read: Read,
  ends: readonly [number, number],
  wanted: number,
  onProgress: (share: number) => void = () => {}
): Promise<Solved> {
  let [least, most] = [Infinity, -Infinity]
  async function attempt(input: number): Promise<Tried> {
    const result = await read(input)
    if (result !== null) [least, most] = [Math.min(least, result), Math.max(most, result)]
    return { input, miss: (result ?? NaN) - wanted }
  }
  /** Closes in on where a condition that holds at `a` stops holding. */
  async function bisect(a: Tried, b: Tried, holds: (tried: Tried) => boolean): Promise<[Tried, Tried]> {
    for (let count = 0; count < HALVINGS; count++) {
      const middle = await attempt((a.input + b.input) / 2)
      if (holds(middle)) a = middle
      else b = middle
    }
    return [a, b]
  }
  /** By golden sections: the input between two at which the result goes furthest towards what is wanted, or past it. */
  async function turningPoint(a: Tried, best: Tried, b: Tried): Promise<Tried> {
    const side = Math.sign(best.miss)
    for (let count = 0; count < HALVINGS && side * best.miss > 0; count++) {
      if (Math.abs(a.input - best.input) > Math.abs(b.input - best.input)) [a, b] = [b, a]
      const next = await attempt(best.input + GOLDEN * (b.input - best.input))
      if (side * next.miss < side * best.miss) [a, best] = [best, next]
      else b = next
    }
    return best
  }

  const [from, to] = [Math.min(...ends), Math.max(...ends)]
  const even: Tried[] = []
  for (let i = 0; i <= STRETCHES; i++) {
    even.push(await attempt(i === STRETCHES ? to : from + ((to - from) * i) / STRETCHES))
    onProgress((0.4 * i) / STRETCHES)
  }
  if (least > most) return { solutions: [] }
  const size = Math.max(Math.abs(least), Math.abs(most), Math.abs(wanted))
  const isThere = ({ miss }: Tried) => !Number.isNaN(miss)
  const isRight = ({ miss }: Tried) => Math.abs(miss) <= ROUNDING * size
  const there = even.filter(isThere)
  if (there.length > 1 && there.every(isRight))
    return { solutions: [], seen: [least, most], isEverywhere: true }

  const tried = [...even]
  for (const [i, here] of even.entries()) {
    const [before = here, after = here] = [even[i - 1], even[i + 1]]
    if (!isThere(here)) continue
    for (const gap of [before, after].filter((other) => !isThere(other)))
      tried.push((await bisect(here, gap, isThere))[0])
    // How much further from what is wanted the inputs round it are.
    const rise = ({ miss }: Tried) => Math.sign(here.miss) * (miss - here.miss)
    const rises = even
      .slice(Math.max(0, i - 2), i + 3)
      .filter(isThere)
      .map(rise)
    const couldReach = rise(before) >= 0 && rise(after) >= 0 && Math.abs(here.miss) < Math.max(...rises)
    if (couldReach && !isRight(here)) tried.push(await turningPoint(before, here, after))
    onProgress(0.4 + (0.3 * i) / STRETCHES)
  }
  tried.sort((a, b) => a.input - b.input)

  const found: Tried[] = []
  let leap: number | undefined
  for (const [i, here] of tried.entries()) {
    if (found.length === MOST_SOLUTIONS) break
    const next = tried[i + 1]
    let candidate = here
    if (next && here.miss * next.miss < 0 && !isRight(here) && !isRight(next)) {
      const sides = await bisect(here, next, ({ miss }) => miss * here.miss > 0)
      candidate = Math.abs(sides[1].miss) < Math.abs(sides[0].miss) ? sides[1] : sides[0]
      if (!(Math.abs(candidate.miss) <= NEAR * size)) leap ??= candidate.input
    }
    const isNew = !found.some(({ input }) => Math.abs(input - candidate.input) < 1e-3 * (to - from))
    if (isNew && Math.abs(candidate.miss) <= NEAR * size) found.push(await shortest(candidate))
    onProgress(0.7 + (0.3 * i) / tried.length)
  }

  /** The fewest digits that do as well. */
  async function shortest(solution: Tried): Promise<Tried> {
    if (Math.abs(solution.input) < ROUNDING * (to - from) && isRight(await attempt(0))) return attempt(0)
    for (let digits = 1; digits < 15; digits++) {
      const short = await attempt(Number(solution.input.toPrecision(digits)))
      const isClose = Math.abs(short.input - solution.input) < 1e-4 * (to - from)
      if (isClose && Math.abs(short.miss) <= Math.max(ROUNDING * size, Math.abs(solution.miss))) return short
    }
    return solution
  }
  return {
    solutions: found.map(({ input, miss }) => ({ input, result: miss + wanted })),
    seen: [least, most],
    leap
  }
}
