import * as z from 'zod'
import { magnitude } from '../physics/vector'
import { DEFAULT_ARENA, DEFAULT_PHYSICS, DEFAULT_STEPPING, DEFAULT_VIEW } from './defaults'
import { faultAt, quote, valueAt, type Path } from './fault'
import { SHEET_COLUMNS } from './lab/quantities'
import * as limits from './limits'

// The window's content security policy forbids generated code.
z.config({ jitless: true })

export const FORMAT = 'carom'
export const VERSION = 1

// Every `error` below completes the sentence "It must be …".

const { MAX_MAGNITUDE, MIN_MAGNITUDE, MAX_MASS, MIN_MASS, MAX_LABEL_LENGTH } = limits

export const between = (min: number, max: number, error: string) => z.number({ error }).min(min).max(max)
const positive = (unit: string, min: number, max: number) =>
  between(min, max, `a positive number, in ${unit}, from ${min} to ${max}`)

function vector(unit: string) {
  const error = `two numbers [x, y], in ${unit}, each within ±${MAX_MAGNITUDE}`
  const part = between(-MAX_MAGNITUDE, MAX_MAGNITUDE, error)
  return z.tuple([part, part], { error }).readonly()
}

const rate = (unit: string) =>
  vector(unit).refine((value) => value.every((part) => part === 0) || magnitude(value) >= MIN_MAGNITUDE, {
    error: `zero, or at least ${MIN_MAGNITUDE} ${unit} in size`
  })

export const text = (most: number) =>
  z.string({ error: `text in quotes, of at most ${most} characters` }).max(most)

export const object = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: ({ code }) =>
      `${code === 'unrecognized_keys' ? 'one of' : 'an object {…}, whose keys can be'} ${Object.keys(shape).join(', ')}`
  })

const length = positive('m', MIN_MAGNITUDE, MAX_MAGNITUDE)
export const instant = between(0, MAX_MAGNITUDE, `a number, in s, from 0 to ${MAX_MAGNITUDE}`)
const point = vector('m')
export const restitution = between(0, 1, 'a number from 0 to 1')
export const flag = z.boolean({ error: 'true or false, without quotes' })
export const label = z
  .string({ error: `one line of text in quotes, of 1 to ${MAX_LABEL_LENGTH} characters` })
  .min(1)
  .max(MAX_LABEL_LENGTH)
  .regex(/^\P{Cc}*$/u)
export const list = z.custom<unknown[]>(Array.isArray, { error: 'a list […]' }).default([])

const GRAPH = 'two columns, such as ["physics.restitution", "energyLost"]'
const columnId = z.string({ error: GRAPH }).max(2 * MAX_LABEL_LENGTH)
const isColumnList = (value: unknown) =>
  Array.isArray(value) && value.every((id) => SHEET_COLUMNS.includes(id))

/** The items of a list are checked one by one, so that a long list is refused at its first fault. */
export const outlineSchema = object({
  $schema: text(2000).optional(),
  format: z.literal(FORMAT).optional(),
  version: z.literal(VERSION).optional(),
  title: text(MAX_LABEL_LENGTH).default(''),
  notes: text(limits.MAX_NOTES_LENGTH).default(''),
  arena: object({
    width: length,
    height: length,
    origin: point.default(DEFAULT_ARENA.origin),
    boundary: z
      .enum(['walls', 'open', 'periodic'], { error: '"walls", "open" or "periodic"' })
      .default(DEFAULT_ARENA.boundary)
  }),
  physics: object({
    solver: z.enum(['exact', 'stepped'], { error: '"exact" or "stepped"' }).default(DEFAULT_PHYSICS.solver),
    restitution: restitution.default(DEFAULT_PHYSICS.restitution),
    wallRestitution: restitution.default(DEFAULT_PHYSICS.wallRestitution),
    gravity: rate('m/s²').default(DEFAULT_PHYSICS.gravity),
    density: positive('kg/m²', MIN_MASS, MAX_MASS).default(DEFAULT_PHYSICS.density),
    stick: flag.default(DEFAULT_PHYSICS.stick),
    track: flag.default(DEFAULT_PHYSICS.track)
  }).prefault({}),
  stepped: object({
    timeStep: positive('s', MIN_MAGNITUDE, MAX_MAGNITUDE).default(DEFAULT_STEPPING.timeStep),
    response: z
      .enum(['impulse', 'reflect'], { error: '"impulse" or "reflect"' })
      .default(DEFAULT_STEPPING.response),
    positionCorrection: flag.default(DEFAULT_STEPPING.positionCorrection),
    approachTest: flag.default(DEFAULT_STEPPING.approachTest)
  }).prefault({}),
  stop: object({
    time: instant.optional(),
    collisions: z.int({ error: 'a whole number, 1 or more' }).min(1).optional()
  }).optional(),
  view: object({
    hideResults: flag.default(DEFAULT_VIEW.hideResults),
    simple: flag.default(DEFAULT_VIEW.simple)
  }).prefault({}),
  balls: list,
  walls: list,
  pegs: list,
  joined: list,
  bursts: list,
  sheet: object({
    columns: z
      .custom<string[]>(isColumnList, { error: `a list of some of ${SHEET_COLUMNS.join(', ')}` })
      .optional(),
    graph: z.tuple([columnId, columnId], { error: GRAPH }).readonly().optional()
  }).prefault({}),
  runs: list,
  sweeps: list
})

const ballName = z.string({ error: 'a list of ball names in quotes' })

export const itemSchemas = {
  balls: object({
    name: label.optional(),
    position: point,
    velocity: rate('m/s').default([0, 0]),
    radius: length,
    mass: positive('kg', MIN_MASS, MAX_MASS).optional(),
    restitution: restitution.optional(),
    color: z
      .string({ error: 'a colour as "#rrggbb", such as "#0072b2"' })
      .regex(/^#[0-9a-f]{6}$/i)
      .optional(),
    kind: label.optional()
  }),
  walls: object({ name: label.optional(), from: point, to: point, restitution: restitution.optional() }),
  pegs: object({
    name: label.optional(),
    position: point,
    radius: length,
    restitution: restitution.optional()
  }),
  joined: z.array(ballName, { error: 'a list of two or more ball names, such as ["A", "B"]' }).min(2),
  bursts: object({
    time: instant,
    balls: z.tuple([ballName, ballName], { error: 'two ball names, such as ["A", "B"]' }),
    energy: between(0, MAX_MASS, `a number, in J, from 0 to ${MAX_MASS}`)
  })
}

export type ListKey = keyof typeof itemSchemas
export const LIST_KEYS = Object.keys(itemSchemas) as ListKey[]

/** Checks the value at `path` and fills in its defaults, or throws an `ExperimentError`. */
export function parseAt<Schema extends z.ZodType>(
  schema: Schema,
  root: unknown,
  path: Path
): z.output<Schema> {
  const { data, error } = schema.safeParse(valueAt(root, path))
  if (!error) return data

  // A mistyped key comes first: it is also the reason why the right one is missing.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0]
  // A fault in one part of a pair is told of the whole pair.
  const place = [...path, ...issue.path.filter((key) => typeof key === 'string')]
  const value = valueAt(root, place)
  const found =
    issue.code === 'unrecognized_keys'
      ? `has the unknown key ${quote(issue.keys[0])}`
      : `is ${value === undefined ? 'missing' : quote(value)}`
  throw faultAt(root, place, `${found}. It must be ${issue.message}.`)
}
