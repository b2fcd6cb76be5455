// Which parts of the physics rule each other out, and which need another. A file that breaks one of these rules
// is refused. In the window, what was chosen last holds, and the other gives way.
import type { Setup } from '../experiment'
import {
  FRICTION,
  GRAVITY,
  GRIP,
  JOINED,
  LINKS,
  LOSS_IN_STEPS,
  NO_BOUNCE,
  ofBalls,
  POCKETS,
  REFLECTION,
  ROLL,
  ROLLING,
  SOFT,
  SPIN,
  STEPS,
  STICK,
  STICKING,
  TABLE,
  WRAPPING,
  type Feature,
  type Rule
} from './features'
import { WALL_RULES } from './wallRules'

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

const notStuckInSteps = (feature: Feature, complaint: string): Rule => ({
  feature,
  rulesOut: STEPS,
  reason: 'frame by frame, balls cannot be held together',
  remedy: () =>
    `${complaint}. Only the exact solver can hold balls together, and physics.solver is "stepped".`
})

const RULES: readonly Rule[] = [
  notStuckInSteps(STICK, 'is true'),
  notStuckInSteps(JOINED, 'lists balls that start stuck'),
  {
    feature: LOSS_IN_STEPS,
    rulesOut: REFLECTION,
    reason: 'plain reflection cannot lose speed',
    remedy: (e) => `is ${e}. It must be 1 while stepped.response is "reflect", which loses no speed.`
  },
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
  notInSteps(LINKS, 'are no strings, rods or springs'),
  notInSteps(SOFT, 'is no soft contact'),
  {
    feature: LINKS,
    rulesOut: WRAPPING,
    reason: 'a link cannot wrap around',
    remedy: 'Set arena.boundary to "walls" or "open".'
  },
  {
    feature: SOFT,
    rulesOut: STICKING,
    reason: 'a soft contact always parts',
    remedy: 'Do without physics.stick and joined, or without physics.stiffness.'
  },
  { feature: SOFT, rulesOut: GRIP, reason: 'a soft contact has no grip', remedy: 'Set physics.grip to 0.' },
  {
    feature: NO_BOUNCE,
    rulesOut: SOFT,
    reason: 'a soft contact always parts',
    remedy: 'Give a restitution above 0, or do without physics.stiffness.'
  },
  ...WALL_RULES,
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
