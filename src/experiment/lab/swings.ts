// How high balls get in a run, and how far and how fast they swing. A top is found between two samples from the
// rates on each side of it.
import type { Collision } from '../../physics/collision'
import { STATE_SIZE } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import { advanceToStop, hasStopped } from '../../physics/stop'
import { cross, dot, magnitude, subtract, type Vector } from '../../physics/vector'
import { angleBetween } from '../edits/polar'
import type { Setup } from '../experiment'
import { downOf, hangerOf, pendulumOf } from '../hanging'
import { SWING_MEASURES, type Swing } from '../quantities/swing'
import { shortestPeriod } from '../recording/quickness'
import { positionIn, velocityIn } from '../setup/ball'
import { ballAtEnd } from '../setup/link'
import { toScene } from '../toScene'
import { startRun } from '../code/startRun'

/** Radians of a swing from one sample to the next. A top is then right to about 1 part in 10⁷. */
const STEP = 0.02
const DEGREES = 180 / Math.PI

type Sample = readonly [value: number, rate: number]

/** The turning point between two samples, if the rate changes sign: how long after the first, and its value. */
function turnBetween([value, rate]: Sample, [, next]: Sample, interval: number) {
  if (rate === 0 || rate * next > 0) return
  const after = (interval * rate) / (rate - next)
  return { after, value: value + (rate * after) / 2 }
}

class Follower {
  /** The time in which it could swing through one radian. */
  pace = Infinity
  private height = -Infinity
  private angle = 0
  private period: number | undefined
  private turns: { first: number; count: number } | undefined
  private last: { time: number; height: Sample; angle: Sample } | undefined
  private readonly down = downOf(this.setup)
  private readonly pendulum = pendulumOf(this.setup, this.ball)
  private readonly pivot = this.pendulum
    ? ballAtEnd(this.setup.balls, hangerOf(this.setup, this.ball)!.pivot)
    : -1

  constructor(
    private readonly setup: Setup,
    readonly ball: number
  ) {}

  get swing(): Swing {
    const { setup, ball, height, angle, period, pendulum } = this
    return { ball: setup.balls[ball].name, height, ...(pendulum && { angle }), ...(period && { period }) }
  }

  /** An impact ends a spell of swinging. */
  hit(): void {
    this.turns = undefined
  }

  sample(time: number, state: Float64Array): void {
    const { setup, ball, down, pendulum, pivot, last } = this
    const [position, velocity] = [positionIn(state, ball), velocityIn(state, ball)]
    const rise = (pendulum?.height ?? 0) - dot(subtract(position, setup.balls[ball].position), down)
    const height: Sample = [rise, -dot(velocity, down)]
    const arm: Vector = pendulum
      ? subtract(position, pivot < 0 ? pendulum.pivot : positionIn(state, pivot))
      : down
    const motion = pivot < 0 ? velocity : subtract(velocity, velocityIn(state, pivot))
    const angle: Sample = [angleBetween(down, arm), (DEGREES * cross(arm, motion)) / dot(arm, arm) || 0]
    this.last = { time, height, angle }

    const size = pendulum?.length ?? Math.max(setup.arena.width, setup.arena.height)
    const fall = Math.sqrt(magnitude(setup.physics.gravity) * size)
    this.pace = size / Math.max(fall, pendulum ? magnitude(motion) : 0)
    const top = last && turnBetween(last.height, height, time - last.time)
    this.height = Math.max(this.height, rise, top?.value ?? rise)
    if (!pendulum) return
    const turn = last && time > last.time ? turnBetween(last.angle, angle, time - last.time) : undefined
    const goesOver = last && Math.abs(angle[0] - last.angle[0]) > 180
    this.angle = Math.min(
      180,
      Math.max(this.angle, Math.abs(angle[0]), Math.abs(turn?.value ?? 0), goesOver ? 180 : 0)
    )
    // A ball that hangs still has only rounding for its turns.
    if (!turn || Math.abs(turn.value) < 1e-9) return
    const at = last!.time + turn.after
    const turns = (this.turns ??= { first: at, count: -1 })
    if (++turns.count > 0) this.period = (2 * (at - turns.first)) / turns.count
  }
}

/** Follows some balls through a run of its own. */
export class SwingMeter {
  private readonly run: Simulation
  private readonly followers: Follower[]

  constructor(setup: Setup, balls: readonly number[]) {
    this.run = startRun(toScene(setup))
    this.followers = balls.map((ball) => new Follower(setup, ball))
    this.sample(this.run.readBalls())
  }

  /** Runs on to a time. */
  swingsBy(until: number): Swing[] {
    const { run, followers } = this
    const { stop } = run.scene
    const springs = shortestPeriod(run.scene) / (2 * Math.PI)
    const before = new Map<number, Vector>()
    function onCollision({ balls, soft }: Collision): boolean {
      const struck = followers.filter(({ ball }) => balls.some(({ index }) => index === ball))
      for (const follower of struck) follower.hit()
      for (const ball of soft || struck.length === 0 ? [] : balls)
        if (!before.has(ball.index)) before.set(ball.index, ball.before)
      return struck.length > 0
    }
    while (run.time < until && !hasStopped(run, stop)) {
      const step = STEP * Math.min(springs, ...followers.map(({ pace }) => pace))
      advanceToStop(run, Math.min(until, run.time + Math.max(step, 1e-6 * until)), stop, { onCollision })
      const state = run.readBalls()
      if (before.size > 0) {
        const earlier = state.slice()
        for (const [ball, velocity] of before) earlier.set(velocity, ball * STATE_SIZE + 2)
        this.sample(earlier)
        for (const follower of followers) if (before.has(follower.ball)) follower.hit()
        before.clear()
      }
      this.sample(state)
    }
    return followers.map(({ swing }) => swing)
  }

  private sample(state: Float64Array): void {
    for (const follower of this.followers) follower.sample(this.run.time, state)
  }
}

/** Among more balls than this, a run's record leaves swings out. */
const MOST_BALLS = 12

/** A meter for all the balls of a small scene in which any can rise or swing. */
export const swingMeterFor = (setup: Setup): SwingMeter | undefined =>
  setup.balls.length <= MOST_BALLS && Object.values(SWING_MEASURES).some(({ idle }) => !idle!(setup))
    ? new SwingMeter(setup, [...setup.balls.keys()])
    : undefined
