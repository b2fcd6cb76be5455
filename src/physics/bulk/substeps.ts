import { kernelWith } from '../kernel/kernel'
import { FIRST, IMPULSE, PACKED, packRows, roomToPack, SECOND } from '../kernel/packedRows'
import { PLACES } from '../rows/rows'
import { SOFT } from '../tolerances'
import type { World } from '../world'
import { CONTACT, DRAG, FORCE, FRICTION, GAP, SIZE } from './heap'
import type { HeapRows } from './heapRows'

/** How the substeps left a heap. The arrays are the kernel's, and last until it is next used. */
export interface Substeps {
  /** In seconds. */
  readonly length: number
  /** Scaled as the rows have them: how far each member has moved, and its velocity. */
  readonly moved: Float64Array
  readonly velocities: Float64Array
  /** Of each contact, and of each row. */
  readonly gaps: Float64Array
  readonly forces: Float64Array
  /** The deepest, in radii; and that half-way, if each member went by a parabola to its place and velocity. */
  readonly overlap: number
  readonly dip: number
}

/**
 * Takes the substeps of a soft step, by leapfrog, and stops early if a ball nears the end of its stride.
 * `suited` is the substep that the stiffness is made for. The one taken is shorter in a very short step.
 *
 * A sweep takes from each impulse the part `leak` of itself, and adds what would stop its contact closing
 * and open an overlap by the part `share`. At rest that is a stiffness of (share / leak) × m / h², for a
 * substep h. The slowest waves die away only if share is less than leak. Friction has no leak, so nothing creeps.
 */
export function takeSubsteps(
  { balls, clock }: World,
  heapRows: HeapRows,
  suited: number,
  substep: number,
  most: number
): Substeps {
  const { heap, rows, fall, sizes, curving } = heapRows
  const { size } = rows
  const { count } = heap
  const { loops, arrays } = kernelWith(
    PACKED * rows.count,
    size,
    size,
    size,
    roomToPack(rows),
    count,
    rows.count
  )
  const [packed, velocities, previous, moved, room, gaps, forces] = arrays

  heapRows.aimAtMidStep(most * substep, heapRows.velocities)
  for (let row = 0; row < rows.count; row++) {
    const force = heap.contacts[row < count ? CONTACT * row + FORCE : CONTACT * (row - count) + DRAG]
    const impulse = (rows.impulse[row] = force * substep)
    if (impulse !== 0) rows.push(row, impulse, velocities)
  }
  const places = packRows(rows, count, packed, room)
  for (let row = 0; row < count; row++) {
    packed[places[row] + FIRST] = heap.contacts[CONTACT * row + GAP]
    packed[places[row] + SECOND] = curving[row]
    if (heap.isRough) packed[places[row] + PACKED + FIRST] = heap.contacts[CONTACT * row + FRICTION]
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
    heap.groups.length > 0,
    heap.isRough,
    velocities.byteOffset,
    previous.byteOffset,
    moved.byteOffset,
    sizes.length,
    substep,
    most,
    leak,
    share
  )
  clock.work += (taken * rows.count) / 2

  const length = taken * substep
  for (let place = 0; place < size; place++) velocities[place] = (velocities[place] + previous[place]) / 2
  let [overlap, dip] = [0, 0]
  const bulge = (length * (taken - most) * substep) / 2
  for (let row = 0; row < count; row++) {
    const [gap, opening] = [heap.contacts[CONTACT * row + GAP], rows.speed(row, moved)]
    const halfWay = gap + (3 * opening - rows.speed(row, velocities) * length) / 4
    dip = Math.max(dip, -halfWay / heap.contacts[CONTACT * row + SIZE])
    gaps[row] = gap + curving[row] * bulge + opening
    overlap = Math.max(overlap, -gaps[row] / heap.contacts[CONTACT * row + SIZE])
    forces[row] = packed[places[row] + IMPULSE] / substep
    if (heap.isRough) forces[count + row] = packed[places[row] + PACKED + IMPULSE] / substep
  }
  return { length, moved, velocities, gaps, forces, overlap, dip }
}
