import type { Overlap } from '../physics/overlaps'
import { SIDES, type Target } from '../physics/scene'
import type { Ball, Setup } from './experiment'
import { indexById } from './setup/ids'
import { KINDS, thingsIn, type KindKey } from './setup/kinds'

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

/** What tables call an object: `B`, `Ramp`, `peg 3`, `string 1`. */
export function nameOf(setup: Setup, list: KindKey, index: number): string {
  const [thing, { noun, nounOf }] = [thingsIn(setup, list)[index], KINDS[list]]
  return thing.name || `${nounOf?.(thing as never) ?? noun} ${index + 1}`
}

/** The same for what a ball touched, which can also be the `left side`. */
export const targetName = (setup: Setup, { kind, index }: Target): string =>
  kind === 'side' ? `${SIDES[index]} side` : nameOf(setup, `${kind}s`, index)

/** Gives the names of the balls that a group or a burst holds. */
export function namerOf({ balls }: Setup): (ids: readonly string[]) => string[] {
  const indexOf = indexById(balls)
  return (ids) => ids.map((id) => balls[indexOf(id)].name)
}

/** The ball that a path such as `balls.A.mass` begins with, by its name or its number from 1, and the rest. */
export function ballIn({ balls }: Setup, path: string): { ball: Ball; rest: string } | undefined {
  const [, name, rest] = /^balls\.(.+?)\.([a-zA-Z]{2,}(?:\.[xy])?)$/.exec(path) ?? []
  const ball = balls.find((other) => other.name === name) ?? balls[Number(name) - 1]
  return ball && { ball, rest }
}

/** `A overlaps B`, `A crosses the left side`. */
export function whoOverlaps({ ball, other }: Overlap, setup: Setup): string {
  const verb = other.kind === 'side' ? 'crosses the' : 'overlaps'
  return `${setup.balls[ball].name} ${verb} ${targetName(setup, other)}`
}
