import type { Stepping, Table } from '../physics/scene'
import type { Stop } from '../physics/stop'
import { magnitude } from '../physics/vector'
import type { PlotAnalysis } from './analysis/analysis'
import type { Schoolwork } from './assignment/assignment'
import { sumOf } from './collections'
import type { LabRun, Sealed, SheetChoices, Sweep } from './lab/records'
import type { Measured } from './measured/measured'
import { massOf, type Ball } from './setup/ball'
import type { Burst } from './setup/burst'
import { LIST_KEYS, type Lists } from './setup/kinds'
import type { Link } from './setup/link'
import type { Peg } from './setup/peg'
import type { Physics } from './setup/physics'
import type { Pocket } from './setup/pocket'
import type { Region } from './setup/region'
import { SECTION_KEYS, type Arena, type Averages } from './setup/settings'
import type { Wall } from './setup/wall'
import type { UnitSystem } from './shownUnits'

export { massOf }
export type { Arena, Ball, Burst, Link, Peg, Physics, Pocket, Region, Wall }

/**
 * The document, keyed as in the file, with every default filled in. It is never changed in place, so an
 * edit can be told by comparing references.
 */
export interface Experiment extends Setup, Schoolwork {
  /** For text editors. Carom only keeps it. */
  readonly $schema?: string
  readonly title: string
  readonly notes: string
  readonly view: View
  readonly sheet: SheetChoices
  readonly plots?: readonly PlotAnalysis[]
  readonly runs: readonly LabRun[]
  readonly sweeps: readonly Sealed<Sweep>[]
  readonly measured?: Sealed<Measured>
}

/** The state at t = 0 and the rules: all that a run depends on. The folder `setup` describes each part. */
export interface Setup extends Lists {
  readonly arena: Arena
  readonly physics: Physics
  /** Kept, but without effect, while the solver is exact. */
  readonly stepped: Stepping
  /** With it, the arena lies on a level surface, seen from above. */
  readonly table?: Table
  readonly averages?: Averages
  readonly stop?: Stop
  /** Groups that start stuck together, each a list of balls' ids. */
  readonly joined: readonly (readonly string[])[]
}

/** How a teacher wants the window to open. */
export interface View {
  readonly hideResults: boolean
  readonly simple: boolean
  /** What numbers are typed and shown in. Without it, SI. */
  readonly units?: UnitSystem
}

export const SETUP_KEYS: readonly (keyof Setup)[] = [...SECTION_KEYS, ...LIST_KEYS]

export const setupOf = (setup: Setup): Setup =>
  Object.fromEntries(SETUP_KEYS.flatMap((key) => (setup[key] ? [[key, setup[key]]] : []))) as never

/** The experiment with another set-up, and its own title, notes and kept work. */
export function withSetup(experiment: Experiment, setup: Setup): Experiment {
  const own = Object.entries(experiment).filter(([key]) => !SETUP_KEYS.includes(key as keyof Setup))
  return { ...Object.fromEntries(own), ...setupOf(setup) } as Experiment
}

export const largestRadius = (circles: readonly { readonly radius: number }[]): number =>
  circles.reduce((most, { radius }) => Math.max(most, radius), 0)

export const leastRadius = (balls: readonly Ball[]): number =>
  balls.reduce((least, { radius }) => Math.min(least, radius), Infinity)

export const totalMassOf = ({ balls, physics }: Setup): number =>
  sumOf(balls, (ball) => massOf(ball, physics))

export const topSpeed = (balls: readonly Ball[]): number =>
  balls.reduce((most, { velocity }) => Math.max(most, magnitude(velocity)), 0)
