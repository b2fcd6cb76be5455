import { kernelWith } from '../kernel/kernel'
import { FIRST, IMPULSE, PACKED, packRows, roomToPack, SECOND } from '../kernel/packedRows'
import { PLACES } from '../rows/rows'
import { SOFT } from '../tolerances'
import type { World } from '../world'
import { CONTACT, FORCE, GAP, SIZE } from './heap'
import type { HeapRows } from './heapRows'

/** How the substeps left a heap. The arrays are the kernel's, and last until it is next used. */
export interface Substeps {
  /** In seconds. */
  readonly length: number
  /** Scaled as the rows have them: how far each member has moved, and its velocity. */
  readonly moved: Float64Array
  readonly velocities: Float64Array
  /** Of each row. */
  readonly gaps: Float64Array
  readonly forces: Float64Array
  /** The deepest overlap half-way, in radii, if each member went by a parabola to its place and velocity. */
  readonly dip: number
}

/**
 * Takes the substeps of a soft step, by leapfrog, and stops early if a ball nears the end of its stride.
 * `suited` is the substep that the stiffness is made for. The one taken is shorter in a very short step.
 *
 * A sweep takes from each impulse the part `leak` of itself, and adds what would stop its contact closing
 * and open an overlap by the part `share`. At rest that is a stiffness of (share / leak) × m / h², for a
 * substep h. The slowest waves die away only if share is less than leak.
 */
export function takeSubsteps(
  { balls, clock }: World,
  heapRows: HeapRows,
  suited: number,
  substep: number,
  most: number
): Substeps {
  const { heap, rows, fall, sizes, curving } = heapRows
  const { count, size } = rows
  const { loops, arrays } = kernelWith(PACKED * count, size, size, size, roomToPack(rows), count, count)
  const [packed, velocities, previous, moved, room, gaps, forces] = arrays

  heapRows.aimAtMidStep(most * substep, heapRows.velocities)
  for (let row = 0; row < count; row++) {
    const impulse = (rows.impulse[row] = heap.contacts[CONTACT * row + FORCE] * substep)
    if (impulse > 0) rows.push(row, impulse, velocities)
  }
  const places = packRows(rows, packed, room)
  for (let row = 0; row < count; row++) {
    packed[places[row] + FIRST] = heap.contacts[CONTACT * row + GAP]
    packed[places[row] + SECOND] = curving[row]
  }
  for (let place = 0; place < size; place++) {
    const halfKick = (velocities[place] + fall[place] * substep) / 2
    previous[place] = heapRows.velocities[place] - halfKick
    velocities[place] = heapRows.velocities[place] + halfKick
  }
  for (let k = 0; k < sizes.length; k++) {
    const stride = (SOFT.planned * SOFT.stride * sizes[k]) / rows.scales[PLACES * k]
    moved[PLACES * k + 3] = stride * stride
  }

  const relaxation = Math.min(
    SOFT.relaxation * Math.sqrt(heapRows.smallest / balls.g),
    SOFT.dampedSubsteps * suited
  )
  const leak = Math.min(SOFT.mostLeak, substep / relaxation)
  const share = (SOFT.stiffness * leak * substep * substep) / (suited * suited)
  const taken = loops.substeps(
    packed.byteOffset,
    count,
    rows.turns,
    velocities.byteOffset,
    previous.byteOffset,
    moved.byteOffset,
    sizes.length,
    substep,
    most,
    leak,
    share
  )
  clock.work += (taken * count) / 2

  const length = taken * substep
  for (let place = 0; place < size; place++) velocities[place] = (velocities[place] + previous[place]) / 2
  let dip = 0
  const bulge = (length * (taken - most) * substep) / 2
  for (let row = 0; row < count; row++) {
    const [gap, opening] = [heap.contacts[CONTACT * row + GAP], rows.speed(row, moved)]
    const halfWay = gap + (3 * opening - rows.speed(row, velocities) * length) / 4
    dip = Math.max(dip, -halfWay / heap.contacts[CONTACT * row + SIZE])
    gaps[row] = gap + curving[row] * bulge + opening
    forces[row] = packed[places[row] + IMPULSE] / substep
  }
  return { length, moved, velocities, gaps, forces, dip }
}
