import type { Box } from '../boxTree'
import { NOISE, SLOP } from '../tolerances'
import { BULK } from '../state/balls'
import { ballsOf, type Body } from '../state/body'
import { gatherLinks } from '../linked/gatherLinks'
import { Contact } from './contact'
import { BallMotion } from '../state/ballMotion'
import { Piston } from '../state/piston'
import { ballsNear } from '../space/nearWall'
import { Separation } from '../space/separation'
import type { World } from '../world'
import type { Cluster } from './cluster'

/** Values of a body's `mark` during a gathering. The search spreads from the core, not from the fringe. */
const [OUTSIDE, FRINGE, CORE, SEARCHED] = [0, 1, 2, 3]

/** Gathers clusters. Taking a body ends its island, and so takes all the rest of that island too. */
export class Gatherer {
  private cluster: Cluster = { bodies: [], contacts: [], pistons: [], links: [], collapsing: false }
  /** A ball in a heap, if the search has come to one. */
  private inHeap: number | undefined = undefined
  private core: Body[] = []
  private readonly motion = new BallMotion()
  private readonly probe = new Separation()
  private readonly box: Box = { left: 0, bottom: 0, right: 0, top: 0 }

  constructor(private readonly world: World) {}

  /** If the cluster touches a heap, this gives up, and returns the balls that now belong to that. */
  gather(seeds: readonly number[], collapsing: boolean): Cluster | { heap: number[] } {
    const cluster: Cluster = (this.cluster = { bodies: [], contacts: [], pistons: [], links: [], collapsing })
    this.core = []
    this.inHeap = undefined
    for (const ball of seeds) this.take(ball, CORE)
    for (const body of this.core) if (this.inHeap === undefined) this.search(body, true)
    for (const body of cluster.bodies) if (body.mark === FRINGE) this.search(body, false)
    for (const body of cluster.bodies) body.mark = OUTSIDE
    if (this.inHeap !== undefined) return { heap: [...ballsOf(cluster.bodies), this.inHeap] }
    this.setNoise(cluster)
    gatherLinks(this.world, cluster)
    this.world.clock.work += 60 * cluster.bodies.length + 30 * cluster.contacts.length
    return cluster
  }

  private take(ball: number, mark: number): Body {
    const body = this.world.bodyOf(ball)
    const { island } = body
    if (island) {
      this.world.endIsland(island)
      for (const member of island.bodies) this.add(member, CORE)
    } else this.add(body, mark)
    return body
  }

  private add(body: Body, mark: number): void {
    if (body.mark >= mark) return
    if (body.mark === OUTSIDE) {
      this.cluster.bodies.push(body)
      body.contacts = []
    }
    if (mark === CORE) this.core.push(body)
    body.mark = mark
  }

  private search(body: Body, spreads: boolean): void {
    const { probe, box } = this
    const { balls, grid, neighbours, surfaces, finder, clock } = this.world
    for (const ball of body.balls) {
      const { x, y } = balls.read(ball, clock.now, this.motion)
      const reach = balls.radius(ball) * (1 + SLOP)
      box.left = x - reach
      box.bottom = y - reach
      box.right = x + reach
      box.top = y + reach
      probe.ball = ball
      for (const other of this.world.links.partnersOf(ball)) this.take(other, CORE)

      for (let k = surfaces.search(box, clock.now) - 1; k >= 0; k--) {
        const index = surfaces.found[k]
        const wall = surfaces.movingWall(index)
        const isNewPiston = wall instanceof Piston && !this.cluster.pistons.includes(wall)
        probe.other = ~index
        if (surfaces.objects[index].pocket || (isNewPiston && !spreads) || !this.isContact()) continue
        this.addContact(body, undefined)
        if (isNewPiston) this.takePiston(wall)
        probe.ball = ball
      }

      neighbours.startSearch()
      for (const level of grid.levels) neighbours.searchBox(level, box)
      for (let k = 0, { count } = neighbours; k < count; k++) {
        count = neighbours.follow(k, count)
        clock.work += 4
        const other = neighbours.found[k]
        const otherBody = balls.bodies[other]
        const mark = otherBody?.mark ?? OUTSIDE
        if (mark === SEARCHED || (mark === OUTSIDE && !spreads) || (otherBody === body && other <= ball))
          continue
        neighbours.nameFound(probe, ball, k)
        if (finder.joined(probe, clock.now) || !this.isContact()) continue
        if (balls.owners[other] === BULK) this.inHeap = other
        else this.addContact(body, this.take(other, spreads && probe.touching ? CORE : FRINGE))
      }
    }
    body.mark = SEARCHED
  }

