import type { CollidingBall, Collision, Contact } from '../../physics/collision'
import { magnitude, subtract } from '../../physics/vector'
import { massOf, type Setup } from '../experiment'
import { targetName } from '../names'
import { impulseOf } from '../recording/log/logPage'
import { coastOf } from './coast'
import { turningEnergy } from '../setup/ball'
import { isBetweenBalls, type KeptBall, type KeptCollision } from './records'

/** A trial's row is written anew as it is played, so it lists fewer. */
export const MOST_LISTED = { kept: 1000, trial: 100 }
const MOST_BALLS = 8

/** A collision cut down to a bounded size. Its balls are still known by their indices. */
interface Brief
  extends
    Omit<Collision, 'contacts' | 'step' | 'links'>,
    Pick<KeptCollision, 'otherIs' | 'impulse' | 'contactCount' | 'ballCount'> {
  readonly contact: Contact | undefined
}

export function briefOf({ contacts, balls, step, links, ...rest }: Collision): Brief {
  const contact: Contact | undefined = contacts.find(({ other }) => other.kind === 'ball') ?? contacts[0]
  const pair = [contact?.ball, contact?.other.kind === 'ball' ? contact.other.index : undefined]
  const first = pair.flatMap((index) => balls.filter((ball) => ball.index === index))
  return {
    ...rest,
    contact,
    otherIs: contact?.other.kind,
    contactCount: contacts.length,
    impulse: impulseOf({ contacts, links }),
    ballCount: balls.length,
    balls: [...new Set([...first, ...balls.slice(0, MOST_BALLS)])].slice(0, MOST_BALLS)
  }
}

function movesAsOne(balls: readonly CollidingBall[]): boolean {
  const [{ after }] = balls
  return balls.every((ball) => magnitude(subtract(ball.after, after)) <= 1e-9 * magnitude(after))
}

function keptBall({ balls, physics, table }: Setup, colliding: CollidingBall, coasts: boolean): KeptBall {
  const { index, position, before, after, turning } = colliding
  const ball = balls[index]
  const [was, now] = (['before', 'after'] as const).map((when) => {
    const [x, y, spin] = turning?.[when] ?? [0, 0, 0]
    return { ...ball, roll: [x, y] as const, spin }
  })
  const shape = turning ? (ball.inertia ?? physics.inertia) : 0
  return {
    ...{ name: ball.name, mass: massOf(ball, physics), position, before, after },
    ...(turning && {
      spinBefore: was.spin,
      spinAfter: now.spin,
      rotationalBefore: turningEnergy(was, physics),
      rotationalAfter: turningEnergy(now, physics)
    }),
    ...(table && coasts && coastOf(table, { ...now, velocity: after, shape }))
  }
}

export function withNames(setup: Setup, brief: Brief): KeptCollision {
  const { number, time, kind, exact, contact, contactCount, impulse, restitution } = brief
  const { dissipated, released, fixedImpulse, before, after, ballCount } = brief
  const who = contact && {
    ball: setup.balls[contact.ball].name,
    other: targetName(setup, contact.other),
    otherIs: contact.other.kind,
    normal: contact.normal
  }
  // A linked ball, or a stuck group that turns, does not slow as a free ball does.
  const mayBeGroup = setup.physics.stick || setup.joined.length > 0
  const coasts = setup.links.length === 0 && (!mayBeGroup || movesAsOne(brief.balls))
  const balls = brief.balls.map((ball) => keptBall(setup, ball, coasts))
  const soft = brief.soft && { peakForce: brief.soft.peakForce, contactTime: time - brief.soft.start }
  const exchange = { contactCount, impulse, ...soft, restitution, dissipated, released, fixedImpulse }
  return { number, time, kind, exact, ...who, ...exchange, before, after, ballCount, balls }
}

/** Collects a run's first collisions, and its first between balls however late that comes. */
export class FirstCollisions {
  readonly briefs: Brief[] = []
  private awaitsBalls: boolean

  constructor(
    ballCount: number,
    private readonly most: number
  ) {
    this.awaitsBalls = ballCount > 1
  }

  get isFull(): boolean {
    return this.briefs.length >= this.most && !this.awaitsBalls
  }

  add(collision: Collision): void {
    if (this.isFull) return
    const brief = briefOf(collision)
    if (isBetweenBalls(brief)) this.awaitsBalls = false
    else if (this.briefs.length >= this.most) return
    this.briefs.push(brief)
  }
}
