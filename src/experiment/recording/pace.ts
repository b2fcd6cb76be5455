import { square } from '../../physics/elementary'
import { totalMass } from '../../physics/measure/reference'
import { actingGravity, STATE_SIZE, type Scene, type Wall } from '../../physics/scene'
import { magnitude, subtract, type Vector } from '../../physics/vector'
import { roundDown } from '../roundNumbers'
import { positionIn, velocityIn } from '../setup/ball'

export const FRAMES_PER_SECOND = 60

/** Real time suits a scene unless a ball crosses it faster than this, in seconds… */
const QUICKEST_CROSSING = 0.25
/** …or takes longer than this to go twenty of its own widths. */
const SLOWEST_STROLL = 40

/** The playback speed, in simulated seconds a second, at which a scene's motion can be followed by eye. */
export function suitedSpeed(scene: Scene): number {
  const { arena, balls } = scene
  const size = Math.max(arena.width, arena.height)
  const speed = typicalSpeed(scene, size)
  if (speed === 0 || balls.count === 0) return 1
  const meanRadius = balls.radius.reduce((sum, radius) => sum + radius, 0) / balls.count
  const crossing = size / speed
  // Specks in a vast arena are watched crossing it, however few widths a second that makes.
  const stroll = Math.min(size, Math.max(40 * meanRadius, size / 30)) / speed
  if (crossing < QUICKEST_CROSSING) return roundDown(crossing / 2)
  if (stroll <= SLOWEST_STROLL) return 1
  return roundDown(Math.max(1, Math.min(stroll / 4, approachTime(scene) / 2)))
}

/** A scene of two balls is about their meeting, which must not be over at once. This is the least time until then. */
function approachTime({ balls: { count, state, radius } }: Scene): number {
  if (count !== 2) return Infinity
  const [x, y, vx, vy] = state.slice(0, STATE_SIZE).map((value, k) => state[STATE_SIZE + k] - value)
  const distance = magnitude([x, y])
  const gap = distance - radius[0] - radius[1]
  const closing = -(x * vx + y * vy) / distance
  return closing > 0 && gap > 1e-6 * distance ? gap / closing : Infinity
}

/** The greatest of: the moving balls' root mean square speed, that of a fall, and those given by a burst and by walls. */
function typicalSpeed(scene: Scene, size: number): number {
  const { state, mass, count } = scene.balls
  let [sum, moving] = [0, 0]
  for (let i = 0; i < count; i++) {
    const squared = square(state[i * STATE_SIZE + 2]) + square(state[i * STATE_SIZE + 3])
    sum += squared
    if (squared > 0) moving++
  }
  // On a table a hard shot is soon shared out and slowed, so the balls at rest count too.
  const sharing = scene.table ? count : moving
  let squared = Math.max(
    scene.links ? squaredAmongLinks(scene) : sharing && sum / sharing,
    (magnitude(actingGravity(scene)) * size) / 2
  )
  for (const { energy, balls } of scene.bursts) {
    squared = Math.max(squared, energy / Math.min(mass[balls[0]], mass[balls[1]]))
  }
  const meanMass = mass.reduce((sum, each) => sum + each, 0) / count
  for (const { temperature = 0 } of [scene.arena, ...scene.walls])
    squared = Math.max(squared, (2 * temperature) / meanMass || 0)
  for (const wall of scene.walls)
    squared = Math.max(squared, square(speedOfWall(wall, size, meanMass * count)))
  return Math.sqrt(squared)
}

/** What links do afterwards matters more than a bullet's flight. So mass counts, and so does what springs hold. */
function squaredAmongLinks({ links, balls: { state, mass } }: Scene): number {
  const placeOf = (end: number | Vector) => (typeof end === 'number' ? positionIn(state, end) : end)
  const momentum = mass.reduce((sum, each, ball) => sum + each * magnitude(velocityIn(state, ball)), 0)
  const stored = links!.reduce(
    (sum, { from, to, length, stiffness }) =>
      sum + stiffness * square(magnitude(subtract(placeOf(to), placeOf(from))) - length),
    0
  )
  return Math.max(square(momentum / totalMass(mass)), stored / totalMass(mass))
}

/** A piston's is what its load would give it and the balls across the arena. */
function speedOfWall({ motion, mass, force = 0, speed = 0 }: Wall, size: number, ballsMass: number): number {
  if (mass) return Math.max(Math.abs(speed), Math.sqrt((Math.abs(force) * size) / (mass + ballsMass)) || 0)
  if (!motion) return 0
  return 'velocity' in motion
    ? magnitude(motion.velocity)
    : 2 * Math.PI * motion.frequency * magnitude(motion.amplitude)
}
