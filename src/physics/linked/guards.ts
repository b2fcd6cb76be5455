import { addMultiple, addProduct, boundTo, derivative, startingAt, timeToFall, type Series } from '../series'
import { DRIFT, FORCE_SLACK, LINK_NOISE, TOUCH } from '../tolerances'
import type { World } from '../world'
import type { Mechanism } from './mechanism'
import type { Rub } from './rub'
import type { Tie } from './tie'

/** A slip that starts in a fixed direction keeps that until it is this many times as fast as creeping. */
const STARTED = 2

/** Finds the first moment in a step at which some row of a mechanism must change what it does. */
export class Guards {
  /** The force by which a row may pass its bound, so that the next solve sees clearly that it has. */
  private readonly slack: number
  private readonly noise: number

  /** With `isLax`, a soft contact finishes the step in the phase, squeezing or recovering, in which it began. */
  constructor(
    private readonly world: World,
    mechanism: Mechanism,
    /** It starts as the step's length, and falls. */
    public end: number,
    private readonly isLax: boolean
  ) {
    const rows = [...mechanism.solved, ...mechanism.ties.map(({ row }) => row)]
    this.slack = FORCE_SLACK * rows.reduce((most, { force }) => Math.max(most, boundTo(force, end)), 0)
    this.noise = LINK_NOISE * mechanism.assembly.pace
    for (const tie of mechanism.ties) this.watchTie(tie)
    for (const tie of mechanism.open) if (tie.contact.link >= 0) this.watchSlackString(tie)
    for (const { gain } of mechanism.dependent)
      for (const sign of [1, -1]) this.keep(gain, sign, 0, 100 * this.noise)
    if (!mechanism.isRough) for (const rub of mechanism.rubs) this.watchRub(rub)
  }

  /** Ends the step where sign × series + offset falls below 0, or below its first value, by more than a margin. */
  private keep(series: Series, sign: number, offset: number, margin: number): void {
    const room = Math.max(sign * series[0] + offset, 0) + margin
    if (boundTo(series, this.end) - Math.abs(series[0]) <= room) return
    const guard = addMultiple(startingAt(0), sign, series)
    guard[0] = room
    this.end = Math.min(this.end, timeToFall(guard, this.end))
  }

  private watchTie(tie: Tie): void {
    const { law, row, contact, line } = tie
    if (law === 'rigid' && row.isHeld) this.keep(row.force, 1, 0, this.slack)
    // A spring's ends may pass through each other, and its direction then turns round.
    if (law === 'spring') this.keep(line.length, -1, 0, 4 * contact.rounding)
    if (tie.isSoft) this.watchSoft(tie)
    if (contact.link < 0 && contact.other < 0) this.watchWall(tie)
  }

  /** The margins are those by which `Touches.phaseOf` tells the phases apart. */
  private watchSoft(tie: Tie): void {
    const { law, gap, contact } = tie
    const { touches, scene } = this.world
    const touch = touches.of(contact)
    const { depth, speed, relaxed } = touches.marginsOf(contact, touch)
    if (law === 'apart') return this.keep(gap, 1, 0, gap[0] > depth ? 0 : 2 * depth)
    this.keep(gap, -1, 0, depth / 2)
    this.keep(gap, 1, contact.size * (1 - TOUCH), 0)
    if (touch.damping === 0) return
    const rate = derivative(gap)
    if (law !== 'dented' && !this.isLax) this.keep(rate, law === 'squeezing' ? -1 : 1, 0, 2 * speed)
    if (law === 'squeezing') return
    const release = addMultiple(gap.slice(), touch.damping / scene.stiffness!, rate)
    if (law === 'recovering') this.keep(release, -1, 0, 0)
    else this.keep(release, 1, 0, 2 * relaxed)
  }

  /** A ball may pass from the flat of a wall to its end, or back. */
  private watchWall({ contact, a }: Tie): void {
    const { x, y, alongX, alongY, length } = this.world.surfaces.objects[~contact.other]
    if (length === 0 || length === Infinity) return
    const [placeX, placeY] = this.world.balls.recordedPlace(contact.ball)
    const along = startingAt((placeX - x) * alongX + (placeY - y) * alongY)
    addMultiple(addMultiple(along, alongX, a.x), alongY, a.y)
    const isFlat = contact.curvature === 0
    const isFirst = along[0] < length / 2
    if (isFlat || isFirst) this.keep(along, isFlat ? 1 : -1, 0, contact.tolerance)
    if (isFlat || !isFirst) this.keep(along, isFlat ? -1 : 1, isFlat ? length : -length, contact.tolerance)
  }

  /** By the square of the distance, whose series holds even where the ends pass close by each other. */
  private watchSlackString({ contact, a, b, line }: Tie): void {
    const { length } = this.world.links.all[contact.link]
    const moves = [a.x, a.y].map((own, axis) => addMultiple(own.slice(), -1, b ? [b.x, b.y][axis] : []))
    if (boundTo(moves[0], this.end) + boundTo(moves[1], this.end) < contact.gap) return
    const growth = startingAt(0)
    moves.forEach((move, axis) => {
      addProduct(growth, 1, move, move, move.length + 1)
      addMultiple(growth, 2 * line.length[0] * (axis === 0 ? line.x : line.y)[0], move)
    })
    const isResting = contact.touching && contact.speed <= contact.restSpeed
    const margin = contact.touching ? contact.rounding + (isResting ? (DRIFT / 10) * length : 0) : 0
    this.keep(growth, -1, contact.gap * (2 * length - contact.gap), 2 * length * margin)
  }

  private watchRub(rub: Rub): void {
    const { rows, slips, direction, limit, load, creep } = rub
    const squared = (parts: readonly Series[]) =>
      parts.reduce((sum, part) => addProduct(sum, 1, part, part), [0])
    if (rub.turns) this.keep(direction!.length, 1, -creep / 2, 0)
    else if (direction) {
      const along = addMultiple(startingAt(0), direction.x[0], slips[0])
      if (rows.length > 1) addMultiple(along, direction.y[0], slips[1])
      this.keep(along, 1, 0, this.noise)
      if (rows.length > 1) this.keep(squared(slips), -1, STARTED * STARTED * creep * creep, 0)
    } else if (rows.length === 1) {
      for (const sign of [1, -1])
        this.keep(addMultiple(addMultiple([0], limit, load), sign, rows[0].force), 1, 0, this.slack)
    } else {
      const room = addProduct(squared(rows.map(({ force }) => force)), -limit * limit, load, load)
      this.keep(room, -1, 0, this.slack * (2 * limit * boundTo(load, this.end) + this.slack))
    }
  }
}
