import { addTo, both, dots, positivePart } from './pairs'

// Where things are in a row, and the size of a body's place in a vector, in bytes. `../packedRows.ts` fills them.
const ROW: usize = 96
const TRAVEL_A = 0
const TRAVEL_B = 16
const TURNS = 32
const END_A = 48
const END_B = 52
const MASS = 56
const IMPULSE = 64
/** In `relax`, a row's bias, its softness, and its last change. In `substeps`, its gap and its curving, or a slip's μ. */
const FIRST = 72
const SECOND = 80
const THIRD = 88
const PLACE: usize = 32
const SPIN = 16

/** One row of Jv. */
function speedOf(row: usize, v: usize, turns: bool): f64 {
  const a = v + load<u32>(row, END_A)
  const b = v + load<u32>(row, END_B)
  const travel = dots(v128.load(row, TRAVEL_A), v128.load(a), v128.load(row, TRAVEL_B), v128.load(b))
  if (!turns) return travel
  return (
    travel + (load<f64>(row, TURNS) * load<f64>(a, SPIN) + load<f64>(row, TURNS + 8) * load<f64>(b, SPIN))
  )
}

function push(row: usize, impulse: f64, v: usize, turns: bool): void {
  const a = v + load<u32>(row, END_A)
  const b = v + load<u32>(row, END_B)
  addTo(a, v128.load(row, TRAVEL_A), both(impulse))
  addTo(b, v128.load(row, TRAVEL_B), both(impulse))
  if (!turns) return
  store<f64>(a, load<f64>(a, SPIN) + impulse * load<f64>(row, TURNS), SPIN)
  store<f64>(b, load<f64>(b, SPIN) + impulse * load<f64>(row, TURNS + 8), SPIN)
}

/**
 * Sweeps with momentum (Silcowitz's nonsmooth conjugate gradients), until no speed changes by more than the
 * tolerance in one. `change` is Jᵀλ, and `last` is room for as much. Returns the number of passes.
 */
export function relax(
  rows: usize,
  count: u32,
  turns: bool,
  change: usize,
  last: usize,
  bodies: u32,
  tolerance: f64,
  most: u32
): u32 {
  let memory = 0.0
  let lastNorm = 0.0
  for (let pass: u32 = 0; pass < most; pass++) {
    // Each pass begins by repeating a part of the last one's change.
    for (let at: usize = 0; at < bodies * PLACE; at += turns ? 16 : 32) {
      const now = v128.load(change + at)
      addTo(change + at, f64x2.sub(now, v128.load(last + at)), both(memory))
      v128.store(last + at, now)
    }
    let norm = 0.0
    let excess = 0.0
    for (let row = rows; row < rows + count * ROW; row += ROW) {
      const carried = memory * load<f64>(row, THIRD)
      const guess = load<f64>(row, IMPULSE) + carried
      const next = positivePart(
        guess - (load<f64>(row, FIRST) + speedOf(row, change, turns)) * load<f64>(row, MASS)
      )
      const step = next - guess
      store<f64>(row, carried + step, THIRD)
      store<f64>(row, next, IMPULSE)
      push(row, step, change, turns)
      const speed = step * load<f64>(row, SECOND)
      norm += speed * step
      excess += positivePart(abs(speed) - tolerance)
    }
    if (excess === 0) return pass
    memory = norm < lastNorm ? norm / lastNorm : 0
    lastNorm = norm
  }
  return most
}

/**
 * The substeps of a soft step, which `bulk/substeps.ts` explains. The spare number in each place of `moved`
 * is the square of how far that body may go. Returns how many were taken before one went further.
 */
export function substeps(
  rows: usize,
  count: u32,
  turns: bool,
  rough: bool,
  velocities: usize,
  previous: usize,
  moved: usize,
  bodies: u32,
  substep: f64,
  most: u32,
  leak: f64,
  share: f64
): u32 {
  const width = rough ? 2 * ROW : ROW
  const planned = most * substep
  // An open gap may close in one substep, and an overlap opens by its share.
  const overlapRate = share / substep
  const gapRate = (1 - share) / substep
  for (let taken: u32 = 0; taken < most; taken++) {
    // The rows are chords. These are what their curving adds, at this time, to their speeds and their gaps.
    const time = taken * substep
    const slope = time + (substep - planned) / 2
    const bulge = (time * (time - planned)) / 2
    for (let row = rows; row < rows + count * width; row += width) {
      const gap = load<f64>(row, FIRST) + load<f64>(row, SECOND) * bulge + speedOf(row, moved, turns)
      const allowed = load<f64>(row, SECOND) * slope + overlapRate * gap + gapRate * positivePart(gap)
      const impulse = load<f64>(row, IMPULSE)
      const next = positivePart(
        (1 - leak) * impulse - load<f64>(row, MASS) * (speedOf(row, velocities, turns) + allowed)
      )
      store<f64>(row, next, IMPULSE)
      push(row, next - impulse, velocities, turns)
      if (rough && next + impulse > 0) rub(row + ROW, next, velocities)
    }

    // The same forces act in the next substep, so each velocity changes again as it just did.
    let within = true
    for (let at: usize = 0; at < bodies * PLACE; at += PLACE) {
      leap(velocities + at, previous + at, moved + at, substep)
      if (turns || rough) leap(velocities + at + SPIN, previous + at + SPIN, moved + at + SPIN, substep)
      const travel = v128.load(moved + at)
      if (dots(travel, travel, both(0), both(0)) > load<f64>(moved + at, SPIN + 8)) within = false
    }
    if (!within) return taken + 1
  }
  return most
}

/** Stops a slip, as far as μ times the impulse that presses it allows. */
function rub(row: usize, pressing: f64, velocities: usize): void {
  const most = load<f64>(row, FIRST) * pressing
  const impulse = load<f64>(row, IMPULSE)
  const wanted = impulse - load<f64>(row, MASS) * speedOf(row, velocities, true)
  const next = 0.5 * (abs(wanted + most) - abs(wanted - most))
  store<f64>(row, next, IMPULSE)
  push(row, next - impulse, velocities, true)
}

function leap(velocity: usize, previous: usize, moved: usize, substep: f64): void {
  const now = v128.load(velocity)
  v128.store(velocity, f64x2.add(now, f64x2.sub(now, v128.load(previous))))
  v128.store(previous, now)
  addTo(moved, now, both(substep))
}
