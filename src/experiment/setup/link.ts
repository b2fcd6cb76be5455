import type { Vector } from '../../physics/vector'
import { distance } from '../edits/geometry'
import type { Setup } from '../experiment'
import { MAX_LINKS } from '../limits'
import { LENGTH, NAME, SHARE, STIFFNESS } from './common'
import type { Fields, Identified, Kind } from './field'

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

export const LINK: Kind<Fields<Link>> = {
  noun: 'link',
  about: 'Strings, rods and springs. They have no mass, pull at centres, and touch nothing.',
  most: MAX_LINKS,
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
const indices = new WeakMap<Balls, Map<string, number>>()

/** The place in the list of the ball at an end. It is −1 for a fixed point. */
export function ballAtEnd(balls: Balls, end: End): number {
  if (typeof end !== 'string') return -1
  if (!indices.has(balls)) indices.set(balls, new Map(balls.map(({ id }, index) => [id, index])))
  return indices.get(balls)!.get(end)!
}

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
