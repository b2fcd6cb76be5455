import type { Collision } from '../../physics/collision'
import { subtract } from '../../physics/vector'
import { unit } from '../edits/geometry'
import { massOf, type Experiment } from '../experiment'
import { nameOf, targetName } from '../names'
import { TERMS } from '../quantities/ledger'
import { hasFriction } from '../setup/friction'
import { LISTS, thingsIn } from '../setup/kinds'
import { ballAtEnd } from '../setup/link'
import { traitsOf } from '../traits'
import { xy, type Row } from './csv'
import { turningParts } from './turningParts'

export const velocityHeads = (who: string): string[] =>
  ['before', 'after'].flatMap((when) => [`${who} vx ${when} (m/s)`, `${who} vy ${when} (m/s)`])

/** Of a collision as a whole. */
export const TOTAL_HEADS = [
  ...['kinetic before (J)', 'kinetic after (J)', 'lost (J)', 'released (J)'],
  ...xy('momentum before', 'kg m/s'),
  ...xy('momentum after', 'kg m/s'),
  ...xy('given to walls', 'kg m/s')
]

type Totalled = Pick<Collision, 'before' | 'after' | 'dissipated' | 'released' | 'fixedImpulse'>

export const totalCells = ({ before, after, dissipated, released, fixedImpulse }: Totalled): number[] => [
  ...[before.kinetic, after.kinetic, dissipated, released],
  ...[...before.momentum, ...after.momentum, ...fixedImpulse]
]

const SMOOTH = { coefficient: 0, impulse: 0, lift: 0 }
const SIDES = ['before', 'after'] as const

/** Friction's impulse has an upward part only where balls roll on a table. */
const lifts = ({ physics, table }: Experiment) => physics.spin && table !== undefined

function wallTerms(experiment: Experiment) {
  const traits = traitsOf(experiment)
  return (['work', 'heat'] as const).filter((term) => traits[term])
}

export const collisionHeader = (experiment: Experiment): Row => [
  ...['collision', 'time (s)', 'kind', 'timing', 'ball', 'other', 'other is', 'restitution'],
  ...xy('point', 'm'),
  ...['normal x', 'normal y', 'impulse (kg m/s)'],
  ...velocityHeads('ball'),
  ...velocityHeads('other'),
  ...TOTAL_HEADS,
  ...(hasFriction(experiment)
    ? [
        'friction',
        'friction impulse (kg m/s)',
        ...(lifts(experiment) ? ['friction impulse up (kg m/s)'] : []),
        'lost to friction (J)'
      ]
    : []),
  ...['ball', 'other'].flatMap((who) =>
    SIDES.flatMap((when) => turningParts(experiment).map(({ head }) => `${who} ${head} ${when} (rad/s)`))
  ),
  ...(experiment.physics.stiffness
    ? ['first touch (s)', 'contact time (s)', 'peak force (N)', 'greatest overlap (m)']
    : []),
  ...wallTerms(experiment).map((term) => `${TERMS[term].label} (J)`),
  ...['ball mass (kg)', 'other mass (kg)']
]

/** The user's own words that a table of collisions may hold. */
export const namesIn = (experiment: Experiment): (string | undefined)[] =>
  LISTS.flatMap((list) => thingsIn(experiment, list).map(({ name }) => name))

/** As contacts are: a link's first ball loses impulse × normal, so the normal points away from its other end. */
function pullsIn(experiment: Experiment, { links = [], balls }: Collision) {
  return links.map(({ index, impulse }) => {
    const { from, to, kind } = experiment.links[index]
    const ends = typeof from === 'string' ? [from, to] : [to, from]
    const [ball, otherBall] = ends.map((end) => ballAtEnd(experiment.balls, end))
    const [point, other] = ends.map((end) =>
      typeof end === 'string' ? balls.find(({ index }) => experiment.balls[index].id === end)!.position : end
    )
    const otherIs = [nameOf(experiment, 'links', index), kind]
    return {
      ball,
      otherBall,
      ofWall: undefined,
      otherIs,
      point,
      normal: unit(subtract(point, other)),
      impulse,
      friction: SMOOTH
    }
  })
}

/** A row for each contact, and each link that took an impulse. What belongs to the whole collision stands in the first, so that columns sum. */
export function collisionRows(experiment: Experiment, collision: Collision): Row[] {
  const { number, time, kind, exact, restitution } = collision
  const velocitiesOf = new Map(collision.balls.map((ball) => [ball.index, [...ball.before, ...ball.after]]))
  const whole = totalCells(collision)
  const parts = turningParts(experiment)
  const turningOf = new Map(
    parts.length > 0 ? collision.balls.map(({ index, turning }) => [index, turning]) : []
  )
  const turningCells = (ball: number) =>
    SIDES.flatMap((when) => parts.map(({ at }) => turningOf.get(ball)?.[when][at] ?? 0))
  const frictionCells = ({ coefficient, impulse, lift }: typeof SMOOTH, isFirst: boolean) => [
    ...[coefficient, impulse, ...(lifts(experiment) ? [lift] : [])],
    isFirst ? (collision.friction ?? 0) : undefined
  ]
  const { soft } = collision
  const softCells = soft
    ? [soft.start, time - soft.start, soft.peakForce, soft.overlap]
    : Array(4).fill(undefined)
  const exchanges = [
    ...collision.contacts.map((contact) => ({
      ...contact,
      otherBall: contact.other.kind === 'ball' ? contact.other.index : -1,
      ofWall: contact.wallVelocity && [...contact.wallVelocity.before, ...contact.wallVelocity.after],
      otherIs: [targetName(experiment, contact.other), contact.other.kind]
    })),
    ...pullsIn(experiment, collision)
  ]
  return exchanges.map(
    ({ ball, otherBall, ofWall, otherIs, point, normal, impulse, friction = SMOOTH }, index) => [
      ...[number, time, kind, exact ? 'exact' : 'step'],
      ...[experiment.balls[ball].name, ...otherIs, restitution],
      ...[...point, ...normal, impulse],
      ...velocitiesOf.get(ball)!,
      ...(velocitiesOf.get(otherBall) ?? ofWall ?? [0, 0, 0, 0]),
      ...whole.map((value) => (index === 0 ? value : undefined)),
      ...(hasFriction(experiment) ? frictionCells(friction, index === 0) : []),
      ...turningCells(ball),
      ...turningCells(otherBall),
      ...(experiment.physics.stiffness ? softCells : []),
      ...wallTerms(experiment).map((term) => (index === 0 ? (collision[term] ?? 0) : undefined)),
      ...[ball, otherBall].map((at) =>
        at < 0 ? undefined : massOf(experiment.balls[at], experiment.physics)
      )
    ]
  )
}
