import type { CollidingBall, Collision, Contact, Motion } from '../collision'
import { wrapped } from '../periodic'
import type { Scene } from '../scene'
import type { AdvanceOptions, Jam } from '../simulation'
import type { Vector } from '../vector'
import type { Balls } from '../state/balls'
import type { Clock } from '../state/clock'
import type { Surfaces } from '../space/surfaces'
import { BallMotion } from '../state/ballMotion'
import type { Ledger } from './ledger'

/** An impulse along (nx, ny) on `ball`, and its opposite on `other`: a ball, or `~index` if fixed. */
export interface Push {
  readonly ball: number
  readonly other: number
  readonly nx: number
  readonly ny: number
  readonly impulse: number
}

export type Outcome = Pick<Collision, 'kind' | 'exact' | 'restitution' | 'dissipated' | 'released'>

/** What a record needs from before the impulses. */
export interface Opening {
  readonly balls: readonly number[]
  readonly velocities: readonly Vector[]
  readonly motion: Motion
}

/** Counts collisions, and describes them to a listener if there is one. It never affects the run. */
export class Events {
  readonly collisions = { balls: 0, fixed: 0 }
  records = 0
  jam: Jam | undefined = undefined

  listener: AdvanceOptions['onCollision'] = undefined
  /** The listener has asked to stop. */
  stopped = false

  private readonly motion = new BallMotion()

  constructor(
    private readonly scene: Scene,
    private readonly clock: Clock,
    private readonly balls: Balls,
    private readonly fixed: Surfaces,
    private readonly ledger: Ledger
  ) {}

  get time(): number {
    return this.clock.origin + this.clock.now + 0
  }

  /** `balls` is put in order, and kept. */
  open(balls: number[]): Opening {
    if (balls.length > 2) balls.sort((a, b) => a - b)
    else if (balls[0] > balls[balls.length - 1]) balls.reverse()
    const velocities: Vector[] = []
    for (const ball of balls) {
      const { vx, vy } = this.balls.read(ball, this.clock.now, this.motion)
      velocities.push([vx, vy])
    }
    return { balls, velocities, motion: this.ledger.motion() }
  }

  /** Counts a bounce that nobody listens to, off a ball or `~index` of a surface. */
  count(other: number): void {
    this.records++
    if (other >= 0) this.collisions.balls++
    else this.collisions.fixed++
  }

  /** Counts a collision whose impulses have been applied and booked. With no opening, none is described. */
  close(opening: Opening | undefined, pushes: readonly Push[], outcome: Outcome): void {
    this.records++
    if (outcome.kind === 'bounce' || outcome.kind === 'stick') {
      for (const { other } of pushes) {
        if (other >= 0) this.collisions.balls++
        else this.collisions.fixed++
      }
    }
    if (opening && this.listener?.(this.describe(opening, pushes, outcome)) === true) this.stopped = true
  }

  private describe(opening: Opening, pushes: readonly Push[], outcome: Outcome): Collision {
    const contacts: Contact[] = []
    let fixedX = 0
    let fixedY = 0
    for (const push of pushes) {
      contacts.push(this.describeContact(push))
      if (push.other >= 0) continue
      fixedX -= push.impulse * push.nx
      fixedY -= push.impulse * push.ny
    }
    const balls: CollidingBall[] = []
    for (const index of opening.balls) {
      const { x, y, vx, vy } = this.balls.read(index, this.clock.now, this.motion)
      const position = wrapped(this.scene.arena, [x, y])
      balls.push({ index, position, before: opening.velocities[balls.length], after: [vx, vy] })
    }
    return {
      kind: outcome.kind,
      number: this.records,
      time: this.time,
      exact: outcome.exact,
      contacts,
      balls,
      restitution: outcome.restitution,
      dissipated: outcome.dissipated,
      released: outcome.released,
      fixedImpulse: [fixedX, fixedY],
      before: opening.motion,
      after: this.ledger.motion()
    }
  }

  private describeContact({ ball, other, nx, ny, impulse }: Push): Contact {
    // On a track a slanted normal has lost its y part, and so its unit length.
    const length = this.scene.track ? Math.abs(nx) : 1
    const swap = other >= 0 && other < ball
    const first = swap ? other : ball
    const second = swap ? ball : other
    const normal: Vector = swap ? [nx / length + 0, ny + 0] : [0 - nx / length, 0 - ny]
    const { x, y } = this.balls.read(first, this.clock.now, this.motion)
    const place = wrapped(this.scene.arena, [x, y])
    const radius = this.balls.radius(first)
    return {
      ball: first,
      other: second >= 0 ? { kind: 'ball', index: second } : this.fixed.objects[~second].target,
      point: [place[0] + radius * normal[0], place[1] + radius * normal[1]],
      normal,
      impulse: impulse * length
    }
  }
}
