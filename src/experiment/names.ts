import type { Overlap } from '../physics/overlaps'
import { SIDES, type Target } from '../physics/scene'
import type { Setup } from './experiment'

/** A, B, … Z, AA, AB, … for 0, 1, 2, … */
export function nthLetters(index: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (index % 26))
  return index < 26 ? letter : nthLetters(Math.floor(index / 26) - 1) + letter
}

/** What pandas or R reads as missing or as a number, and what spreadsheets in various languages read as true or false. */
const MISREAD = new Set(
  'NA NAN NAT NULL NONE INF TRUE WAHR VRAI FAUX VERO WAAR SAND SANN SANT TOSI IGAZ'.split(' ')
)

/** The nth letters, or `NA_` for `NA`. A misread name is marked and not skipped, so that no later one shifts. */
export function nthName(index: number): string {
  const letters = nthLetters(index)
  return MISREAD.has(letters) ? `${letters}_` : letters
}

/** The default names, in order, that none of these balls has. */
export function* freeNames(
  balls: readonly { readonly name?: string }[],
  nth = nthName
): Generator<string, never> {
  const taken = new Set(balls.map((ball) => ball.name))
  for (let index = 0; ; index++) {
    const name = nth(index)
    if (!taken.has(name)) yield name
  }
}

/** What tables call the thing that a ball touched: `B`, `Ramp`, `peg 3`, `left side`. */
export function targetName({ balls, walls, pegs }: Setup, { kind, index }: Target): string {
  if (kind === 'side') return `${SIDES[index]} side`
  return { ball: balls, wall: walls, peg: pegs }[kind][index].name || `${kind} ${index + 1}`
}

/** `A overlaps B`, `A crosses the left side`. */
export function whoOverlaps({ ball, other }: Overlap, setup: Setup): string {
  const verb = other.kind === 'side' ? 'crosses the' : 'overlaps'
  return `${setup.balls[ball].name} ${verb} ${targetName(setup, other)}`
}
