import type * as z from 'zod'
import { checkConsistency, checkReferences } from './consistency'
import { setupOf, type Setup } from './experiment'
import { freeNames, nthLetters } from './names'
import { parseItemsAt } from './schema/parseAt'
import { itemSchemas, type setupSchema } from './schema/setup'

/** A set-up that its schema has passed, so that only the items of its lists are still unchecked. */
export type SetupOutline = z.output<typeof setupSchema>

/** Checks the rest, and names the balls. Throws an `ExperimentError` for the first fault. */
export function readSetup(outline: SetupOutline): Setup {
  const written = {
    balls: parseItemsAt(itemSchemas.balls, outline, ['balls']),
    walls: parseItemsAt(itemSchemas.walls, outline, ['walls']),
    pegs: parseItemsAt(itemSchemas.pegs, outline, ['pegs']),
    joined: parseItemsAt(itemSchemas.joined, outline, ['joined']),
    bursts: parseItemsAt(itemSchemas.bursts, outline, ['bursts'])
  }
  // Before default names are given: one of those would point at another ball once the list was edited.
  checkReferences(written)

  // The format fixes these names, NA included: a file's graph or a script may call a ball by one.
  const names = freeNames(written.balls, nthLetters)
  const balls = written.balls.map((ball) => Object.assign(ball, { name: ball.name ?? names.next().value }))
  const setup = setupOf({ ...outline, ...written, balls })
  checkConsistency(setup)
  return setup
}
