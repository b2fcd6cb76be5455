// The iterations of Mehrotra's method, which `rows/interiorPoint.ts` explains and starts.
import { addProduct, clearMatrix, factor, substitute } from './cholesky'
import { addTo, both, greater, sum } from './pairs'
import { BLOCK, endOf, FIRST, IMPULSE, push, SECOND, speedsOf, SPIN, THIRD, turnOf } from './rows'

const BIAS = FIRST
const SOFTNESS = SECOND
const W = THIRD
// These follow each block. Rounding can spoil the last iterations, so the best impulses so far are kept.
const BEST = BLOCK
/** λ/w, and by how much w falls short of the speed that u gives. */
const STIFFNESS = BLOCK + 16
const MISMATCH = BLOCK + 32
/** The step in w and in λ. */
const D_W = BLOCK + 48
const D_IMPULSE = BLOCK + 64
const INVERSE_W = BLOCK + 80
const WIDTH: usize = BLOCK + 96

/** How much of the way to a bound one iteration goes. */
const STRIDE = 0.99

let blocks: usize = 0
let end: usize = 0
let turns = false
/** Vectors of `length` bytes: u, which is the change in the velocities; its step; and Jᵀλ − u. */
let u: usize = 0
let du: usize = 0
let imbalance: usize = 0
let length: usize = 0

/** `vectors` is room for three. Returns the number of iterations. */
export function interiorPoint(
  from: usize,
  to: usize,
  anyTurns: bool,
  vectors: usize,
  vectorLength: usize,
  tolerance: f64,
  most: u32
): u32 {
  blocks = from
  end = to
  turns = anyTurns
  length = vectorLength
  u = vectors
  du = u + length
  imbalance = du + length
  let least = Infinity
  for (let iteration: u32 = 0; iteration < most; iteration++) {
    const error = measure()
    if (error < least) {
      least = error
      for (let block = blocks; block < end; block += WIDTH) v128.store(block, v128.load(block, IMPULSE), BEST)
    }
    if (error <= tolerance) return iteration
    assemble()
    factor()

    // A trial step straight for zero shows how bold the real one may be, and what to correct it for.
    const now = meanProduct(0)
    const gain = meanProduct(min(findStep(0), 1)) / now
    const step = min(STRIDE * findStep(gain * gain * gain * now), 1)
    if (!isFinite(meanProduct(step))) return iteration
    move(both(step))
  }
  return most
}

/** Sets the residuals, clears the step, and returns the largest error in any speed. */
function measure(): f64 {
  for (let at: usize = 0; at < length; at += 16) v128.store(imbalance + at, f64x2.neg(v128.load(u + at)))
  for (let block = blocks; block < end; block += WIDTH)
    push(block, v128.load(block, IMPULSE), imbalance, turns)
  let errors = both(0)
  for (let block = blocks; block < end; block += WIDTH) {
    const impulses = v128.load(block, IMPULSE)
    const speeds = f64x2.add(v128.load(block, BIAS), speedsOf(block, u, turns))
    const actual = f64x2.add(speeds, speedsOf(block, imbalance, turns))
    errors = f64x2.pmax(
      errors,
      f64x2.abs(f64x2.pmin(actual, f64x2.mul(impulses, v128.load(block, SOFTNESS))))
    )
    const inverse = f64x2.div(both(1), v128.load(block, W))
    v128.store(block, inverse, INVERSE_W)
    v128.store(block, f64x2.mul(impulses, inverse), STIFFNESS)
    v128.store(block, f64x2.sub(speeds, v128.load(block, W)), MISMATCH)
    v128.store(block, both(0), D_W)
  }
  return greater(errors)
}

/** Makes the matrix I + JᵀKJ. */
function assemble(): void {
  clearMatrix()
  for (let block = blocks; block < end; block += WIDTH) {
    addRow(block, 0, both(load<f64>(block, STIFFNESS)))
    addRow(block, 2, both(load<f64>(block, STIFFNESS + 8)))
  }
}

/** For the row whose bodies are the block's `body` and the next. */
function addRow(block: usize, body: usize, stiffness: v128): void {
  const a = endOf(block, body)
  const b = endOf(block, body + 1)
  const travelA = v128.load(block + 16 * body)
  const travelB = v128.load(block + 16 * body, 16)
  addProduct(a, f64x2.mul(stiffness, travelA), a, travelA)
  addProduct(b, f64x2.mul(stiffness, travelB), a, travelA)
  addProduct(b, f64x2.mul(stiffness, travelB), b, travelB)
  if (!turns) return
  const turnA = f64x2(turnOf(block, body), 0)
  for (let side: usize = 0; side < 2; side++) {
    const spin = endOf(block, body + side) + SPIN
    const turn = f64x2(turnOf(block, body + side), 0)
    const stiff = f64x2.mul(stiffness, turn)
    addProduct(spin, stiff, a, travelA)
    addProduct(spin, stiff, b, travelB)
    addProduct(spin, stiff, spin, turn)
    if (side === 1) addProduct(spin, stiff, a + SPIN, turnA)
  }
}

/** Sets the Newton step towards λw = target, less the last step's own product. Returns how far it can go before a bound. */
function findStep(target: f64): f64 {
  memory.copy(du, imbalance, length)
  for (let block = blocks; block < end; block += WIDTH) {
    const aim = f64x2.sub(both(target), f64x2.mul(v128.load(block, D_IMPULSE), v128.load(block, D_W)))
    const change = f64x2.sub(f64x2.mul(aim, v128.load(block, INVERSE_W)), v128.load(block, IMPULSE))
    v128.store(block, change, D_IMPULSE)
    push(
      block,
      f64x2.sub(change, f64x2.mul(v128.load(block, STIFFNESS), v128.load(block, MISMATCH))),
      du,
      turns
    )
  }
  substitute(du)
  // The greatest part of itself that any w or λ loses.
  let losses = both(0)
  for (let block = blocks; block < end; block += WIDTH) {
    const dw = f64x2.add(v128.load(block, MISMATCH), speedsOf(block, du, turns))
    const dImpulse = f64x2.sub(v128.load(block, D_IMPULSE), f64x2.mul(v128.load(block, STIFFNESS), dw))
    v128.store(block, dw, D_W)
    v128.store(block, dImpulse, D_IMPULSE)
    losses = f64x2.pmax(losses, f64x2.neg(f64x2.mul(dw, v128.load(block, INVERSE_W))))
    losses = f64x2.pmax(losses, f64x2.neg(f64x2.div(dImpulse, v128.load(block, IMPULSE))))
  }
  return 1 / greater(losses)
}

/** Of λw, after a part of the step. */
function meanProduct(part: f64): f64 {
  let products = both(0)
  for (let block = blocks; block < end; block += WIDTH) {
    const impulses = f64x2.add(v128.load(block, IMPULSE), f64x2.mul(both(part), v128.load(block, D_IMPULSE)))
    const speeds = f64x2.add(v128.load(block, W), f64x2.mul(both(part), v128.load(block, D_W)))
    products = f64x2.add(products, f64x2.mul(impulses, speeds))
  }
  return sum(products) / f64((2 * (end - blocks)) / WIDTH)
}

function move(part: v128): void {
  for (let at: usize = 0; at < length; at += 16) addTo(u + at, v128.load(du + at), part)
  for (let block = blocks; block < end; block += WIDTH) {
    addTo(block + IMPULSE, v128.load(block, D_IMPULSE), part)
    addTo(block + W, v128.load(block, D_W), part)
  }
}
