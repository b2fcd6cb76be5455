// The parts of the physics that `rules.ts` has rules about: how each is found in a set-up, and taken out of one.
import type { Physics, Setup } from '../experiment'
import type { Path } from '../fault'
import { valueOf } from './field'
import { hasFriction, SURFACES } from './friction'
import { withLists, type KindKey } from './kinds'
import { defaultsOf } from './settings'

export interface Feature {
  /** Where a set-up has it, if it does. */
  find(setup: Setup): Path | false
  drop(setup: Setup): Setup
  /** What the user is told once it has been dropped. */
  readonly dropped: string
  add?(setup: Setup): Setup
  readonly added?: string
}

export interface Rule {
  readonly feature: Feature
  /** It has one of these two. Of two that rule each other out and are chosen at once, `rulesOut` gives way. */
  readonly rulesOut?: Feature
  readonly needs?: Feature
  /** In the window's words, and in a file's. */
  readonly reason: string
  readonly remedy: string
}

const withPhysics = (setup: Setup, fields: Partial<Physics>): Setup => ({
  ...setup,
  physics: { ...setup.physics, ...fields }
})

function findOwn(
  setup: Setup,
  lists: readonly KindKey[],
  key: string,
  counts = (value: unknown): boolean => value !== undefined
): Path | false {
  for (const list of lists) {
    const index = setup[list].findIndex((thing) => counts(valueOf(thing, key)))
    if (index >= 0) return [list, index, key]
  }
  return false
}

const withoutOwn = (setup: Setup, lists: readonly KindKey[], key: string): Setup =>
  withLists(setup, lists, (list) =>
    findOwn(setup, [list], key)
      ? setup[list].map((thing) =>
          Object.fromEntries(Object.entries(thing).filter(([other]) => other !== key))
        )
      : setup[list]
  )

export const ofBalls = (key: string, dropped: string): Feature => ({
  find: (setup) => findOwn(setup, ['balls'], key),
  drop: (setup) => withoutOwn(setup, ['balls'], key),
  dropped
})

/** A wall has it if it has the first of these keys. */
export const ofWalls = (keys: readonly string[], dropped: string): Feature => ({
  find: (setup) => findOwn(setup, ['walls'], keys[0]),
  drop: (setup) => keys.reduce((rest, key) => withoutOwn(rest, ['walls'], key), setup),
  dropped
})

export const FRICTION: Feature = {
  find(setup) {
    const key = (['friction', 'wallFriction'] as const).find((key) => setup.physics[key] > 0)
    return key ? ['physics', key] : hasFriction(setup) && findOwn(setup, SURFACES, 'friction', Boolean)
  },
  drop: (setup) => withoutOwn(withPhysics(setup, { friction: 0, wallFriction: 0 }), SURFACES, 'friction'),
  dropped: 'Every surface is now smooth'
}

export const GRIP: Feature = {
  find: ({ physics }) => physics.grip > 0 && ['physics', 'grip'],
  drop: (setup) => withPhysics(setup, { grip: 0 }),
  dropped: 'Grip is now 0'
}

export const SPIN: Feature = {
  find: ({ physics }) => physics.spin && ['physics', 'spin'],
  drop: (setup) => withPhysics(setup, { spin: false }),
  dropped: 'Balls no longer spin',
  add: (setup) => withPhysics(setup, { spin: true }),
  added: 'Balls can now spin'
}

export const TABLE: Feature = {
  find: ({ table }) => table !== undefined && ['table'],
  drop: ({ table, ...setup }) => setup,
  dropped: 'The table has gone',
  add: (setup) => ({ ...setup, table: defaultsOf('table') }),
  added: 'The arena now lies on a table'
}

export const POCKETS: Feature = {
  find: ({ pockets }) => pockets.length > 0 && ['pockets'],
  drop: (setup) => ({ ...setup, pockets: [] }),
  dropped: 'The pockets have gone'
}

export const GRAVITY: Feature = {
  find: ({ physics }) => physics.gravity.some(Boolean) && ['physics', 'gravity'],
  drop: (setup) => withPhysics(setup, { gravity: [0, 0] }),
  dropped: 'Gravity is now 0'
}

export const STICKING: Feature = {
  find: ({ physics, joined }) => (physics.stick ? ['physics', 'stick'] : joined.length > 0 && ['joined']),
  drop: (setup) => ({ ...withPhysics(setup, { stick: false }), joined: [] }),
  dropped: 'Balls now bounce, and none start joined'
}

export const STEPS: Feature = {
  find: ({ physics }) => physics.solver === 'stepped' && ['physics', 'solver'],
  drop: (setup) => withPhysics(setup, { solver: 'exact' }),
  dropped: 'The solver is now exact'
}

export const ROLLING: Feature = { ...SPIN, find: (setup) => TABLE.find(setup) && SPIN.find(setup) }
export const ROLL = ofBalls('roll', 'No ball starts with any roll now')

export const LINKS: Feature = {
  find: ({ links }) => links.length > 0 && ['links'],
  drop: (setup) => ({ ...setup, links: [] }),
  dropped: 'The strings, rods and springs have gone'
}

export const WRAPPING: Feature = {
  find: ({ arena }) => arena.boundary === 'periodic' && ['arena', 'boundary'],
  drop: (setup) => ({ ...setup, arena: { ...setup.arena, boundary: 'open' } }),
  dropped: 'The arena is now open'
}

export const SOFT: Feature = {
  find: ({ physics }) => physics.stiffness !== undefined && ['physics', 'stiffness'],
  drop: ({ physics: { stiffness, ...physics }, ...setup }) => ({ ...setup, physics }),
  dropped: 'Contact is now rigid'
}

const RESTITUTIONS = ['restitution', 'wallRestitution'] as const
const A_LITTLE_BOUNCE = 0.1
const livened = <Surface extends object>(surface: Surface, key: string): Surface =>
  valueOf(surface, key) === 0 ? { ...surface, [key]: A_LITTLE_BOUNCE } : surface

export const NO_BOUNCE: Feature = {
  find(setup) {
    const key = RESTITUTIONS.find((key) => setup.physics[key] === 0)
    return key ? ['physics', key] : findOwn(setup, SURFACES, 'restitution', (value) => value === 0)
  },
  drop: (setup) =>
    withLists(withPhysics(setup, RESTITUTIONS.reduce(livened, setup.physics)), SURFACES, (list) =>
      setup[list].map((surface) => livened(surface, 'restitution'))
    ),
  dropped: `Restitution 0 is now ${A_LITTLE_BOUNCE}`
}
