import type { Ended } from '../simulation'
import type { SteppedBalls } from './balls'
import { MOVING_PARTS, RAN_OUT, type CodeBall, type Collide, type Pair, type Printed } from './collide'
import type { Meeting } from './meeting'

const MOST_PRINTED = 100

/** Code that makes energy at each hit soon passes this, and the ledger's squares would then overflow. */
const FARTHEST = 1e30

/**
 * In a budget's microseconds. Code that stays just within its limit for each pair would still hold up a frame for
 * minutes. So what a call takes beyond its share is a debt, which quicker calls pay off.
 */
const [SHARE, MOST_DEBT] = [5000, 2e6]
const TOO_SLOW = `${RAN_OUT} It takes too long over each pair.`

/** What the code adds to a ball's place and velocity. */
export type Change = Pick<CodeBall, (typeof MOVING_PARTS)[number]>

/** Puts meetings of two balls to a user's code. What it printed is part of the state, so seeking brings that back. */
export class UserCode {
  work = 0
  printed: readonly Printed[] = Object.freeze([])
  ended: Ended | undefined = undefined
  private debt = 0

  constructor(
    private readonly collide: Collide,
    private readonly balls: SteppedBalls,
    private readonly track: boolean
  ) {}

  /** Gives nothing if the code fails, which ends the run. */
  ask({ ball, other, restitution }: Meeting, time: number): Change[] | undefined {
    const pair = this.pairOf(ball, other)
    const answer = this.collide(pair, restitution)
    this.work += answer.work
    this.debt = Math.max(0, this.debt + answer.work - SHARE)
    if (answer.printed.length > 0) {
      const lines = answer.printed.map((text) => ({ time, text }))
      this.printed = Object.freeze([...this.printed, ...lines].slice(-MOST_PRINTED))
    }
    const fault =
      'fault' in answer ? answer.fault : this.debt > MOST_DEBT ? TOO_SLOW : whyUnusable(answer.after)
    if (fault || 'fault' in answer) return void (this.ended = Object.freeze({ time, cause: 'code', fault }))
    return answer.after.map((left, k) => {
      const [x, y, vx, vy] = MOVING_PARTS.map((key) => left[key] - pair[k][key])
      return this.track ? { x, y: 0, vx, vy: 0 } : { x, y, vx, vy }
    })
  }

  /** Across the edge of an arena that wraps around, the second is given as the first sees it. */
  private pairOf(a: number, b: number): Pair {
    const { balls } = this
    const { x, y, vx, vy, radius, mass } = balls
    const [first, second] = [a, b].map((i) => ({
      ...{ x: x[i], y: y[i], vx: vx[i], vy: vy[i], radius: radius[i], mass: mass[i] }
    }))
    if (!balls.periodic) return [first, second]
    return [first, { ...second, x: x[a] + balls.apartX(a, b), y: y[a] + balls.apartY(a, b) }]
  }
}

function whyUnusable(pair: Pair): string | undefined {
  for (const [k, ball] of pair.entries()) {
    const key = MOVING_PARTS.find((key) => !(Math.abs(ball[key]) <= FARTHEST))
    if (key) return `It set ${'ab'[k]}.${key} to ${ball[key]}. Check can say why.`
  }
}
