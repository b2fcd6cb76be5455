import type { Vector } from '../../physics/vector'
import { distance } from '../edits/geometry'
import type { Setup } from '../experiment'
import { MAX_LINKS, MIN_MAGNITUDE } from '../limits'
import { onceEach } from '../onceEach'
import { asTyped } from '../roundNumbers'
import { LENGTH, NAME, SHARE, STIFFNESS } from './common'
import { valueOf, type Fault, type Field, type Identified, type Kind } from './field'

/** A ball's id, or a fixed point. */
export type End = string | Vector

export interface Link extends Identified {
  readonly name?: string
  readonly kind: 'string' | 'rod' | 'spring'
  readonly from: End
  readonly to: End
  /** Absent while it is the distance between the ends at the start. */
  readonly length?: number
  readonly stiffness?: number
  readonly damping?: number
  readonly restitution?: number
}

export const ENDS = ['from', 'to'] as const

/** The share of its length by which a rod may be off at the start, or a string fall short. */
export const LINK_PLAY = 1e-9

const END = { type: 'end', unit: 'm', role: 'given' } as const
const OF_A_SPRING = { optional: true, isFor: ({ kind }: Link) => kind === 'spring' }

export const LINK: Kind<Link> = {
  noun: 'link',
  about: 'Strings, rods and springs. They have no mass, pull at centres, and touch nothing.',
  most: MAX_LINKS,
  nounOf: ({ kind }) => kind,
  filledIn: (link, { balls }) => ({ ...link, length: asTyped(lengthOf(balls, link)) }),
  faultOf,
  refusal: 'A link joins a ball to another ball or to a point, in a different place.',
  varied: { keys: ['length', 'stiffness', 'damping'] },
  fields: {
    name: NAME,
    kind: {
      label: 'Kind',
      type: 'choice',
      choices: { string: 'String', rod: 'Rod', spring: 'Spring' },
      role: 'given',
      about: 'A string only pulls, a rod keeps its length, and a spring follows Hooke’s law both ways.'
    },
    from: { ...END, label: 'From', about: 'One end: a ball’s name, or a fixed point [x, y], in m.' },
    to: { ...END, label: 'To', about: 'The other end. At least one of the two is a ball.' },
    length: {
      ...LENGTH,
      label: 'Length',
      optional: true,
      about: 'In m. By default the distance between its ends at the start.'
    },
    stiffness: { ...STIFFNESS, ...OF_A_SPRING, about: 'In N/m. A spring must have one.' },
    damping: {
      ...OF_A_SPRING,
      label: 'Damping',
      type: 'number',
      unit: 'N·s/m',
      min: 0,
      role: 'given',
      value: ({ kind, damping }) => (kind === 'spring' ? (damping ?? 0) : undefined),
      about: 'Of a spring, in N·s/m. By default 0.'
    },
    restitution: {
      ...SHARE,
      label: 'Restitution',
      optional: true,
      isFor: ({ kind }) => kind === 'string',
      value: ({ kind, restitution }) => (kind === 'string' ? (restitution ?? 0) : undefined),
      about: 'Of a string as it snaps taut. By default 0.'
    }
  }
}

type Balls = Setup['balls']

/** A list of balls changes only with an edit, and its links are drawn at every frame. */
const indicesOf = onceEach((balls: Balls) => new Map(balls.map(({ id }, index) => [id, index])))

/** The place in the list of the ball at an end. It is −1 for a fixed point. */
export const ballAtEnd = (balls: Balls, end: End): number =>
  typeof end === 'string' ? indicesOf(balls).get(end)! : -1

export const placeOfEnd = (balls: Balls, end: End): Vector =>
  typeof end === 'string' ? balls[ballAtEnd(balls, end)].position : end

/** The distance between its ends at the start. */
export const spanOf = (balls: Balls, { from, to }: Link): number =>
  distance(placeOfEnd(balls, from), placeOfEnd(balls, to))

export const lengthOf = (balls: Balls, link: Link): number => link.length ?? spanOf(balls, link)

/** Whether its length allows its ends to be where they start. */
export function reaches(balls: Balls, link: Link): boolean {
  const stretch = spanOf(balls, link) / lengthOf(balls, link) - 1
  return link.kind === 'spring' || (link.kind === 'rod' ? Math.abs(stretch) : stretch) <= LINK_PLAY
}

function faultOf(link: Link, { balls }: Setup): Fault | undefined {
  const { kind, from, to, length, stiffness } = link
  if (typeof from !== 'string' && typeof to !== 'string')
    return [
      ['to'],
      `is [${to.join(', ')}], and "from" is a fixed point too. At least one must be a ball's name.`
    ]
  for (const [key, { isFor }] of Object.entries<Field<Link>>(LINK.fields))
    if (valueOf(link, key) !== undefined && isFor?.(link) === false)
      return [[key], `is given, but a ${kind} has none. Leave it out, or change "kind".`]
  if (kind === 'spring' && stiffness === undefined)
    return [['stiffness'], 'is missing. A spring must have one, in N/m.']

  const span = spanOf(balls, link)
  if (span < MIN_MAGNITUDE && (kind !== 'string' || length === undefined))
    return [['to'], 'is in the same place as "from". The two ends must start apart.']
  if (reaches(balls, link)) return
  const rule = kind === 'rod' ? 'A rod must start at its length' : 'A string must reach'
  return [
    ['length'],
    `is ${length}, but its ends start ${span} m apart. ${rule}: leave "length" out to fit it.`
  ]
}
