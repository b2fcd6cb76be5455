// The parts of the physics that `rules.ts` has rules about: how each is found in a set-up, and taken out of one.
import { defined } from '../collections'
import type { Physics, Setup } from '../experiment'
import type { Path } from '../fault'
import { valueOf } from './field'
import { hasFriction, SURFACES } from './friction'
import { withLists, type KindKey, type ListKey } from './kinds'
import { defaultsOf, type SectionKey } from './settings'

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
  readonly reason: string
  /** What a file is told after the reason; or else all that it is told of the feature's value. */
  readonly remedy: string | ((value: unknown) => string)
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

/** Undefined takes the key away. */
const withKey = <Owner extends object>(owner: Owner, key: string, value: unknown): Owner =>
  defined({ ...owner, [key]: value })

const withoutOwn = (setup: Setup, lists: readonly KindKey[], key: string): Setup =>
  withLists(setup, lists, (list) =>
    findOwn(setup, [list], key) ? setup[list].map((thing) => withKey(thing, key, undefined)) : setup[list]
  )

const is = (wanted: unknown) => (value: unknown) => value === wanted

/** A set-up has it while the setting `isOn`, and loses it as the setting becomes `off`. */
export const ofSetting = <Section extends SectionKey, Key extends keyof Setup[Section] & string>(
  section: Section,
  key: Key,
  isOn: (value: Setup[Section][Key]) => unknown,
  off: Setup[Section][Key],
  dropped: string
): Feature => ({
  find: (setup) => !!isOn(setup[section]![key]) && [section, key],
  drop: (setup) => ({ ...setup, [section]: withKey(setup[section]!, key, off) }),
  dropped
})

const ofList = (list: ListKey, dropped: string): Feature => ({
  find: (setup) => setup[list].length > 0 && [list],
  drop: (setup) => ({ ...setup, [list]: [] }),
  dropped
})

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

export const GRIP = ofSetting('physics', 'grip', Boolean, 0, 'Grip is now 0')
export const STICK = ofSetting('physics', 'stick', Boolean, false, 'Balls now bounce')
export const TRACK = ofSetting('physics', 'track', Boolean, false, 'The scene is now 2D')
export const SOFT = ofSetting('physics', 'stiffness', Boolean, undefined, 'Contact is now rigid')
export const GRAVITY = ofSetting('physics', 'gravity', ([x, y]) => x || y, [0, 0], 'Gravity is now 0')
export const STEPS = ofSetting('physics', 'solver', is('stepped'), 'exact', 'The solver is now exact')
export const WRAPPING = ofSetting('arena', 'boundary', is('periodic'), 'open', 'The arena is now open')
export const REFLECTION = ofSetting(
  'stepped',
  'response',
  is('reflect'),
  'impulse',
  'The response is now an impulse'
)

export const POCKETS = ofList('pockets', 'The pockets have gone')
export const LINKS = ofList('links', 'The strings, rods and springs have gone')
export const JOINED = ofList('joined', 'No balls start joined now')

export const SIDES: Feature = {
  ...ofSetting('arena', 'boundary', is('walls'), 'open', 'The arena is now open'),
  add: (setup) => ({ ...setup, arena: { ...setup.arena, boundary: 'walls' } }),
  added: 'The arena now has walls'
}

export const SPIN: Feature = {
  ...ofSetting('physics', 'spin', Boolean, false, 'Balls no longer spin'),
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

export const STICKING: Feature = {
  find: (setup) => STICK.find(setup) || JOINED.find(setup),
  drop: (setup) => JOINED.drop(STICK.drop(setup)),
  dropped: 'Balls now bounce, and none start joined'
}

export const ROLLING: Feature = { ...SPIN, find: (setup) => TABLE.find(setup) && SPIN.find(setup) }
export const ROLL = ofBalls('roll', 'No ball starts with any roll now')

const RESTITUTIONS = ['restitution', 'wallRestitution'] as const

/** Any restitution that `counts`. Settings become `usual`, and objects' own become `own`. */
const ofRestitution = (
  counts: (e: unknown) => boolean,
  usual: number,
  own: number | undefined,
  dropped: string
): Feature => {
  const mended =
    (to?: number) =>
    <Owner extends object>(owner: Owner, key: string) =>
      counts(valueOf(owner, key)) ? withKey(owner, key, to) : owner
  return {
    find(setup) {
      const key = RESTITUTIONS.find((key) => counts(setup.physics[key]))
      return key ? ['physics', key] : findOwn(setup, SURFACES, 'restitution', counts)
    },
    drop: (setup) =>
      withLists(withPhysics(setup, RESTITUTIONS.reduce(mended(usual), setup.physics)), SURFACES, (list) =>
        setup[list].map((surface) => mended(own)(surface, 'restitution'))
      ),
    dropped
  }
}

export const NO_BOUNCE = ofRestitution(is(0), 0.1, 0.1, 'Restitution 0 is now 0.1')

const LOSS = ofRestitution((e = 1) => e !== 1, 1, undefined, 'Every restitution is now 1')
export const LOSS_IN_STEPS: Feature = { ...LOSS, find: (setup) => STEPS.find(setup) && LOSS.find(setup) }
