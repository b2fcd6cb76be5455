import type { Collision } from '../../../physics/collision'
import type { Simulation } from '../../../physics/simulation'
import { add, scale, subtract, type Vector } from '../../../physics/vector'
import { perpendicular } from '../../edits/geometry'
import { mapValues } from '../../setup/field'
import { freeBodyOf, type FreeBody } from '../freeBody'
import { Line, type Points } from './line'

/** All that pushes or pulls a ball, but for its weight. */
export function forceOn({ contacts, pulls = [], table }: FreeBody): Vector {
  return [
    ...contacts.flatMap(({ normal, force, friction }) => [
      scale(normal, force),
      scale(perpendicular(normal), friction)
    ]),
    ...pulls.map(({ towards, tension }) => scale(towards, tension))
  ].reduce(add, table?.force ?? [0, 0])
}

type Lines = Record<string, Line>

const linesNamed = (...names: string[]): Lines => Object.fromEntries(names.map((name) => [name, new Line()]))

/** The forces on some balls, and the tensions and lengths of some links. */
export class ForceLines {
  private readonly ofBalls: Map<number, Lines>
  private readonly ofLinks: Map<number, Lines>
  /** What the impacts of the instant under way have given each ball. */
  private readonly impulses = new Map<number, Vector>()
  private readonly latest = new Map<Line, number>()
  private hasBegun = false

  constructor(balls: readonly number[], links: readonly number[]) {
    this.ofBalls = new Map(
      balls.map((ball) => [ball, linesNamed('forceX', 'forceY', 'impulseX', 'impulseY')])
    )
    this.ofLinks = new Map(links.map((link) => [link, linesNamed('tension', 'length')]))
  }

  /** Of one that takes no time. */
  collide({ balls }: Collision, mass: Float64Array): void {
    for (const { index, before, after } of balls)
      this.impulses.set(
        index,
        add(this.impulses.get(index) ?? [0, 0], scale(subtract(after, before), mass[index]))
      )
  }

  sample(simulation: Simulation): void {
    const { time } = simulation
    // Rods and strings have no tension until the run has begun, and it is sampled again once it has.
    const isEarly = time === 0 && !this.hasBegun && simulation.scene.links
    this.hasBegun = true
    if (isEarly) return
    this.measure(simulation, (line, value) => {
      // An impact changes a lasting force in a step.
      if (this.impulses.size > 0) line.add(time, this.latest.get(line) ?? value)
      line.add(time, value)
      this.latest.set(line, value)
    })
    // An impulse is a spike on a line that is otherwise 0.
    for (const [ball, impulse] of this.impulses)
      ['impulseX', 'impulseY'].forEach((name, axis) => {
        for (const value of [0, impulse[axis], 0]) this.ofBalls.get(ball)?.[name].add(time, value)
      })
    this.impulses.clear()
  }

  pointsUpTo(simulation: Simulation): Record<'balls' | 'links', Map<number, Record<string, Points>>> {
    const now = new Map<Line, number>()
    this.measure(simulation, (line, value) => now.set(line, value))
    const pointsOf = (all: Map<number, Lines>) =>
      new Map(
        [...all].map(([index, lines]) => [
          index,
          mapValues(lines, (line) => line.pointsUpTo(simulation.time, now.get(line) ?? 0))
        ])
      )
    return { balls: pointsOf(this.ofBalls), links: pointsOf(this.ofLinks) }
  }

  private measure(simulation: Simulation, note: (line: Line, value: number) => void): void {
    for (const [ball, { forceX, forceY }] of this.ofBalls) {
      const [x, y] = forceOn(freeBodyOf(simulation, ball))
      note(forceX, x)
      note(forceY, simulation.scene.track ? 0 : y)
    }
    const links = this.ofLinks.size > 0 ? simulation.readLinks() : []
    for (const [link, { tension, length }] of this.ofLinks) {
      note(tension, links[link].tension)
      note(length, links[link].length)
    }
  }
}
