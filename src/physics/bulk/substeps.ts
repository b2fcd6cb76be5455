import { kernelWith } from '../kernel/kernel'
import { BLOCK, FIRST, IMPULSE, layOut, packRows, SECOND } from '../kernel/packedRows'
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
  /** The work done against friction, in joules. */
  readonly rubbed: number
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
  { push, clock }: World,
  heapRows: HeapRows,
  suited: number,
  substep: number,
  most: number
): Substeps {
  const { heap, rows, fall, sizes, geometry } = heapRows
  const { curving } = geometry
  const { size } = rows
  const { count } = heap
  const { contacts, isRough } = heap
  const { places, length: packedLength } = layOut(rows, count, heapRows)
  const { loops, arrays } = kernelWith(packedLength, size, size, size, count, rows.count)
  const [packed, velocities, previous, moved, gaps, forces] = arrays
  const [start, end] = [packed.byteOffset, packed.byteOffset + packed.byteLength]

  geometry.aimAtMidStep(most * substep, heapRows.velocities)
  packRows(rows, places, packed)
  for (let row = 0, at = 0; row < count; row++, at += CONTACT) {
    const place = places[row]
    packed[place + IMPULSE] = contacts[at + FORCE] * substep
    packed[place + FIRST] = contacts[at + GAP]
    packed[place + SECOND] = curving[row]
    if (!isRough) continue
    packed[place + BLOCK + IMPULSE] = contacts[at + DRAG] * substep
    packed[place + BLOCK + FIRST] = contacts[at + FRICTION]
  }
  loops.pushAll(start, end, rows.turns, velocities.byteOffset)
  for (let place = 0; place < size; place++) {
    const halfKick = (velocities[place] + fall[place] * substep) / 2
    previous[place] = heapRows.velocities[place] - halfKick
    velocities[place] = heapRows.velocities[place] + halfKick
  }
  for (let k = 0; k < sizes.length; k++) {
    const stride = (SOFT.planned * SOFT.stride * sizes[k]) / rows.scales[PLACES * k]
    moved[PLACES * k + 3] = stride * stride
  }
  for (const { slot, scale } of heap.walls) {
    const stride = (SOFT.planned * SOFT.stride * heapRows.smallest) / scale / rows.scales[slot]
    moved[slot + 3] = stride * stride
  }

  const relaxation = Math.min(
    SOFT.relaxation * Math.sqrt(heapRows.smallest / push),
    SOFT.dampedSubsteps * suited
  )
  const leak = Math.min(SOFT.mostLeak, substep / relaxation)
  const share = (SOFT.stiffness * leak * substep * substep) / (suited * suited)
  const taken = loops.substeps(
    start,
    end,
    heap.groups.length > 0,
    isRough,
    velocities.byteOffset,
    previous.byteOffset,
    moved.byteOffset,
    size / PLACES,
    substep,
    most,
    leak,
    share
  )
  clock.work += (taken * rows.count) / 2

  const length = taken * substep
  for (let place = 0; place < size; place++) velocities[place] = (velocities[place] + previous[place]) / 2
  loops.measure(start, end, rows.turns, moved.byteOffset, velocities.byteOffset)
  let overlap = 0
  let dip = 0
  let rubbed = 0
  const bulge = (length * (taken - most) * substep) / 2
  for (let row = 0, at = 0; row < count; row++, at += CONTACT) {
    const place = places[row]
    const gap = contacts[at + GAP]
    const opening = packed[place + FIRST]
    const halfWay = gap + (3 * opening - packed[place + SECOND] * length) / 4
    const atEnd = (gaps[row] = gap + curving[row] * bulge + opening)
    if (-halfWay > dip * contacts[at + SIZE]) dip = -halfWay / contacts[at + SIZE]
    if (-atEnd > overlap * contacts[at + SIZE]) overlap = -atEnd / contacts[at + SIZE]
    forces[row] = packed[place + IMPULSE] / substep
    if (!isRough) continue
    forces[count + row] = packed[place + BLOCK + IMPULSE] / substep
    rubbed -= forces[count + row] * packed[place + BLOCK + FIRST]
  }
  return { length, moved, velocities, gaps, forces, rubbed, overlap, dip }
}
