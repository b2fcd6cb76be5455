import type { Clock } from '../state/clock'
import type { Contact } from './contact'
import { solveByInteriorPoint } from '../rows/interiorPoint'
import { Jacobian } from '../rows/jacobian'
import { Relaxation } from '../rows/relaxation'
import { Scratch } from '../rows/scratch'
import { Skyline } from '../rows/skyline'

/** Relaxation gets about as many passes as cost one factorisation; with few contacts, enough to finish. */
const QUICK_PASSES = 6
const FEW_CONTACTS = 32

/** Among masses this even, sweeps with momentum usually finish in fewer passes than factoring costs. */
const EVEN_MASSES = 16
const PILE_PASSES = 200

/** The dearest factorisation, in block products: about 20,000 balls in a heap. Beyond it, it relaxes. */
const MOST_COST = 2e8
const MOST_PASSES = 1000

/**
 * Finds the least impulses λ ≥ 0 for which every contact's w = bias + Aλ is ≥ 0, where Aλ is the change
 * that they make in the contacts' speeds. That minimises ½λ·Aλ + bias·λ.
 */
export class ImpulseSolver {
  /** ½λ·Aλ of the latest solution: the kinetic energy of the change that it makes. */
  energy = 0
  /** The lowest w of the latest solution. */
  worst = 0

  private readonly jacobian = new Jacobian()
  private readonly scratch = new Scratch()

  constructor(private readonly clock: Clock) {}

  /**
   * Starts from each contact's `impulse` and leaves the solution there, without applying it. With
   * `rough` it stops after a few passes. However rough, the solution is scaled so that λ·w = 0, which
   * is what keeps it from adding energy.
   */
  solve(contacts: readonly Contact[], tolerance: number, rough = false): void {
    if (contacts.length === 1 && contacts[0].a !== contacts[0].b) return this.solveOne(contacts[0])
    const { jacobian, scratch } = this
    const rows = contacts.length
    jacobian.load(contacts)
    scratch.reset()
    const [bias, impulse] = [scratch.take(rows), scratch.take(rows)]
    for (let row = 0; row < rows; row++) {
      bias[row] = contacts[row].bias
      impulse[row] = contacts[row].impulse
    }

    const relaxation = new Relaxation(jacobian, scratch, bias, impulse)
    const passes = QUICK_PASSES + (rows <= FEW_CONTACTS && !rough ? 2 * rows : 0)
    relaxation.rescale(1)
    const solved =
      rows > FEW_CONTACTS && !rough && massRatio(contacts) <= EVEN_MASSES
        ? relaxation.runWithMomentum(tolerance, PILE_PASSES)
        : relaxation.run(tolerance, passes)
    if (!solved && !rough) {
      const skyline = new Skyline(jacobian)
      if (skyline.cost > MOST_COST) relaxation.runWithMomentum(tolerance, MOST_PASSES)
      else {
        const iterations = solveByInteriorPoint(jacobian, skyline, scratch, bias, impulse, tolerance)
        this.clock.work += iterations * (skyline.cost + 4 * skyline.blocks + 12 * rows)
        relaxation.restart()
        relaxation.run(tolerance, passes - QUICK_PASSES)
      }
    }

    this.energy = relaxation.rescale(Infinity) / 2
    this.worst = Infinity
    for (let row = 0; row < rows; row++) {
      contacts[row].impulse = impulse[row]
      this.worst = Math.min(this.worst, bias[row] + jacobian.speed(row, relaxation.change))
    }
    this.clock.work += 100 + rows * (10 + 3 * relaxation.passes)
  }

  private solveOne(contact: Contact): void {
    const { a, b, nx, ny, leverA, leverB, bias } = contact
    const travel = (nx * nx + ny * ny) * (a.inverseMass + (b ? b.inverseMass : 0))
    const turning = leverA * leverA * a.inverseInertia + (b ? leverB * leverB * b.inverseInertia : 0)
    contact.impulse = bias < 0 ? -bias / (travel + turning) : 0
    this.energy = bias < 0 ? (-bias * contact.impulse) / 2 : 0
    this.worst = Math.max(bias, 0)
  }
}

function massRatio(contacts: readonly Contact[]): number {
  let [least, most] = [Infinity, 0]
  for (const { a, b = a } of contacts) {
    least = Math.min(least, a.mass, b.mass)
    most = Math.max(most, a.mass, b.mass)
  }
  return most / least
}
