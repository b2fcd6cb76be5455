// Before an assignment goes out: is there a student for whom it would not work?
import type { Setup } from '../experiment'
import { ExperimentError } from '../fault'
import { seededRandom } from '../generators/random'
import { formatCount, listed } from '../wording'
import { teachersSetup, type Assigned, type Variation } from './assignment'
import { countOf, nthValue, variantOf } from './deal'
import { faultOf, flawsIn } from './flaws'
import { givenAt } from './givens'
import { keyOf } from './key'

export interface Trial {
  readonly tried: number
  /** Whether those were all the variants that there are. */
  readonly isWhole: boolean
  readonly faults: readonly string[]
}

/** Where there are more variants than this, the ends of the ranges are tried, and then a sample. */
const MOST_TRIED = 200

export function tryRanges(
  experiment: Assigned,
  onProgress?: (share: number) => void,
  most = MOST_TRIED
): Trial {
  const { assignment } = experiment
  const setup = teachersSetup(experiment)
  const flaws = flawsIn(experiment)
  if (flaws.length > 0) return { tried: 0, isWhole: false, faults: flaws }

  const solve = (variant: Setup) => keyOf(assignment, variant, { withSlips: false })
  let shouldCollide = false
  faultOf(() => (shouldCollide = solve(setup).collides))
  const { variants, isWhole } = variantsOf(assignment.vary, most)
  // Faults that differ only in their numbers are one fault.
  const found = new Map<string, { reason: string; values: number[]; count: number }>()
  variants.forEach((values, index) => {
    const reason = faultOf(() => {
      if (!solve(variantOf(experiment, values)).collides && shouldCollide)
        throw new ExperimentError('The balls never collide.')
    })
    onProgress?.((index + 1) / variants.length)
    if (!reason) return
    const kind = reason.replace(/-?[\d.]+/g, '')
    const first = found.get(kind) ?? { reason, values, count: 0 }
    found.set(kind, { ...first, count: first.count + 1 })
  })
  const faults = [...found.values()].map(({ reason, values, count }) => {
    const example = assignment.vary.map(({ path }, i) => {
      const { label = path, unit = '' } = givenAt(setup, path) ?? {}
      return `“${label}” at ${values[i]} ${unit}`.trim()
    })
    const share = `${formatCount(count)} of the ${formatCount(variants.length)} variants tried`
    return example.length > 0 ? `${reason} That is so in ${share}, as with ${listed(example)}.` : reason
  })
  return { tried: variants.length, isWhole, faults }
}

function variantsOf(vary: readonly Variation[], most: number): { variants: number[][]; isWhole: boolean } {
  const counts = vary.map(countOf)
  const sizeOf = (lists: readonly number[]) => lists.reduce((product, count) => product * count, 1)
  const everyOf = (lists: number[][]) =>
    lists.reduce<number[][]>((all, list) => all.flatMap((some) => list.map((n) => [...some, n])), [[]])
  const random = seededRandom(1)
  const sample = (length: number, pick: (count: number) => number) =>
    Array.from({ length }, () => counts.map(pick))

  const isWhole = sizeOf(counts) <= most
  const ends = counts.map((count) => [...new Set([0, count - 1])])
  const corners = () =>
    sizeOf(ends.map(({ length }) => length)) <= most / 2
      ? everyOf(ends)
      : sample(most / 2, (count) => (random() < 0.5 ? 0 : count - 1))
  const picks = isWhole
    ? everyOf(counts.map((count) => [...Array(count).keys()]))
    : [...corners(), ...sample(most, (count) => Math.floor(random() * count))].slice(0, most)
  return { variants: picks.map((pick) => pick.map((n, i) => nthValue(vary[i], n))), isWhole }
}
