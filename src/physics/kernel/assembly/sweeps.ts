import { addTo, both, positivePart, sum } from './pairs'
import { BLOCK, FIRST, IMPULSE, MASS, PLACE, push, SECOND, speedsOf, SPIN, THIRD } from './rows'

/**
 * Sweeps with momentum (Silcowitz's nonsmooth conjugate gradients), until no speed changes by more than the
 * tolerance in one. `change` is Jᵀλ, and `last` is room for as much. Returns the number of passes.
 */
export function relax(
  blocks: usize,
  end: usize,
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
    let norms = both(0)
    let errors = both(0)
    for (let block = blocks; block < end; block += BLOCK) {
      const carried = f64x2.mul(both(memory), v128.load(block, THIRD))
      const guess = f64x2.add(v128.load(block, IMPULSE), carried)
      const speeds = f64x2.add(v128.load(block, FIRST), speedsOf(block, change, turns))
      const next = positivePart(f64x2.sub(guess, f64x2.mul(speeds, v128.load(block, MASS))))
      const step = f64x2.sub(next, guess)
      v128.store(block, f64x2.add(carried, step), THIRD)
      v128.store(block, next, IMPULSE)
      push(block, step, change, turns)
      const gained = f64x2.mul(step, v128.load(block, SECOND))
      norms = f64x2.add(norms, f64x2.mul(gained, step))
      errors = f64x2.pmax(errors, f64x2.abs(gained))
    }
    const norm = sum(norms)
    if (norm >= 0 && i64x2.all_true(f64x2.le(errors, both(tolerance)))) return pass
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
  blocks: usize,
  end: usize,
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
  const planned = most * substep
  const kept = both(1 - leak)
  // An open gap may close in one substep, and an overlap opens by its share.
  const overlapRate = both(share / substep)
  const gapRate = both(1 / substep)
  for (let taken: u32 = 0; taken < most; taken++) {
    // The rows are chords. These are what their curving adds, at this time, to their speeds and their gaps.
    const time = taken * substep
    const slope = both(time + (substep - planned) / 2)
    const bulge = both((time * (time - planned)) / 2)
    for (let block = blocks; block < end; block += rough ? 2 * BLOCK : BLOCK) {
      const curving = v128.load(block, SECOND)
      const chord = f64x2.add(v128.load(block, FIRST), f64x2.mul(curving, bulge))
      const gaps = f64x2.add(chord, speedsOf(block, moved, turns))
      const allowed = f64x2.pmax(f64x2.mul(gaps, overlapRate), f64x2.mul(gaps, gapRate))
      const speeds = f64x2.add(speedsOf(block, velocities, turns), f64x2.mul(curving, slope))
      const impulses = v128.load(block, IMPULSE)
      const excess = f64x2.mul(v128.load(block, MASS), f64x2.add(speeds, allowed))
      const next = positivePart(f64x2.sub(f64x2.mul(kept, impulses), excess))
      v128.store(block, next, IMPULSE)
      push(block, f64x2.sub(next, impulses), velocities, turns)
      if (rough) rub(block + BLOCK, next, velocities)
    }

    // The same forces act in the next substep, so each velocity changes again as it just did.
    let within = true
    for (let at: usize = 0; at < bodies * PLACE; at += PLACE) {
      leap(velocities + at, previous + at, moved + at, substep)
      if (turns || rough) leap(velocities + at + SPIN, previous + at + SPIN, moved + at + SPIN, substep)
      const travel = v128.load(moved + at)
      if (sum(f64x2.mul(travel, travel)) > load<f64>(moved + at, SPIN + 8)) within = false
    }
    if (!within) return taken + 1
  }
  return most
}

/** Stops two slips, as far as μ times the impulses that press them allows. */
function rub(block: usize, pressing: v128, velocities: usize): void {
  const most = f64x2.mul(v128.load(block, FIRST), pressing)
  const impulses = v128.load(block, IMPULSE)
  const wanted = f64x2.sub(impulses, f64x2.mul(v128.load(block, MASS), speedsOf(block, velocities, true)))
  const next = f64x2.pmin(f64x2.pmax(wanted, f64x2.neg(most)), most)
  v128.store(block, next, IMPULSE)
  push(block, f64x2.sub(next, impulses), velocities, true)
}

function leap(velocity: usize, previous: usize, moved: usize, substep: f64): void {
  const now = v128.load(velocity)
  v128.store(velocity, f64x2.add(now, f64x2.sub(now, v128.load(previous))))
  v128.store(previous, now)
  addTo(moved, now, both(substep))
}
