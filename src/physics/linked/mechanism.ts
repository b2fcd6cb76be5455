import type { Contact } from '../cluster/contact'
import type { Frictions } from '../rows/frictions'
import type { Rows } from '../rows/rows'
import type { Series } from '../series'
import type { Body } from '../state/body'
import { MANY_LINKS, SLOP } from '../tolerances'
import type { World } from '../world'
import { Mover, type Freedom, type Point } from './mover'
import type { Row } from './row'
import { Rub, rubsOnTable } from './rub'
import { Tie } from './tie'

/** Up-to-date bodies that are joined by links, or by contacts that may carry a force. */
export interface Assembly {
  readonly bodies: readonly Body[]
  readonly contacts: readonly Contact[]
  /** The greatest speed that they have had, by which tolerances are judged. */
  readonly pace: number
}

/** Whether a string is as long as it can be, or a contact closed, but for the drift of its steps. */
export const isClosed = ({ touching, lasting }: Contact): boolean => touching || lasting

/** An assembly as rows and series, at the start of a step. Any change to its bodies calls for a new one. */
export class Mechanism {
  readonly movers: readonly Mover[]
  readonly freedoms: Freedom[] = []
  /** Those that may have a force. A rigid one that the solve finds to have none is moved to `open`. */
  ties: Tie[] = []
  open: Tie[] = []
  rubs: Rub[] = []
  /** The rows that `load` gave the solver, and how many of the first of those only push. */
  solved: Row[] = []
  pushing = 0
  /** The held rows that the solve left out, with what their speeds gain. They may keep still only for a moment. */
  dependent: { row: Row; gain: Series }[] = []
  /** Whether anything fixed can take momentum from it. */
  readonly isAnchored: boolean
  readonly hasManyLinks: boolean
  /** The fastest that a spring or a soft contact can swing or relax, in 1/s. */
  rate = 0

  /** With `isRough`, contacts and strings that are parting or not yet closed may have a force too. */
  constructor(
    private readonly world: World,
    readonly assembly: Assembly,
    private readonly rows: Rows,
    readonly isRough: boolean
  ) {
    const { bodies, contacts, pace } = assembly
    const { table, balls } = world.scene
    rows.reset(
      2 * bodies.length,
      3 * contacts.length + 5 * bodies.reduce((n, body) => n + body.balls.length, 0)
    )
    this.movers = bodies.map((body) => new Mover(body, world, rows))
    bodies.forEach((body, k) => (body.slot = k))
    for (const mover of this.movers) this.freedoms.push(...mover.freedoms)
    for (const contact of contacts) this.addTie(contact)
    if (table) for (const mover of this.movers) this.rubs.push(...rubsOnTable(table, mover, balls.mass, pace))
    this.hasManyLinks = contacts.filter(({ link }) => link >= 0).length > MANY_LINKS.count
    this.isAnchored = table !== undefined || contacts.some(({ b }) => !b)
  }

  /** What springs and soft contacts hold. */
  get stored(): number {
    return this.ties.reduce((sum, tie) => sum + 0.5 * this.storing(tie) * tie.gap[0] * tie.gap[0], 0)
  }

  /** The stiffness by which a tie stores energy. A dent does, although it has no force. */
  storing({ law, stiffness }: Tie): number {
    return law === 'dented' ? this.world.scene.stiffness! : stiffness
  }

  /** Gives the solver the rigid ties, the rods and, if wanted, the frictions. Their biases are still to be set. */
  load(frictions: Frictions, withRubs: boolean): void {
    const { rows } = this
    rows.count = 0
    frictions.clear()
    this.solved = []
    const load = (row: Row) => this.solved.push(row) && row.load(rows)
    for (const { law, row } of this.ties) if (law === 'rigid') load(row)
    this.pushing = rows.count
    for (const { law, row } of this.ties) if (law === 'rod') frictions.add(load(row), 1, Infinity)
    for (const rub of withRubs ? this.rubs : []) {
      const [first, second] = rub.rows.map(load)
      const pressedBy = rub.tie?.isSolved ? rub.tie.row.index : -1
      frictions.add(
        first,
        second ? 2 : 1,
        rub.limit * (pressedBy < 0 ? Math.max(rub.load[0], 0) : 1),
        pressedBy
      )
    }
  }

  /** Adds term k of the positions, and of all that follows from them. */
  extendGeometry(k: number): void {
    for (const mover of this.movers) mover.extend(k)
    for (const tie of this.ties) tie.extend(k)
  }

  /** Sets term k + 1 of the velocities from term k of the forces, as far as those are known. */
  accelerate(k: number): void {
    const { gx, gy } = this.world.balls
    for (const freedom of this.freedoms) freedom.force = 0
    for (const { row } of this.ties) row.push(k)
    for (const rub of this.rubs) for (const row of rub.rows) row.push(k)
    for (const { speed, force, scale } of this.freedoms) speed[k + 1] = (force * scale * scale) / (k + 1)
    if (k > 0) return
    for (const { vx, vy } of this.movers) {
      vx.speed[1] += gx
      if (vy.scale > 0) vy.speed[1] += gy
    }
  }

  private pointOf(body: Body, ball: number): Point {
    return this.movers[body.slot].points[body.balls.indexOf(ball)]
  }

  private addTie(contact: Contact): void {
    const { links, touches, scene } = this.world
    const { a, b, ball, other, gap, curvature } = contact
    const link = contact.link < 0 ? undefined : links.all[contact.link]
    const touch = link || !scene.stiffness ? undefined : touches.of(contact)
    const phase = touch && touches.phaseOf(contact, touch)
    const law = phase ?? (!link || link.kind === 'string' ? 'rigid' : link.kind)
    // A link's ends are never taken to be closer than rounding, where its direction would turn without end.
    const distance = link ? Math.min(gap - link.length, -contact.rounding) : 1 / curvature
    const tie = new Tie(contact, this.pointOf(a, ball), b && this.pointOf(b, other), law, distance)
    if (law === 'spring') [tie.stiffness, tie.damping] = [link!.stiffness, link!.damping]
    if (tie.isPressed) tie.stiffness = scene.stiffness!
    if (law === 'recovering') tie.damping = touch!.damping
    if (!tie.isSolved) {
      const softness = a.inverseMass + (b?.inverseMass ?? 0)
      const stiffness = link ? link.stiffness : scene.stiffness!
      this.rate = Math.max(this.rate, Math.sqrt(stiffness * softness), tie.damping * softness)
    }

    const isNear = !link || isClosed(contact) || gap < SLOP * contact.size
    const isSlow = contact.speed <= contact.restSpeed
    if (law === 'rigid' && !(this.isRough ? isNear : isClosed(contact) && isSlow)) this.open.push(tie)
    else {
      this.ties.push(tie)
      if (contact.friction > 0 && (law === 'rigid' || tie.isPressed))
        this.rubs.push(new Rub(tie.slipRows(scene.balls.radius), contact.friction, tie, this.assembly.pace))
    }
  }
}
