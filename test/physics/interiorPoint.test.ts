import { expect, test } from 'vitest'
import { seededRandom } from '../../src/experiment/generators/random'
import { solveByInteriorPoint } from '../../src/physics/rows/interiorPoint'
import { PLACES, Rows } from '../../src/physics/rows/rows'
import { RowSolver } from '../../src/physics/rows/rowSolver'
import { Scratch } from '../../src/physics/rows/scratch'
import { skylineOf } from '../../src/physics/rows/skyline'
import { Clock } from '../../src/physics/state/clock'
import { seeds } from './sketch'

/** Random rows, and the change in the velocities that solves them. The answer is chosen first, and the biases fitted to it. */
function problem(seed) {
  const random = seededRandom(seed)
  const below = (count) => Math.floor(random() * count)
  const [bodies, count] = [2 + below(40), 1 + below(80)]
  const rows = new Rows()
  rows.reset(bodies, count)
  for (let body = 0; body < bodies; body++)
    rows.addBody(random() < 0.3 ? 1000 : 1, seed % 2 && random() < 0.5 ? 2 : 0)
  const change = new Float64Array(rows.size)
  // Rows that this motion opens briskly are not wedged. A wedge's impulses have no bound.
  const escape = change.map((_, place) => (random() - 0.5) / (rows.scales[place] || 1))
  const open = Array.from({ length: count }, (_, row) => {
    do {
      const angle = 2 * Math.PI * random()
      const [a, b] = [PLACES * below(bodies), random() < 0.2 ? -1 : PLACES * below(bodies)]
      rows.set(row, a, b, Math.cos(angle), Math.sin(angle), random() - 0.5, random() - 0.5)
    } while (rows.speed(row, escape) < 0.1)
    const isLoaded = row === 0 || random() < 0.5
    if (isLoaded) rows.push(row, 0.1 + random(), change)
    return isLoaded ? 0 : 0.1 + random()
  })
  open.forEach((speed, row) => (rows.bias[row] = speed - rows.speed(row, change)))
  return { rows, change }
}

test('the interior-point method solves rows of any shape, among bodies that turn or not, in a few iterations', () => {
  for (const seed of seeds(200)) {
    const { rows, change } = problem(seed)
    const scratch = new Scratch()
    expect(solveByInteriorPoint(rows, skylineOf(rows, scratch), scratch, 1e-9)).toBeLessThan(25)
    for (let row = 0; row < rows.count; row++) rows.push(row, -rows.impulse[row], change)
    expect(Math.hypot(...change), `seed ${seed}`).toBeLessThan(1e-4)
  }
})

test('a solve stops a ball that a heavy one squeezes out at a wall, though that was far off', () => {
  const solver = new RowSolver(new Clock())
  const { rows } = solver
  const [wedges, slope] = [20, 0.01]
  rows.reset(2 * wedges, 3 * wedges)
  for (let row = 0; row < rows.count; row += 3) {
    const [heavy, light] = [rows.addBody(1e8, 0), rows.addBody(1, 0)]
    rows.set(row, heavy, light, -slope, Math.sqrt(1 - slope * slope), 0, 0)
    rows.set(row + 1, light, -1, 0, 1, 0, 0)
    rows.set(row + 2, light, -1, -1, 0, 0, 0)
    rows.bias.set([-1, 0, 50], row)
  }
  solver.solve(1e-9)
  // It would leave at nearly 1 / slope. The wall allows half that, so all three contacts end up closed.
  for (let row = 0; row < rows.count; row++)
    expect(rows.bias[row] + rows.speed(row, solver.change)).toBeCloseTo(0, 5)
})
