import { totalMassOf, type Experiment } from '../../experiment/experiment'
import { nameOf, targetName } from '../../experiment/names'
import { ENERGY_LINES, ENERGY_TERMS, MOMENTUM_LINES } from '../../experiment/quantities/ledger'
import { changingIn, positionIn, stateOf, velocityIn } from '../../experiment/setup/ball'
import { canMove } from '../../experiment/setup/wall'
import { plainNumber, plainVector } from '../../experiment/tables/plainNumber'
import { traitsOf } from '../../experiment/traits'
import { counted, formatCount, listedFew, whyEnded } from '../../experiment/wording'
import type { Collision } from '../../physics/collision'
import type { Jam, Simulation, Totals } from '../../physics/simulation'
import type { Stop } from '../../physics/stop'
import { magnitude } from '../../physics/vector'

const COLLISION_WIDTHS = [6, 12, 24, 24]
const LEDGER_WIDTHS = [26, 26]
const VERBS = {
  bounce: 'hits',
  stick: 'sticks to',
  burst: 'bursts from',
  jam: 'jams on',
  overlap: 'is moved off'
}

const columns = (widths: number[], ...cells: string[]) =>
  cells.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')

/** A run in words and columns, for a person to read. */
export class Report {
  private readonly mass = totalMassOf(this.experiment)

  constructor(private readonly experiment: Experiment) {}

  heading({ time, collisions }: Stop): string {
    const span = collisions ? `until collision ${collisions} between balls` : `for ${plainNumber(time!)} s`
    const title = this.experiment.title.replace(/\p{Cc}/gu, ' ') || 'Untitled'
    return [
      `${title}: ${counted(this.experiment.balls.length, 'ball')}, ${span}`,
      '',
      columns(COLLISION_WIDTHS, '#', 'Time (s)', 'Collision', 'Kinetic energy (J)', 'Momentum (kg m/s)')
    ].join('\n')
  }

  collision({ number, time, kind, contacts, links = [], before, after }: Collision): string {
    const { experiment } = this
    const energy = Math.max(before.kinetic, after.kinetic)
    const momentum = this.mostMomentum(energy)
    return columns(
      COLLISION_WIDTHS,
      String(number),
      plainNumber(time),
      kind === 'jerk'
        ? `a jerk in ${listedFew(links, ({ index }) => nameOf(experiment, 'links', index))}`
        : listedFew(
            contacts,
            ({ ball, other }) =>
              `${experiment.balls[ball].name} ${VERBS[kind]} ${targetName(experiment, other)}`
          ),
      `${plainNumber(before.kinetic, energy)} -> ${plainNumber(after.kinetic, energy)}`,
      `${plainVector(before.momentum, momentum)} -> ${plainVector(after.momentum, momentum)}`
    )
  }

  ledger(start: Totals, simulation: Simulation): string {
    const end = simulation.totals()
    const both = [start, end]
    const traits = traitsOf(this.experiment)
    const extras = ENERGY_TERMS.filter(
      ({ isExtra, sign, needs }) => isExtra && sign && needs && traits[needs]
    )
    const lines = ENERGY_LINES.toSpliced(-1, 0, ...extras)
    const energy = Math.max(...both.flatMap((totals) => lines.map((line) => Math.abs(line.of(totals)))))
    const momentum = Math.max(
      this.mostMomentum(Math.max(start.kinetic, end.kinetic, end.dissipated)),
      ...MOMENTUM_LINES.map((line) => magnitude(line.of(end)))
    )
    const row = (...cells: string[]) => columns(LEDGER_WIDTHS, ...cells)
    const times = ['at 0 s', `at ${plainNumber(simulation.time)} s`]
    const { balls, fixed } = simulation.collisions
    return [
      '',
      `${counted(balls, 'collision')} between balls, and ${formatCount(fixed)} with walls and pegs.`,
      '',
      row('Energy (J)', ...times),
      ...lines.map(({ label, of }) =>
        // Kinetic energy is a sum of squares, so however small it is, it is not noise.
        row(`  ${label}`, ...both.map((totals) => plainNumber(of(totals), label === 'kinetic' ? 0 : energy)))
      ),
      '',
      row('Momentum (kg m/s)', ...times),
      ...MOMENTUM_LINES.map(({ label, of }) =>
        row(`  ${label}`, ...both.map((totals) => plainVector(of(totals), momentum)))
      )
    ].join('\n')
  }

  jam({ time, balls }: Jam): string {
    const names = listedFew(balls, (ball) => this.experiment.balls[ball].name)
    return (
      `At ${plainNumber(time)} s, ${names} jammed, with no room to move. ` +
      'The energy of the blocked motion counts as lost.'
    )
  }

  /** The momentum of all the balls if they moved together with this kinetic energy. */
  private mostMomentum(kinetic: number): number {
    return Math.sqrt(2 * this.mass * kinetic)
  }
}

/** The present state at full precision, with a line for each ball. */
export function stateAsJson(experiment: Experiment, simulation: Simulation): string {
  const { balls } = experiment
  const { time, collisions, jam, ended } = simulation
  const [state, turning, fields] = [simulation.readBalls(), simulation.readTurning(), changingIn(experiment)]
  const pocketed = new Map(simulation.pocketed().map(({ ball, time }) => [ball, time]))
  const lines = balls.map(({ name }, index) => {
    const ball = { name, ...stateOf(state, index, turning, fields), pocketed: pocketed.get(index) }
    return `\n    ${JSON.stringify(ball)}`
  })
  const links = simulation.readLinks()
  const moved = simulation.readWalls()
  const walls = experiment.walls.flatMap((wall, index) =>
    canMove(wall) ? { offset: positionIn(moved, index), velocity: velocityIn(moved, index) } : []
  )
  const entries = Object.entries({
    time: JSON.stringify(time),
    collisions: JSON.stringify({ balls: collisions.balls, fixed: collisions.fixed }),
    balls: `[${lines.join(',')}\n  ]`,
    ...(walls.length > 0 && { walls: JSON.stringify(walls) }),
    ...(links.length > 0 && { links: JSON.stringify(links) }),
    totals: JSON.stringify(simulation.totals()),
    ...(jam && { jam: JSON.stringify({ time: jam.time, balls: jam.balls.map((ball) => balls[ball].name) }) }),
    ...(ended && { ended: JSON.stringify({ time: ended.time, reason: whyEnded(ended) }) })
  })
  return `{\n${entries.map(([key, value]) => `  "${key}": ${value}`).join(',\n')}\n}`
}
