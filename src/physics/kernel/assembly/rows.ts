// Rows go two at a time, in a block, so that each sum serves both. `../packedRows.ts` fills the blocks.
import { addTo, sums } from './pairs'

// Where things are in a block, in bytes. First come the terms for each row's travel, and then pairs of numbers.
export const BLOCK: usize = 192
const TURNS_A = 64
const TURNS_B = 80
const ENDS = 96
export const MASS = 112
export const IMPULSE = 128
/** In `relax`, a row's bias, its softness, and its last change. In `substeps`, its gap and its curving, or a slip's μ. */
export const FIRST = 144
export const SECOND = 160
export const THIRD = 176

/** The size of a body's place in a vector, and where its spin is. */
export const PLACE: usize = 32
export const SPIN = 16

/** Of the block's four bodies: the first row's two, and then the second's. */
export function endOf(block: usize, body: usize): usize {
  return load<u32>(block + 4 * body, ENDS)
}

export function turnOf(block: usize, body: usize): f64 {
  return load<f64>(block + (body & 1 ? TURNS_B : TURNS_A) + 8 * (body >> 1))
}

function placeOf(block: usize, body: usize, v: usize): usize {
  return v + endOf(block, body)
}

function travelOf(block: usize, body: usize, v: usize): v128 {
  return f64x2.mul(v128.load(block + 16 * body), v128.load(placeOf(block, body, v)))
}

function spinsOf(block: usize, body: usize, v: usize): v128 {
  return f64x2(load<f64>(placeOf(block, body, v), SPIN), load<f64>(placeOf(block, body + 2, v), SPIN))
}

/** Two rows of Jv. */
export function speedsOf(block: usize, v: usize, turns: bool): v128 {
  const first = f64x2.add(travelOf(block, 0, v), travelOf(block, 1, v))
  const second = f64x2.add(travelOf(block, 2, v), travelOf(block, 3, v))
  const travel = sums(first, second)
  if (!turns) return travel
  const ofA = f64x2.mul(v128.load(block, TURNS_A), spinsOf(block, 0, v))
  return f64x2.add(travel, f64x2.add(ofA, f64x2.mul(v128.load(block, TURNS_B), spinsOf(block, 1, v))))
}

function addSpin(place: usize, spin: f64): void {
  store<f64>(place, load<f64>(place, SPIN) + spin, SPIN)
}

/** Adds the effect of both rows' impulses to v. */
export function push(block: usize, impulses: v128, v: usize, turns: bool): void {
  const a = placeOf(block, 0, v)
  const b = placeOf(block, 1, v)
  const c = placeOf(block, 2, v)
  const d = placeOf(block, 3, v)
  const first = f64x2.shuffle(impulses, impulses, 0, 0)
  const second = f64x2.shuffle(impulses, impulses, 1, 1)
  addTo(a, v128.load(block), first)
  addTo(b, v128.load(block, 16), first)
  addTo(c, v128.load(block, 32), second)
  addTo(d, v128.load(block, 48), second)
  if (!turns) return
  const ofA = f64x2.mul(impulses, v128.load(block, TURNS_A))
  const ofB = f64x2.mul(impulses, v128.load(block, TURNS_B))
  addSpin(a, f64x2.extract_lane(ofA, 0))
  addSpin(b, f64x2.extract_lane(ofB, 0))
  addSpin(c, f64x2.extract_lane(ofA, 1))
  addSpin(d, f64x2.extract_lane(ofB, 1))
}

/** Adds Jᵀλ to v. */
export function pushAll(blocks: usize, end: usize, turns: bool, v: usize): void {
  for (let block = blocks; block < end; block += BLOCK) push(block, v128.load(block, IMPULSE), v, turns)
}

/** Leaves Ju in each row's first number, and Jv in its second. */
export function measure(blocks: usize, end: usize, turns: bool, u: usize, v: usize): void {
  for (let block = blocks; block < end; block += BLOCK) {
    v128.store(block, speedsOf(block, u, turns), FIRST)
    v128.store(block, speedsOf(block, v, turns), SECOND)
  }
}
