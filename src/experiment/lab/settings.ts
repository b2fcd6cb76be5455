// The values of a set-up that a lab changes between trials. A numeric one's id is its path for `--set`,
// where it has one.
import { cross, dot, magnitude, subtract } from '../../physics/vector'
import { directionOf } from '../edits/polar'
import type { Ball, Setup } from '../experiment'
import { DERIVED } from '../quantities/ball'
import { columnsOf, inWords, isOffTrack, SETTING_COLUMNS, type FieldColumn } from '../setup/columns'
import { isNumeric, type Field } from '../setup/field'
import { KIND_KEYS, KINDS } from '../setup/kinds'
import { FIELD_COLUMNS } from '../tables/ballColumns'
import { capitalised } from '../wording'
import { angleSetting } from './linkSettings'
import { objectSettings } from './objectSettings'

export interface Setting {
  readonly id: string
  readonly label: string
  /** Which ball, and which of x and y. */
  readonly part: string
  readonly unit: string
  readonly value: number | string | undefined
  /** Whether a sweep offers it. */
  readonly isOffered?: boolean
}

function settingOf(setup: Setup, place: string, owner: object | undefined, column: FieldColumn): Setting {
  const { field, path, axis, unit = '', read } = column
  const isIdle = field.idle?.(setup)
  const isKnown = owner && (!isIdle || field.value)
  const isAcross = setup.physics.track && isOffTrack(column)
  return {
    id: `${place}.${path}`,
    label: field.group ?? field.label,
    part: field.group ? field.label.toLowerCase() : ('xy'[axis!] ?? ''),
    unit,
    value: isKnown ? inWords(field, read(owner, setup.physics)) : undefined,
    isOffered:
      owner && isNumeric(field) && !isIdle && !isAcross && (field.isOffered?.(setup) ?? !field.inPlaceOf)
  }
}

/** A list of other objects is compared as a whole, but for the fields of its first that ask to be offered. */
export const isSingledOut = (field: Field): boolean => field.isOffered !== undefined

export function sceneSettings(setup: Setup): Setting[] {
  const ofSections = Object.values(SETTING_COLUMNS)
    .filter(({ section }) => section !== 'stop')
    .toSorted((a, b) => +(a.section === 'arena') - +(b.section === 'arena'))
    .map((column) => settingOf(setup, column.section, setup[column.section], column))
  const ofObjects = KIND_KEYS.filter((list) => list !== 'balls').flatMap((list) =>
    columnsOf(KINDS[list].fields)
      .filter(({ field }) => isSingledOut(field))
      .map((column) => ({
        ...settingOf(setup, `${list}.1`, setup[list][0], column),
        label: capitalised(`${KINDS[list].noun} ${column.field.label.toLowerCase()}`)
      }))
  )
  const count = { id: 'ballCount', label: 'Number of balls', part: '', unit: '', value: setup.balls.length }
  return [...ofSections, count, ...ofObjects, ...KIND_KEYS.flatMap((list) => objectSettings(setup, list))]
}

/** What a lab varies most comes first. */
const OF_A_BALL = [
  ...new Set([
    ...['mass', 'radius', 'velocity', 'position'].flatMap((key) =>
      FIELD_COLUMNS.filter(({ fieldKey }) => fieldKey === key)
    ),
    ...FIELD_COLUMNS.filter(({ field }) => field.role !== 'look')
  ])
]

/** Values are undefined where the set-up has no ball of that name. */
export const ballSettings = (setup: Setup, name: string, ball: Ball | undefined): Setting[] => [
  ...OF_A_BALL.map((column) => {
    const { field, axis } = column
    const setting = settingOf(setup, `balls.${name}`, ball, column)
    const which = field.inPlaceOf ? 'Own' : 'now' in field && 'Starting'
    return {
      ...setting,
      label: which ? `${which} ${field.label.toLowerCase()}` : field.label,
      part:
        axis === undefined || (setup.physics.track && !isOffTrack(column)) ? name : `${name} ${setting.part}`
    }
  }),
  angleSetting(setup, name, ball)
]

/** Those that have no key of their own in a file. */
export function aimSettings(setup: Setup, ball: Ball): Setting[] {
  const { speed, direction } = DERIVED
  const offset = { label: 'Offset', unit: 'm', of: () => aimOf(setup, ball)?.offset }
  const normalAngle = { label: 'Angle of the normal', unit: '°', of: () => aimOf(setup, ball)?.normalAngle }
  const moves = ball.velocity.some(Boolean)
  return Object.entries({ speed, direction, offset, normalAngle }).map(([key, { label, unit, of }]) => {
    const value = of({ mass: 0, ...ball })
    const isOffered = key === 'speed' ? moves : value !== undefined && !setup.physics.track
    return { id: `balls.${ball.name}.${key}`, label, part: ball.name, unit, value, isOffered }
  })
}

/**
 * How a ball comes at its nearest neighbour: the unit vector of their relative motion, and how far its line
 * passes to the left of that one's centre. If that line meets it, `normalAngle` turns from the line to the
 * normal at contact. Undefined if it has no neighbour, or they move alike.
 */
export function aimOf({ balls }: Setup, ball: Ball) {
  let target: Ball | undefined
  let nearest = Infinity
  for (const other of balls) {
    const distance = magnitude(subtract(other.position, ball.position))
    if (other !== ball && distance < nearest) [target, nearest] = [other, distance]
  }
  if (!target) return undefined
  const relative = subtract(ball.velocity, target.velocity)
  const speed = magnitude(relative)
  if (speed === 0) return undefined
  const heading = [relative[0] / speed, relative[1] / speed] as const
  const apart = subtract(ball.position, target.position)
  const offset = cross(heading, apart)
  const sine = -offset / (ball.radius + target.radius)
  const normalAngle =
    Math.abs(sine) <= 1 + 1e-12 ? directionOf([Math.sqrt(Math.max(0, 1 - sine * sine)), sine]) : undefined
  return { target, heading, offset, normalAngle, isClosing: dot(heading, apart) < 0 }
}
