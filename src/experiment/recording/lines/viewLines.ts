import type { CollidingBall, Motion } from '../../../physics/collision'
import type { FlatCollision } from '../../../physics/ledger/flatCollision'
import {
  angularMomentum,
  motionIn,
  originOf,
  stateIn,
  totalMass,
  type Reference
} from '../../../physics/measure/reference'
import { ledgerIn, type ViewedTotals } from '../../../physics/measure/viewedTotals'
import { STATE_SIZE, TURNING_SIZE, type Scene } from '../../../physics/scene'
import type { Simulation, Totals } from '../../../physics/simulation'
import type { Vector } from '../../../physics/vector'
import { BALL_LINES, TOTAL_LINES } from '../../quantities/lines'
import { stateOf } from '../../setup/ball'
import { Line, type Points } from './line'
import type { Observer } from '../recorder'
import { ForceLines } from './forceLines'
import type { RegionRequest } from './regionLines'
import type { TotalPoints } from './totalLines'
import { energyOfTurning, spinMomentum } from './turning'

type BallPoints = Record<string, Points>

/** The lines that are wanted besides the lab's totals. */
export interface Following {
  readonly reference: Reference
  readonly balls: readonly number[]
  /** Keys of `BALL_LINES`, and of `FORCE_LINES`. */
  readonly quantities: readonly string[]
  readonly links?: readonly number[]
  readonly angularMomentum: boolean
  readonly regions?: RegionRequest
}

export interface ViewPoints {
  /** Only those that differ from the lab's. */
  readonly totals: Partial<TotalPoints>
  /** By index, the balls that are followed. */
  readonly balls: ReadonlyMap<number, BallPoints>
  readonly links: ReadonlyMap<number, Record<string, Points>>
  /** Of all the balls, about the frame's origin, with their spin. */
  readonly angularMomentum?: Points
}

const MOVING = ['kinetic', 'momentumX', 'momentumY', 'momentumSize'] as const
const CONSTANT = ['accountedEnergy', 'accountedX', 'accountedY', 'accountedSize'] as const

/** Among more balls than this, a total that one collision barely changes is left to the regular samples. */
const EVERY_JUMP = 200

/** The lines that depend on the frame of reference or on single balls, over the whole run. */
export class ViewLines implements Observer {
  private readonly lines = new Map<string, Line>()
  private readonly state: Float64Array
  /** Empty unless balls can turn. */
  private readonly turning: Float64Array
  /** Those of the wanted ones that this scene's balls have. */
  private readonly quantities: readonly string[]
  private readonly forces: ForceLines
  private readonly mass: number
  private readonly ledger: (totals: Totals, velocity: Vector) => ViewedTotals
  private readonly watched: ReadonlySet<Reference>
  private readonly everyJump: boolean
  private lastCollision = 0
  /** How things stood before the collisions of the instant that is under way. */
  private before: { readonly motion: Motion; readonly balls: Map<number, CollidingBall> } | undefined

  constructor(
    private readonly scene: Scene,
    readonly following: Following
  ) {
    const { reference, balls, angularMomentum } = following
    this.state = new Float64Array(scene.balls.state.length)
    const { inertia, count } = scene.balls
    this.turning = new Float64Array(inertia ? count * TURNING_SIZE : 0)
    this.quantities = following.quantities.filter((name) =>
      name === 'spin' ? inertia : name in BALL_LINES && (!name.startsWith('roll') || (inertia && scene.table))
    )
    const { links = [] } = following
    this.forces = new ForceLines(following.quantities.includes('forceX') ? balls : [], links)
    this.mass = totalMass(scene.balls.mass)
    this.ledger = ledgerIn(reference, scene.balls)
    this.watched = new Set([
      reference,
      ...balls,
      ...links.flatMap((link) =>
        [scene.links![link].from, scene.links![link].to].filter((end) => typeof end === 'number')
      )
    ])
    this.everyJump = (reference !== 'lab' || angularMomentum) && scene.balls.count <= EVERY_JUMP
  }

