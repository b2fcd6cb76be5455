import { checkConsistency, checkReferences } from './consistency'
import { setupOf, type Setup } from './experiment'
import { freeNames, nthLetters } from './names'
import { parseItemsAt } from './schema/parseAt'
import { LIST_SCHEMAS } from './schema/setup'
import { identified } from './setup/ids'

/**
 * Takes a set-up that its schema has passed, so that only the items of its lists are still unchecked. Checks the
 * rest, and gives the objects names and ids. Throws an `ExperimentError` for the first fault.
 */
export function readSetup(outline: object): Setup {
  const lists = LIST_SCHEMAS.map(({ key, item }) => [key, parseItemsAt(item, outline, [key])])
  const written = setupOf({ ...outline, ...Object.fromEntries(lists) })
  // Before default names are given: one of those would point at another ball once the list was edited.
  checkReferences(written, 'name')

  // The format fixes these names, NA included: a file's graph or a script may call a ball by one.
  const names = freeNames(written.balls, nthLetters)
  for (const ball of written.balls) Object.assign(ball, { name: ball.name ?? names.next().value })
  const setup = identified(written)
  checkConsistency(setup)
  return setup
}
