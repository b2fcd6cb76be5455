import { add, dot, magnitude, scale, subtract, type Vector } from '../vector'
import type { Both, Mover } from './mover'

/*
 * The bounce of two free balls, as textbooks write it. No notation borrows from another, or from the
 * engine: each goes from the balls to the answer by its own steps, and returns every number on the way.
 */

/** The unit vector from the first centre to the second. Coincident centres part along x. */
function normalBetween([a, b]: Both<Mover>): Vector {
  const apart = subtract(b.position, a.position)
  const distance = magnitude(apart)
  return distance > 0 ? [apart[0] / distance, apart[1] / distance] : [1, 0]
}

/** The collision along one line, from the two speeds on it. */
function alongLine([{ mass: m1 }, { mass: m2 }]: Both<Mover>, before: Both<number>, e: number) {
  const momentum = m1 * before[0] + m2 * before[1]
  const approach = before[0] - before[1]
  const after: Both<number> = [
    (momentum - e * m2 * approach) / (m1 + m2),
    (momentum + e * m1 * approach) / (m1 + m2)
  ]
  return { before, momentum, approach, after }
}

export type LineCollision = ReturnType<typeof alongLine>

const each = <Value>(of: (k: 0 | 1) => Value): Both<Value> => [of(0), of(1)]

/** v′ = v + (u′ − u) n, where u = v·n. */
export function byProjection(pair: Both<Mover>, e: number) {
  const normal = normalBetween(pair)
  const along = each((k) => dot(pair[k].velocity, normal))
  const line = alongLine(pair, along, e)
  const after = each((k) => add(pair[k].velocity, scale(normal, line.after[k] - along[k])))
  return { normal, line, after }
}

/** Two rows. */
export type Matrix = Both<Vector>

const times = ([top, bottom]: Matrix, v: Vector): Vector => [dot(top, v), dot(bottom, v)]

/** The matrix with rows n and t takes (x, y) to (normal, tangent), and its transpose takes them back. */
export function byChangeOfBasis(pair: Both<Mover>, e: number) {
  const [nx, ny] = normalBetween(pair)
  const matrix: Matrix = [
    [nx, ny],
    [-ny, nx]
  ]
  const transpose = each((k): Vector => [matrix[0][k], matrix[1][k]])
  const parts = each((k) => times(matrix, pair[k].velocity))
  const line = alongLine(pair, [parts[0][0], parts[1][0]], e)
  const partsAfter = each((k): Vector => [line.after[k], parts[k][1]])
  return { matrix, transpose, parts, line, partsAfter, after: each((k) => times(transpose, partsAfter[k])) }
}

/** v₁′ = v₁ − (1 + e) m₂/(m₁ + m₂) · k (x₁ − x₂), with k = Δv·Δx / |Δx|². It needs no square root. */
export function byVectorForm(pair: Both<Mover>, e: number) {
  const [a, b] = pair
  const offset = subtract(a.position, b.position)
  const relative = subtract(a.velocity, b.velocity)
  const product = dot(relative, offset)
  const squared = dot(offset, offset)
  const ratio = product / squared
  const share = each((k) => ((1 + e) * pair[1 - k].mass) / (a.mass + b.mass))
  const after: Both<Vector> = [
    subtract(a.velocity, scale(offset, share[0] * ratio)),
    add(b.velocity, scale(offset, share[1] * ratio))
  ]
  return { offset, relative, product, squared, ratio, share, after }
}

/** On a track: m₁v₁ + m₂v₂ = p and v₂ − v₁ = e(u₁ − u₂), solved by substitution. */
export function bySchoolMethod([a, b]: Both<Mover>, e: number) {
  const momentum = a.mass * a.velocity[0] + b.mass * b.velocity[0]
  const parting = e * (a.velocity[0] - b.velocity[0])
  const first = (momentum - b.mass * parting) / (a.mass + b.mass)
  const after: Both<Vector> = [
    [first, 0],
    [first + parting, 0]
  ]
  return { momentum, parting, after }
}

/** The beginner's mistake: each ball's own velocity mirrored in the tangent line, whatever the masses. */
export function byReflection(pair: Both<Mover>) {
  const normal = normalBetween(pair)
  const along = each((k) => dot(pair[k].velocity, normal))
  const after = each((k) => subtract(pair[k].velocity, scale(normal, 2 * along[k])))
  const momentumError = scale(normal, -2 * (pair[0].mass * along[0] + pair[1].mass * along[1]))
  return { normal, along, after, momentumError }
}

const reducedMassOf = ([a, b]: Both<Mover>): number => 1 / (1 / a.mass + 1 / b.mass)

/** The kinetic energy that a bounce takes: ½μ(1 − e²)w², where w is the speed of approach. */
export function lossOf(pair: Both<Mover>, e: number) {
  const reducedMass = reducedMassOf(pair)
  const approach = dot(subtract(pair[0].velocity, pair[1].velocity), normalBetween(pair))
  return { reducedMass, approach, loss: 0.5 * reducedMass * (1 - e * e) * approach * approach }
}

/** Only the motion of parting gains the energy: ½μw′² = ½μw² + E. */
export function byBurst(pair: Both<Mover>, energy: number) {
  const [a, b] = pair
  const normal = normalBetween(pair)
  const reducedMass = reducedMassOf(pair)
  const parting = dot(subtract(b.velocity, a.velocity), normal)
  const partingAfter = Math.sqrt(parting * parting + (2 * energy) / reducedMass)
  const impulse = reducedMass * (partingAfter - parting)
  const after: Both<Vector> = [
    subtract(a.velocity, scale(normal, impulse / a.mass)),
    add(b.velocity, scale(normal, impulse / b.mass))
  ]
  return { normal, reducedMass, parting, partingAfter, impulse, after }
}