  /** A piston passes an impulse on to all that touch it, on either side. */
  private takePiston(piston: Piston): void {
    const { world, probe } = this
    const { balls, clock } = world
    this.cluster.pistons.push(piston)
    const held = piston.island?.balls.slice(0, 1) ?? []
    probe.other = ~piston.index
    const touching = ballsNear(world, piston, 0).filter((ball) => {
      probe.ball = ball
      return this.isContact()
    })
    for (const ball of [...held, ...touching]) {
      if (balls.owners[ball] === BULK) this.inHeap = ball
      else this.take(ball, CORE)
    }
    piston.catchUp(clock.now)
  }

  private isContact(): boolean {
    const { probe } = this
    const { finder, clock, lasting, scene } = this.world
    finder.measure(probe, clock.now)
    // What lies along a track cannot push a ball on it, though if soft it can still be squeezed.
    if (scene.track && !scene.stiffness && Math.abs(probe.nx) < NOISE / 2) return false
    if (probe.touching) return true
    if (probe.gap >= SLOP * probe.size) return false
    if (lasting.force(probe.ball, probe.other) > 0) return true
    // Balls must not stick across a gap, nor elastic ones stop, so those wait for their exact event.
    return (
      this.cluster.collapsing &&
      !(scene.stick && probe.other >= 0) &&
      this.world.restitution(probe.ball, probe.other) < 1
    )
  }

  private addContact(a: Body, b: Body | undefined): void {
    const { world } = this
    const contact = new Contact(a, b)
    const { ball, other } = contact.copy(this.probe)
    // Balls that would stick can still meet without it: a group and its own periodic image.
    contact.restitution = b && world.scene.stick ? 0 : world.restitution(ball, other)
    contact.force = world.lasting.force(ball, other)
    contact.friction = world.friction(ball, other)
    contact.ty = world.scene.track ? 0 : contact.nx
    contact.drag = world.lasting.drag(ball, other)
    contact.lasting = contact.force > 0
    if (!b) {
      const wall = world.surfaces.movingWall(~other)
      if (wall && !wall.isStill) contact.wall = wall
      if (wall instanceof Piston) contact.piston = wall
      contact.temperature = world.surfaces.objects[~other].temperature
    }
    contact.setArms(world.balls.arms, 0)
    this.cluster.contacts.push(contact)
    // A soft contact takes no impulse, so the rounds of an instant must not find it.
    if (world.scene.stiffness) return
    a.contacts.push(contact)
    if (b && b !== a) b.contacts.push(contact)
  }

  /** Impulses pass the rounding of the fastest body on to all. The balls keep it, for their predictions. */
  private setNoise({ bodies, contacts }: Cluster): void {
    const { scene, push, quickHits } = this.world
    let speed = 0
    for (const { vx, vy, spin, reach, smallestRadius } of bodies) {
      const fallSpeed = scene.table ? 0 : Math.sqrt(push * smallestRadius)
      speed = Math.max(
        speed,
        Math.abs(vx) + Math.abs(vy) + Math.abs(spin) * (reach || smallestRadius) + fallSpeed
      )
    }
    for (const { wallVx, wallVy } of contacts) speed = Math.max(speed, Math.abs(wallVx) + Math.abs(wallVy))
    for (const body of bodies) for (const ball of body.balls) quickHits.noise[ball] = NOISE * speed
    for (const contact of contacts) contact.noise = NOISE * speed
  }
}
