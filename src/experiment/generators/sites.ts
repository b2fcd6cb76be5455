import type { Vector } from '../../physics/vector'
import { MAX_BALLS } from '../limits'
import type { Room } from './room'

/** Centres `pitch` apart, and at least `margin` inside the room's edges. */
export type Layout = (room: Room, pitch: number, margin: number) => Iterable<Vector>

/** The distance between the rows of a triangular lattice, in pitches. */
const ROW = Math.sqrt(3) / 2
/** Bounds a search among sites that are nearly all taken. */
const MOST_TRIED = 8 * MAX_BALLS

/** How many points fit along a length, ends included. An exact fit survives rounding. */
const fitting = (length: number, pitch: number) => Math.floor(length / pitch + 1e-10) + 1

/** Evenly spaced coordinates, centred between `start` and `start + size`. */
function* along(start: number, size: number, pitch: number, margin: number): Generator<number> {
  const count = fitting(size - 2 * margin, pitch)
  for (let i = 0; i < count; i++) yield start + size / 2 + (i - (count - 1) / 2) * pitch
}

export const square: Layout = function* ({ region, width, height }, pitch, margin) {
  if (fitting(width - 2 * margin, pitch) < 1) return
  for (const y of along(region.bottom, height, pitch, margin)) {
    for (const x of along(region.left, width, pitch, margin)) yield [x, y]
  }
}

/** Each row stands in the gaps of the last. */
export const staggered: Layout = function* ({ region, width, height }, pitch, margin) {
  const halfSteps = fitting(width - 2 * margin, pitch / 2)
  if (halfSteps < 1) return
  const first = region.left + width / 2 - ((halfSteps - 1) * pitch) / 4
  let row = 0
  for (const y of along(region.bottom, height, halfSteps > 1 ? ROW * pitch : pitch, margin)) {
    const start = halfSteps > 1 ? row++ % 2 : 0
    for (let step = start; step < halfSteps; step += 2) yield [first + (step * pitch) / 2, y]
  }
}

export const rowAt = (y: number): Layout =>
  function* ({ region, width }, pitch, margin) {
    for (const x of along(region.left, width, pitch, margin)) yield [x, y]
  }

export const columnAt = (x: number): Layout =>
  function* ({ region, height }, pitch, margin) {
    for (const y of along(region.bottom, height, pitch, margin)) yield [x, y]
  }

/** A triangle whose point is at the middle of the left edge. */
export const rack: Layout = function* ({ region, width, height }, pitch, margin) {
  const rows = Math.min(fitting(width - 2 * margin, ROW * pitch), fitting(height - 2 * margin, pitch))
  for (let row = 0; row < rows; row++) {
    for (let place = 0; place <= row; place++) {
      yield [region.left + margin + row * ROW * pitch, region.bottom + height / 2 + (place - row / 2) * pitch]
    }
  }
}

/** The first sites, up to `most`, that have room for this radius. */
export function freeSites(room: Room, sites: Iterable<Vector>, radius: number, most: number): Vector[] {
  const free: Vector[] = []
  let tried = 0
  for (const site of sites) {
    if (free.length === most || tried++ > MOST_TRIED) break
    if (room.obstacles.isFree(site, radius)) free.push(site)
  }
  return free
}

/**
 * The free sites at about the widest pitch that gives `count` of them, or else at the tightest. Their
 * margin is half a pitch, so that they are evenly spaced across the seam of a periodic arena.
 */
export function spreadSites(room: Room, layout: Layout, radius: number, count: number) {
  const tightest = 2 * radius
  for (let pitch = Math.max(room.width, room.height, tightest); ;) {
    const margin = Math.max(radius, Math.min(pitch, room.width, room.height) / 2)
    const sites = freeSites(room, layout(room, pitch, margin), radius, 2 * count)
    if (sites.length >= count || pitch === tightest) return { sites, pitch }
    pitch = Math.max(tightest, pitch * Math.min(0.99, Math.max(0.5, Math.sqrt(sites.length / count))))
  }
}
