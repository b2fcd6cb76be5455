// Which parts of the physics rule each other out, and which need another. A file that breaks one of these rules
// is refused. In the window, what was chosen last holds, and the other gives way.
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

const ofBalls = (key: string, dropped: string): Feature => ({
  find: (setup) => findOwn(setup, ['balls'], key),
  drop: (setup) => withoutOwn(setup, ['balls'], key),
  dropped
})

const FRICTION: Feature = {
  find(setup) {
    const key = (['friction', 'wallFriction'] as const).find((key) => setup.physics[key] > 0)
    return key ? ['physics', key] : hasFriction(setup) && findOwn(setup, SURFACES, 'friction', Boolean)
  },
  drop: (setup) => withoutOwn(withPhysics(setup, { friction: 0, wallFriction: 0 }), SURFACES, 'friction'),
  dropped: 'Every surface is now smooth'
}

const GRIP: Feature = {
  find: ({ physics }) => physics.grip > 0 && ['physics', 'grip'],
  drop: (setup) => withPhysics(setup, { grip: 0 }),
  dropped: 'Grip is now 0'
}

const SPIN: Feature = {
  find: ({ physics }) => physics.spin && ['physics', 'spin'],
  drop: (setup) => withPhysics(setup, { spin: false }),
  dropped: 'Balls no longer spin',
  add: (setup) => withPhysics(setup, { spin: true }),
  added: 'Balls can now spin'
}

const TABLE: Feature = {
  find: ({ table }) => table !== undefined && ['table'],
  drop: ({ table, ...setup }) => setup,
  dropped: 'The table has gone',
  add: (setup) => ({ ...setup, table: defaultsOf('table') }),
  added: 'The arena now lies on a table'
}

const POCKETS: Feature = {
  find: ({ pockets }) => pockets.length > 0 && ['pockets'],
  drop: (setup) => ({ ...setup, pockets: [] }),
  dropped: 'The pockets have gone'
}

const GRAVITY: Feature = {
  find: ({ physics }) => physics.gravity.some(Boolean) && ['physics', 'gravity'],
  drop: (setup) => withPhysics(setup, { gravity: [0, 0] }),
  dropped: 'Gravity is now 0'
}

const STICKING: Feature = {
  find: ({ physics, joined }) => (physics.stick ? ['physics', 'stick'] : joined.length > 0 && ['joined']),
  drop: (setup) => ({ ...withPhysics(setup, { stick: false }), joined: [] }),
  dropped: 'Balls now bounce, and none start joined'
}

const STEPS: Feature = {
  find: ({ physics }) => physics.solver === 'stepped' && ['physics', 'solver'],
  drop: (setup) => withPhysics(setup, { solver: 'exact' }),
  dropped: 'The solver is now exact'
}

const ROLLING: Feature = { ...SPIN, find: (setup) => TABLE.find(setup) && SPIN.find(setup) }
const ROLL = ofBalls('roll', 'No ball starts with any roll now')

export interface Rule {
  readonly feature: Feature
  /** It has one of these two. Of two that rule each other out and are chosen at once, `rulesOut` gives way. */
  readonly rulesOut?: Feature
  readonly needs?: Feature
  /** In the window's words, and in a file's. */
  readonly reason: string
  readonly remedy: string
}

const notInSteps = (feature: Feature, what: string): Rule => ({
  feature,
  rulesOut: STEPS,
  reason: `frame by frame, there ${what}`,
  remedy: 'Set physics.solver to "exact".'
})

const needsSpin = (feature: Feature): Rule => ({
  feature,
  needs: SPIN,
  reason: 'only balls that can spin have any spin, roll or shape',
  remedy: 'Set physics.spin to true.'
})

const RULES: readonly Rule[] = [
  needsSpin(ofBalls('spin', 'No ball starts with any spin now')),
  needsSpin(ROLL),
  needsSpin(ofBalls('inertia', 'No ball has a shape of its own now')),
  { feature: ROLL, needs: TABLE, reason: 'balls roll only on a table', remedy: 'Add "table": {}.' },
  { feature: TABLE, rulesOut: GRAVITY, reason: 'a table is level', remedy: 'Set physics.gravity to [0, 0].' },
  {
    feature: ROLLING,
    rulesOut: STICKING,
    reason: 'balls that roll on a table cannot be held together',
    remedy: 'Do without physics.stick and joined, or without the table.'
  },
  notInSteps(FRICTION, 'is no friction'),
  notInSteps(SPIN, 'is no spin'),
  notInSteps(TABLE, 'is no table'),
  notInSteps(POCKETS, 'are no pockets'),
  {
    feature: GRIP,
    needs: FRICTION,
    reason: 'only rough surfaces grip',
    remedy: 'Give some surface friction.'
  }
]

/** The cheaper question comes first, so that a crowd is seldom searched. */
export const brokenRule = (setup: Setup): Rule | undefined =>
  RULES.find(
    ({ feature, rulesOut, needs }) =>
      (needs ? !needs.find(setup) : rulesOut!.find(setup)) && feature.find(setup)
  )
