import { createSimulation } from '../../src/physics/createSimulation'

/** A run that needs more work than this for one look, about 20 s, has stalled. */
const STALLED = 3e6

/** Of a sum of energies. */
const ROUNDING = 1e-12

/**
 * Runs a scene, looks at it every `interval`, and returns the worst of all that must hold. It checks
 * every pair with arithmetic of its own. Overlaps are in radii of the smaller ball, and the ledger's
 * imbalances are fractions of the largest line in it. A gain of energy is a fraction of the peak kinetic
 * energy. NaN anywhere makes the figure NaN.
 */
export function audit(scene, duration, interval = 0.01) {
  const simulation = createSimulation(scene)
  const worst = {
    overlap: 0,
    exactOverlap: 0,
    crossings: 0,
    stretch: 0,
    dissipatedFall: 0,
    energy: 0,
    momentum: 0
  }
  const geometry = geometryOf(scene)
  const start = simulation.totals()
  const startingSpeed = totalSpeed(scene.balls.mass, scene.balls.state)
  let [before, state, dissipated] = [simulation.readBalls(), simulation.readBalls(), start.dissipated]
  let [peakKinetic, peakError, energyScale, momentumScale] = [start.kinetic, 0, 1e-300, 1e-300]
  let peakGain = 0

  // Until a cluster or a heap first takes a step, every contact has been an exact event.
  let allExact = !scene.links
  const { solver } = simulation.resolver.lasting
  solver.findForces = (...step) => {
    allExact = false
    Object.getPrototypeOf(solver).findForces.apply(solver, step)
  }

  for (let look = 1; look * interval <= duration; look++) {
    if (!simulation.advance(look * interval, { budget: STALLED }))
      throw new Error(`Stalled at ${simulation.time} s`)
    const { ended } = simulation
    if (ended && !['crushed', 'tooSoft'].includes(ended.cause))
      throw new Error(`Ended at ${simulation.time} s: ${ended.cause}`)
    moveWalls(geometry, simulation)
    const spare = before
    before = state
    state = simulation.readBalls(spare)
    const totals = simulation.totals()
    peakGain = Math.max(peakGain, ownEnergy(totals) - ownEnergy(start))
    for (const { ball } of simulation.pocketed()) geometry.gone[ball] = 1
    // Soft balls may overlap, but never as far as a centre. NaN still shows.
    const depth = deepestOverlap(geometry, state)
    const overlap = scene.stiffness && depth <= 1 ? 0 : depth
    worst.stretch = Math.max(worst.stretch, greatestStretch(scene, geometry, state))
    worst.overlap = Math.max(worst.overlap, overlap)
    peakError = Math.max(peakError, Math.abs(totals.solverError))
    if (allExact && simulation.world.balls.inHeaps.length === 0)
      worst.exactOverlap = Math.max(worst.exactOverlap, overlap)
    worst.crossings += countCrossings(geometry, before, state)

    peakKinetic = Math.max(peakKinetic, totals.kinetic)
    energyScale = Math.max(
      energyScale,
      peakKinetic,
      Math.abs(totals.potential),
      totals.elastic,
      totals.dissipated,
      Math.abs(totals.work),
      Math.abs(totals.heat)
    )
    const impulse = length(totals.gravityImpulse[0], totals.gravityImpulse[1])
    momentumScale = Math.max(momentumScale, startingSpeed, impulse, totalSpeed(scene.balls.mass, state))
    worst.dissipatedFall = Math.max(worst.dissipatedFall, (dissipated - totals.dissipated) / energyScale)
    dissipated = totals.dissipated
    worst.energy = Math.max(worst.energy, Math.abs(energySum(totals) - energySum(start)) / energyScale)
    for (let axis = 0; axis < 2; axis++) {
      const change = momentumSum(totals, axis) - momentumSum(start, axis)
      worst.momentum = Math.max(worst.momentum, Math.abs(change) / momentumScale)
    }
    if (ended) break
  }
  const gain = Math.max(0, peakGain - ROUNDING * energyScale) / Math.max(peakKinetic, 1e-300)
  return { ...worst, gain, solverError: peakError, peakKinetic, simulation }
}

/** What the balls have, less what bursts and walls gave them. Nothing else may raise it. */
const ownEnergy = (totals) =>
  totals.kinetic +
  totals.potential +
  totals.elastic +
  totals.removed -
  totals.released -
  totals.work -
  totals.heat

const energySum = (totals) =>
  totals.kinetic +
  totals.potential +
  totals.elastic +
  totals.dissipated +
  totals.removed -
  totals.released -
  totals.work -
  totals.heat -
  totals.solverError

const momentumSum = (totals, axis) =>
  totals.momentum[axis] +
  totals.fixedMomentum[axis] -
  totals.gravityImpulse[axis] -
  totals.solverMomentumError[axis]

// What follows runs a thousand times for each scene of a campaign, so it allocates nothing.

const length = (x, y) => Math.sqrt(x * x + y * y)

function totalSpeed(mass, state) {
  let sum = 0
  for (let i = 0; i < mass.length; i++) sum += mass[i] * length(state[4 * i + 2], state[4 * i + 3])
  return sum
}

