// How a key of a set-up is described. The file's schema, its writer, the lab, sweeps, tables and the window's
// fields are all drawn from these descriptions.
import type { Physics, Setup } from '../experiment'
import type { Bounds } from '../limits'

interface Description<Owner, Value> extends Bounds {
  readonly label: string
  /** What a text editor shows, by way of the JSON Schema. */
  readonly about: string
  /**
   * A point is a vector that moves with its object. `balls` holds the ids of two, and in a file their names. An
   * `end` is one such ball, or else a point. `parts` is an object with fields of its own.
   */
  readonly type:
    | 'number'
    | 'whole'
    | 'vector'
    | 'point'
    | 'flag'
    | 'choice'
    | 'text'
    | 'code'
    | 'colour'
    | 'balls'
    | 'end'
    | 'parts'
  readonly parts?: AnyFields
  /** What the window calls each choice, or a flag's `true` and `false`. */
  readonly choices?: Readonly<Record<string, string>>
  /** A file must give a field that has neither of these. */
  readonly default?: Value
  readonly optional?: boolean
  /** The setting that holds where an object has no value of its own. */
  readonly inPlaceOf?: keyof Physics
  /** What it comes to, where that is not just what is written. */
  value?(owner: Owner, physics: Physics): Value
  /** Values that have names, to choose from beside the number. */
  readonly presets?: { readonly label: string; readonly values: Readonly<Record<string, number>> }
  /** What the window says beside a value, if that does less than it seems to. */
  note?(owner: Owner, setup: Setup): string | false
  /** Whether an object has it at all, where some of its kind do not. */
  isFor?(owner: Owner): boolean
  /** Why it has no effect on a set-up, if it has none. */
  idle?(setup: Setup): string | false
  /** Whether a sweep offers it. By default it does, if it is a number that has an effect. */
  isOffered?(setup: Setup): boolean
  /** A setting that the window and the report each put in a place of its own. The rest come in a list. */
  readonly isPlaced?: boolean
  /** A setting of friction, spin or the table. The window folds these away, and a file omits their defaults. */
  readonly isOfFriction?: boolean
  /** A vector of turning about the axes. On a track it has only a y part, where others have only an x. */
  readonly isAxial?: boolean
  /** What stands before x and y in the headings of a vector's columns. */
  readonly symbol?: string
  /** What else people call it in a table, in lower case and without spaces. */
  readonly aliases?: readonly string[]
  /** The heading that it shares with its neighbours in the lab sheet. */
  readonly group?: string
}

/** A `look` has no bearing on a run, and a `given` holds throughout. */
interface Constant {
  readonly role: 'look' | 'given'
}

/** The run changes it, so Start from here takes it over. Reverse also turns a `motion` round. */
interface Changing<Value> {
  readonly role: 'state' | 'motion'
  /** Reads it from all the balls' states and their turning, as the solver gives them. */
  now(state: Float64Array, ball: number, turning?: Float64Array): Value
}

export type Field<Owner = never, Value = unknown> = Description<Owner, Value> & (Constant | Changing<Value>)

/** A field for every key, in the file's order. */
export type Fields<Owner> = { readonly [Key in Exclude<keyof Owner, 'id'>]: Field<Owner, Owner[Key]> }

export type AnyFields = Readonly<Record<string, Field>>

export interface Identified {
  /** No other of its list has it, and it stays the same through every edit. See `ids.ts`. */
  readonly id: string
}

/** A kind of object. Its bounds, how it moves and which balls it holds follow from the types of its fields. */
export interface Kind<Item = never> {
  readonly noun: string
  readonly about: string
  readonly most: number
  readonly fields: [Item] extends [never] ? AnyFields : Fields<Item>
  /** What one is called, where they come in several sorts. */
  nounOf?(item: Item): string
  /** With the values that it leaves to the rest of the set-up, for the lab and the report. */
  filledIn?(item: Item, setup: Setup): object
  /** Why its values, each in range, cannot go together. The balls that it holds are known to exist. */
  faultOf?(item: Item, setup: Setup): Fault | false | undefined
  /** What the window says of any such fault that has no words of its own. */
  readonly refusal?: string
  /** The fields that a lab compares and sweeps one by one, the likeliest first. None if absent. */
  readonly varied?: { readonly keys: readonly string[]; isFor?(item: Item): boolean }
}

/** Its place within the object, what a file is told of that, and what the window says. */
export type Fault = readonly [keys: readonly string[], complaint: string, inWindow?: string]

export const valueOf = (owner: object, key: string): unknown => (owner as Record<string, unknown>)[key]

export const keysWhere = (fields: AnyFields, isWanted: (field: Field) => unknown): string[] =>
  Object.keys(fields).filter((key) => isWanted(fields[key]))

export const isPlace = ({ type }: Pick<Field, 'type'>): boolean => type === 'point' || type === 'end'

export const isVector = ({ type }: Field): boolean => type === 'vector' || isPlace({ type })

/** A motion that a ball can do without is left out while it is zero. */
export const unlessStill = <Value>({ role, optional }: Field, value: Value): Value | undefined =>
  optional && role === 'motion' && ![value].flat().some(Boolean) ? undefined : value

export const isNumeric = (field: Field): boolean =>
  field.type === 'number' || field.type === 'whole' || isVector(field)

/** Values are plain, lists of plain values, or objects of both. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((part, i) => part === b[i])
  if (typeof a !== 'object' || typeof b !== 'object') return false
  return Object.keys({ ...a, ...b }).every((key) => isSame(valueOf(a!, key), valueOf(b!, key)))
}

/** A record with the same keys, and other values. */
export const mapValues = <Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  change: (value: From, key: Key) => To
): Record<Key, To> =>
  Object.fromEntries(
    Object.entries<From>(record).map(([key, value]) => [key, change(value, key as Key)])
  ) as Record<Key, To>
