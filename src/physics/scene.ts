import type { Stop } from './stop'
import type { Vector } from './vector'

/** What a solver starts from: an experiment with every default and name resolved. SI units. */
export interface Scene {
  readonly arena: Arena
  /** Absent for the exact solver. With it, balls may start overlapping, and none stick or are joined. */
  readonly stepped?: Stepping
  /** For whoever drives the run, with `advanceToStop`. */
  readonly stop?: Stop
  readonly gravity: Vector
  /** Balls that collide stay joined. */
  readonly stick: boolean
  /** One dimension: balls keep their y, and only gravity's x part acts. */
  readonly track: boolean
  /** β: the share of the slip that an impact can reverse. 0 if absent. */
  readonly grip?: number
  /** The arena lies on a level surface. There is then no `gravity`, and with spin no sticking. */
  readonly table?: Table
  readonly pockets?: readonly Pocket[]
  readonly balls: SceneBalls
  readonly walls: readonly Wall[]
  readonly pegs: readonly Peg[]
  /** Groups that start stuck together, as ball indices. No ball is in two. */
  readonly joined: readonly (readonly number[])[]
  readonly bursts: readonly Burst[]
  /** Not in a periodic arena, nor with walls that move. */
  readonly links?: readonly Link[]
  /** In N/m. It makes every contact soft, and rules out sticking, grip, restitution 0 and walls that move or are thermal. */
  readonly stiffness?: number
  /** Fixes the draws of thermal walls. 1 if absent. */
  readonly seed?: number
}

/** The settings of the frame-by-frame solver. */
export interface Stepping {
  /** Seconds a frame. */
  readonly timeStep: number
  /** `reflect` mirrors each ball's own velocity in the tangent, and comes with no restitution below 1. */
  readonly response: 'impulse' | 'reflect' | 'code'
  /** Moves overlapping things apart until they just touch. */
  readonly positionCorrection: boolean
  /** False responds to every overlap, even of balls that are already parting. */
  readonly approachTest: boolean
  /** The text of a user's own response between balls. Whoever starts the run makes a `Collide` of these two. */
  readonly code?: string
  readonly codeInPixels?: boolean
}

export interface Arena {
  /** The lower left corner. */
  readonly origin: Vector
  readonly width: number
  readonly height: number
  /**
   * A periodic arena has no gravity, is over four radii of its largest ball or peg wide and high,
   * and holds every wall's ends and every peg's centre.
   */
  readonly boundary: 'walls' | 'open' | 'periodic'
  /** Of its four sides. */
  readonly restitution: number
  readonly friction?: number
  /** kT, in joules, if they are thermal. */
  readonly temperature?: number
}

/** One array per field, so that a large scene crosses to a worker cheaply. */
export interface SceneBalls {
  readonly count: number
  /** `STATE_SIZE` numbers a ball: x, y, vx, vy. */
  readonly state: Float64Array
  readonly radius: Float64Array
  readonly mass: Float64Array
  /** Against other balls: its own, or else the experiment's. A pair uses the lower. */
  readonly restitution: Float64Array
  /** The most it allows against anything fixed: its own restitution, or else 1. */
  readonly fixedRestitution: Float64Array
  /** The same two for Coulomb's μ, but with Infinity in place of 1. Absent if nothing has any friction. */
  readonly friction?: Float64Array
  readonly fixedFriction?: Float64Array
  /** k = I / mr². Absent unless balls can turn. */
  readonly inertia?: Float64Array
  /** With `inertia`, `TURNING_SIZE` numbers a ball, in rad/s: its roll about x and y, and its spin. */
  readonly turning?: Float64Array
}

export const STATE_SIZE = 4
export const TURNING_SIZE = 3
export const ORIENTATION_SIZE = 4

export interface Table {
  /** Into the table, in m/s². */
  readonly gravity: number
  /** μ for sliding, and μᵣ for rolling. */
  readonly friction: number
  readonly rollingFriction: number
  /** The rate at which spin falls, in rad/s². */
  readonly spinDecay: number
}

/** A ball whose centre enters one leaves the run. */
interface Pocket {
  readonly position: Vector
  readonly radius: number
}

/** It has at most one of `motion`, `mass` and `temperature`. `from` and `to` are where it is at t = 0. */
export interface Wall {
  readonly from: Vector
  readonly to: Vector
  readonly restitution: number
  readonly friction?: number
  readonly motion?: SteadyMotion | Shaking
  /** Of a free piston, in a walled arena. It slides along its normal, which points to the left of `from` → `to`. */
  readonly mass?: number
  /** A piston's load, and its velocity at t = 0, both along its normal. 0 if absent. */
  readonly force?: number
  readonly speed?: number
  /** The time at which it is taken away. */
  readonly until?: number
  /** kT, in joules. */
  readonly temperature?: number
}

/** The wall stands still before `start` and after `stop`. */
export interface SteadyMotion {
  readonly velocity: Vector
  readonly start?: number
  readonly stop?: number
}

/** The wall's offset is amplitude × (sin(2πft + phase) − sin phase). The phase is in degrees, and 0 if absent. */
export interface Shaking {
  readonly amplitude: Vector
  readonly frequency: number
  readonly phase?: number
}

export const moves = ({ motion, mass }: Wall): boolean => motion !== undefined || mass !== undefined

/** Whether it is still there at a time. */
export const stands = ({ until = Infinity }: Wall, time: number): boolean => time < until

interface Peg {
  readonly position: Vector
  readonly radius: number
  readonly restitution: number
  readonly friction?: number
}

export interface Burst {
  readonly time: number
  readonly balls: readonly [number, number]
  readonly energy: number
}

/** It has no mass, pulls at centres, and touches nothing. */
export interface Link {
  readonly kind: 'rod' | 'string' | 'spring'
  /** A ball's index, or a fixed point. At least one is a ball. */
  readonly from: number | Vector
  readonly to: number | Vector
  /** Above 0. */
  readonly length: number
  /** Of a spring, in N/m and N·s/m. */
  readonly stiffness: number
  readonly damping: number
  /** Of a string, as it snaps taut. */
  readonly restitution: number
}

export const SIDES = ['left', 'right', 'bottom', 'top'] as const

/** Something that a ball can touch. The index is into the scene's balls, walls or pegs, or `SIDES`. */
export interface Target {
  readonly kind: 'ball' | 'wall' | 'peg' | 'side'
  readonly index: number
}

/** The gravity that acts on the balls. */
export const actingGravity = ({ gravity, track }: Scene): Vector => [gravity[0], track ? 0 : gravity[1]]