function geometryOf({ arena, balls, walls, pegs }) {
  const { origin, width, height, boundary } = arena
  return {
    left: origin[0],
    bottom: origin[1],
    width,
    height,
    periodic: boundary === 'periodic',
    walled: boundary === 'walls',
    radius: balls.radius,
    gone: new Uint8Array(balls.count),
    pegs: Float64Array.from(pegs.flatMap(({ position, radius }) => [...position, radius])),
    walls: Float64Array.from(walls.flatMap(({ from, to }) => [...from, to[0] - from[0], to[1] - from[1]])),
    /** Where each wall's `from` was at the last look. */
    wallsBefore: new Float64Array(4 * walls.length)
  }
}

/** A wall that has been taken away is put far off. */
function moveWalls({ walls, wallsBefore }, simulation) {
  const offsets = simulation.readWalls()
  wallsBefore.set(walls)
  simulation.scene.walls.forEach(({ from, until = Infinity }, index) => {
    const k = 4 * index
    walls[k] = simulation.time < until ? from[0] + (offsets[k] ?? 0) : 1e100
    walls[k + 1] = simulation.time < until ? from[1] + (offsets[k + 1] ?? 0) : 1e100
  })
}

const nearest = (d, period) => d - period * Math.round(d / period)

/** How far a disc reaches into another, whose centre is (dx, dy) away, if `reach` is the sum of their radii. */
function depth(dx, dy, reach) {
  const squared = dx * dx + dy * dy
  return squared > reach * reach ? 0 : reach - Math.sqrt(squared)
}

function deepestOverlap({ left, bottom, width, height, periodic, walled, radius, gone, pegs, walls }, state) {
  const images = periodic ? 1 : 0
  let deepest = 0
  for (let i = 0; i < radius.length; i++) {
    if (gone[i]) continue
    const x = state[4 * i]
    const y = state[4 * i + 1]
    const r = radius[i]
    for (let j = 0; j < i; j++) {
      if (gone[j]) continue
      const dx = periodic ? nearest(x - state[4 * j], width) : x - state[4 * j]
      const dy = periodic ? nearest(y - state[4 * j + 1], height) : y - state[4 * j + 1]
      const overlap = depth(dx, dy, r + radius[j])
      if (overlap !== 0) deepest = Math.max(deepest, overlap / Math.min(r, radius[j]))
    }
    // NaN, if the ball's state is not finite.
    let inFixed = 0 * (state[4 * i + 2] + state[4 * i + 3] + x + y)
    for (let k = 0; k < pegs.length; k += 3) {
      const dx = periodic ? nearest(x - pegs[k], width) : x - pegs[k]
      const dy = periodic ? nearest(y - pegs[k + 1], height) : y - pegs[k + 1]
      inFixed = Math.max(inFixed, depth(dx, dy, r + pegs[k + 2]))
    }
    for (let k = 0; k < walls.length; k += 4) {
      for (let across = -images; across <= images; across++) {
        for (let up = -images; up <= images; up++) {
          const px = x + across * width - walls[k]
          const py = y + up * height - walls[k + 1]
          inFixed = Math.max(inFixed, depthInWall(px, py, walls[k + 2], walls[k + 3], r))
        }
      }
    }
    if (walled)
      inFixed = Math.max(inFixed, r - Math.min(x - left, left + width - x, y - bottom, bottom + height - y))
    deepest = Math.max(deepest, inFixed / r)
  }
  return deepest
}

/** By how much of its length any rod is out, or any string too long. */
function greatestStretch({ links = [] }, { gone }, state) {
  const place = (end, axis) => (typeof end === 'number' ? state[4 * end + axis] : end[axis])
  let greatest = 0
  for (const { kind, from, to, length: own } of links) {
    if (kind === 'spring' || gone[from] || gone[to]) continue
    const stretch = length(place(from, 0) - place(to, 0), place(from, 1) - place(to, 1)) / own - 1
    greatest = Math.max(greatest, kind === 'rod' ? Math.abs(stretch) : stretch)
  }
  return greatest
}

/** Of a ball at (x, y), in a wall from the origin to (dx, dy). */
function depthInWall(x, y, dx, dy, radius) {
  const along = Math.min(1, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy)))
  return depth(x - along * dx, y - along * dy, radius)
}

/** Balls that are on the other side of a wall than at the last look, too far from its ends to have gone round. */
function countCrossings({ width, height, periodic, walls, wallsBefore, gone }, before, after) {
  let crossings = 0
  for (let k = 0; k < walls.length; k += 4) {
    const dx = walls[k + 2]
    const dy = walls[k + 3]
    for (let at = 0; at < after.length; at += 4) {
      if (gone[at / 4]) continue
      const x = after[at] - walls[k]
      const y = after[at + 1] - walls[k + 1]
      const wasX = before[at] - wallsBefore[k]
      const wasY = before[at + 1] - wallsBefore[k + 1]
      const was = dx * wasY - dy * wasX
      if (Math.sign(was) === Math.sign(dx * y - dy * x)) continue
      const moved = length(x - wasX, y - wasY)
      if (periodic && moved > Math.min(width, height) / 2) continue
      const along = (x * dx + y * dy) / length(dx, dy)
      if (Math.min(along, length(dx, dy) - along) > moved) crossings++
    }
  }
  return crossings
}

const BOUNDS = {
  overlap: 0.01,
  exactOverlap: 1e-8,
  crossings: 0,
  stretch: 0.001,
  gain: 0.001,
  dissipatedFall: 1e-15,
  energy: 1e-10,
  momentum: 1e-10
}

/** Each figure of an audit that is out of bounds. */
export const faultsIn = (result) =>
  Object.entries(BOUNDS)
    .filter(([name, most]) => !(result[name] <= most))
    .map(([name]) => `${name} = ${result[name]}`)