  collide(collision: FlatCollision): boolean {
    const { number } = collision
    // A replay can hand over to the live run in the middle of an instant that the replay finished.
    if (number <= this.lastCollision) return false
    this.lastCollision = number
    if (!this.everyJump && !collision.hasBall((ball) => this.watched.has(ball))) return false
    const described = collision.describe()
    if (described.soft) return true
    this.forces.collide(described, this.scene.balls.mass)
    const { before, balls } = described
    const known = (this.before ??= { motion: before, balls: new Map() }).balls
    for (const ball of balls) if (!known.has(ball.index)) known.set(ball.index, ball)
    return true
  }

  sample(simulation: Simulation): void {
    const add = (key: string, value: number) => {
      if (!this.lines.has(key)) this.lines.set(key, new Line())
      this.lines.get(key)!.add(simulation.time, value)
    }
    if (this.before) {
      this.read(simulation)
      for (const { index, position, before, turning } of this.before.balls.values()) {
        this.state.set([...position, ...before], index * STATE_SIZE)
        if (turning) this.turning.set(turning.before, index * TURNING_SIZE)
      }
      this.measure(this.before.motion, add)
      this.before = undefined
    }
    this.measureNow(simulation, add)
    this.forces.sample(simulation)
  }

  /** Every line, up to the simulation's time. */
  pointsUpTo(simulation: Simulation): ViewPoints {
    const points = new Map<string, Points>()
    this.measureNow(simulation, (key, value) => {
      points.set(key, this.lines.get(key)!.pointsUpTo(simulation.time, value))
    })
    const pick = (names: readonly string[], ball: number | '' = '') =>
      Object.fromEntries(names.map((name) => [name, points.get(name + ball)!]))
    const { reference, balls } = this.following
    const travel = this.turning.length > 0 ? ['travel'] : []
    const forces = this.forces.pointsUpTo(simulation)
    return {
      totals: reference === 'lab' ? {} : pick([...MOVING, ...CONSTANT, ...travel]),
      balls: new Map(
        balls.map((ball) => [ball, { ...pick(this.quantities, ball), ...forces.balls.get(ball) }])
      ),
      links: forces.links,
      angularMomentum: points.get('angularMomentum')
    }
  }

  private read(simulation: Simulation): void {
    simulation.readBalls(this.state)
    if (this.turning.length > 0) simulation.readTurning(this.turning)
  }

  private measureNow(simulation: Simulation, note: (key: string, value: number) => void): void {
    const { reference } = this.following
    this.read(simulation)
    if (reference === 'lab') return this.measure(undefined, note)
    const totals = simulation.totals()
    this.measure(totals, note)
    const viewed = this.ledger(totals, originOf(reference, this.state, this.scene.balls.mass).velocity)
    for (const name of CONSTANT) note(name, TOTAL_LINES[name].of(viewed))
  }

  /** Notes all that can jump, from `state`, `turning` and the lab's totals. */
  private measure(motion: Motion | undefined, note: (key: string, value: number) => void): void {
    const { scene, state, turning, following } = this
    const { mass } = scene.balls
    const origin = originOf(following.reference, state, mass)
    const turningEnergy = (ball: number) =>
      energyOfTurning(scene.balls, ball, turning.subarray(ball * TURNING_SIZE))
    for (const ball of following.balls) {
      const body = {
        ...stateOf(state, ball, turning),
        ...stateIn(origin, state, ball),
        mass: mass[ball],
        rotational: turningEnergy(ball)
      }
      for (const name of this.quantities) note(name + ball, BALL_LINES[name].of(body))
    }
    if (following.angularMomentum)
      note('angularMomentum', angularMomentum(origin, state, mass) + spinMomentum(scene.balls, turning))
    if (!motion || following.reference === 'lab') return
    const seen = motionIn(motion, this.mass, origin.velocity)
    for (const name of MOVING) note(name, TOTAL_LINES[name].of(seen as Totals))
    if (turning.length > 0)
      note(
        'travel',
        Math.max(
          0,
          mass.reduce((rest, _, ball) => rest - turningEnergy(ball), seen.kinetic)
        )
      )
  }
}
