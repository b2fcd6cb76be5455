import type { Overlap } from '../physics/overlaps'
import { SIDES, type Target } from '../physics/scene'
import type { Setup } from './experiment'

/** A, B, … Z, AA, AB, … for 0, 1, 2, … */
export function nthName(index: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (index % 26))
  return index < 26 ? letter : nthName(Math.floor(index / 26) - 1) + letter
}

/** The default names, in order, that none of these balls has. */
export function* freeNames(balls: readonly { readonly name?: string }[]): Generator<string, never> {
  const taken = new Set(balls.map((ball) => ball.name))
  for (let index = 0; ; index++) {
    const name = nthName(index)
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
