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
  const worst = { overlap: 0, exactOverlap: 0, crossings: 0, dissipatedFall: 0, energy: 0, momentum: 0 }
  const note = (name, value) => (worst[name] = Math.max(worst[name], value))
  const start = simulation.totals()
  let [before, dissipated] = [simulation.readBalls(), start.dissipated]
  let [peakKinetic, peakError, energyScale, momentumScale] = [start.kinetic, 0, 1e-300, 1e-300]
  let peakGain = 0

  // Until a cluster or a heap first takes a step, every contact has been an exact event.
  let allExact = true
  const { solver } = simulation.resolver.lasting
  solver.findForces = (...step) => {
    allExact = false
    Object.getPrototypeOf(solver).findForces.apply(solver, step)
  }

  for (let look = 1; look * interval <= duration; look++) {
    if (!simulation.advance(look * interval, { budget: STALLED }))
      throw new Error(`Stalled at ${simulation.time} s`)
    if (simulation.ended) throw new Error(`Ended at ${simulation.time} s: ${simulation.ended.cause}`)
    const [state, totals] = [simulation.readBalls(), simulation.totals()]
    peakGain = Math.max(peakGain, ownEnergy(totals) - ownEnergy(start))
    const overlap = deepestOverlap(scene, state)
    note('overlap', overlap)
    peakError = Math.max(peakError, Math.abs(totals.solverError))
    if (allExact && simulation.world.balls.inHeaps.length === 0) note('exactOverlap', overlap)
    worst.crossings += countCrossings(scene, before, state)
    before = state

    peakKinetic = Math.max(peakKinetic, totals.kinetic)
    energyScale = Math.max(energyScale, peakKinetic, Math.abs(totals.potential), totals.dissipated)
    momentumScale = Math.max(momentumScale, Math.hypot(...totals.gravityImpulse), totalSpeed(scene, state))
    note('dissipatedFall', (dissipated - totals.dissipated) / energyScale)
    dissipated = totals.dissipated
    note('energy', Math.abs(energySum(totals) - energySum(start)) / energyScale)
    for (const axis of [0, 1]) {
      note(
        'momentum',
        Math.abs(momentumSum(totals, axis) - momentumSum(start, axis)) /
          Math.max(momentumScale, totalSpeed(scene, scene.balls.state))
      )
    }
  }
  const gain = Math.max(0, peakGain - ROUNDING * energyScale) / Math.max(peakKinetic, 1e-300)
  return { ...worst, gain, solverError: peakError, peakKinetic, simulation }
}

/** What the balls have, less what bursts gave them. Nothing else may raise it. */
const ownEnergy = (totals) => totals.kinetic + totals.potential - totals.released

const energySum = (totals) =>
  totals.kinetic + totals.potential + totals.dissipated - totals.released - totals.solverError

const momentumSum = (totals, axis) =>
  totals.momentum[axis] +
  totals.fixedMomentum[axis] -
  totals.gravityImpulse[axis] -
  totals.solverMomentumError[axis]

const totalSpeed = ({ balls }, state) =>
  balls.mass.reduce((sum, mass, i) => sum + mass * Math.hypot(state[4 * i + 2], state[4 * i + 3]), 0)

function deepestOverlap({ arena, balls, walls, pegs }, state) {
  const { origin, width, height, boundary } = arena
  const periodic = boundary === 'periodic'
  const nearest = (d, period) => (periodic ? d - period * Math.round(d / period) : d)
  const distance = (dx, dy) => Math.sqrt(nearest(dx, width) ** 2 + nearest(dy, height) ** 2)
  const images = periodic ? [-1, 0, 1] : [0]
  let deepest = 0
  for (let i = 0; i < balls.count; i++) {
    const [x, y, r] = [state[4 * i], state[4 * i + 1], balls.radius[i]]
    const note = (gap, size = r) => (deepest = Math.max(deepest, -gap / size))
    note(0 * (state[4 * i + 2] + state[4 * i + 3] + x + y))
    for (let j = 0; j < i; j++) {
      note(
        distance(x - state[4 * j], y - state[4 * j + 1]) - r - balls.radius[j],
        Math.min(r, balls.radius[j])
      )
    }
    for (const { position, radius } of pegs) note(distance(x - position[0], y - position[1]) - r - radius)
    for (const wall of walls) {
      for (const i of images)
        for (const j of images) note(distanceToWall(wall, x + i * width, y + j * height) - r)
    }
    if (boundary === 'walls') {
      note(Math.min(x - origin[0], origin[0] + width - x, y - origin[1], origin[1] + height - y) - r)
    }
  }
  return deepest
}

function distanceToWall({ from, to }, x, y) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
  const along = Math.min(1, Math.max(0, ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy)))
  return Math.hypot(x - from[0] - along * dx, y - from[1] - along * dy)
}

/** Balls that are on the other side of a wall than at the last look, too far from its ends to have gone round. */
function countCrossings({ balls, walls, arena }, before, after) {
  let crossings = 0
  for (let i = 0; i < balls.count; i++) {
    const [[x0, y0], [x1, y1]] = [before.subarray(4 * i), after.subarray(4 * i)]
    const moved = Math.hypot(x1 - x0, y1 - y0)
    if (arena.boundary === 'periodic' && moved > Math.min(arena.width, arena.height) / 2) continue
    for (const { from, to } of walls) {
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
      const side = (x, y) => Math.sign(dx * (y - from[1]) - dy * (x - from[0]))
      const along = ((x1 - from[0]) * dx + (y1 - from[1]) * dy) / Math.hypot(dx, dy)
      const inside = Math.min(along, Math.hypot(dx, dy) - along) > moved
      if (inside && side(x0, y0) !== side(x1, y1)) crossings++
    }
  }
  return crossings
}

const BOUNDS = {
  overlap: 0.01,
  exactOverlap: 1e-8,
  crossings: 0,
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
