// The values of a set-up that a lab changes between trials. A numeric one's id is its path for `--set`,
// where it has one.
import { cross, magnitude, subtract } from '../../physics/vector'
import { directionOf } from '../edits/polar'
import { massOf, type Ball, type Setup } from '../experiment'
import { BOUNDARY_NAMES, RESPONSE_NAMES } from '../wording'
import { SPEED } from './quantities'

export interface Setting {
  readonly id: string
  readonly label: string
  /** Which ball, and which of x and y. */
  readonly part: string
  readonly unit: string
  readonly value: number | string | undefined
}

const setting = (id: string, label: string, unit: string, value: Setting['value'], part = ''): Setting => ({
  id,
  label,
  part,
  unit,
  value
})
const yesOrNo = (flag: boolean) => (flag ? 'yes' : 'no')

export function sceneSettings({ arena, physics, stepped, balls, bursts }: Setup): Setting[] {
  const ifStepped = (value: Setting['value']) => (physics.solver === 'stepped' ? value : undefined)
  return [
    // Balls that stick part at no speed, whatever restitution is held for when they bounce again.
    setting('physics.restitution', 'Restitution', '', physics.stick ? 0 : physics.restitution),
    setting('physics.wallRestitution', 'Wall restitution', '', physics.wallRestitution),
    setting('physics.stick', 'Sticking', '', yesOrNo(physics.stick)),
    setting('physics.gravity.x', 'Gravity', 'm/s²', physics.gravity[0], 'x'),
    setting('physics.gravity.y', 'Gravity', 'm/s²', physics.gravity[1], 'y'),
    setting('physics.density', 'Density', 'kg/m²', physics.density),
    setting('physics.track', 'Dimensions', '', physics.track ? '1D' : '2D'),
    setting('physics.solver', 'Solver', '', physics.solver === 'stepped' ? 'frame by frame' : 'exact'),
    setting('stepped.timeStep', 'Time step', 's', ifStepped(stepped.timeStep)),
    setting('stepped.response', 'Response', '', ifStepped(RESPONSE_NAMES[stepped.response].toLowerCase())),
    setting(
      'stepped.positionCorrection',
      'Position correction',
      '',
      ifStepped(yesOrNo(stepped.positionCorrection))
    ),
    setting('stepped.approachTest', 'Approach test', '', ifStepped(yesOrNo(stepped.approachTest))),
    setting('arena.width', 'Arena', 'm', arena.width, 'width'),
    setting('arena.height', 'Arena', 'm', arena.height, 'height'),
    setting('arena.origin.x', 'Origin', 'm', arena.origin[0], 'x'),
    setting('arena.origin.y', 'Origin', 'm', arena.origin[1], 'y'),
    setting('arena.boundary', 'Boundary', '', BOUNDARY_NAMES[arena.boundary].toLowerCase()),
    setting('ballCount', 'Number of balls', '', balls.length),
    setting('bursts.1.energy', 'Burst energy', 'J', bursts[0]?.energy)
  ]
}

/** Values are undefined where the set-up has no ball of that name. */
export function ballSettings({ physics }: Setup, name: string, ball: Ball | undefined): Setting[] {
  const vector = (key: 'position' | 'velocity', label: string, unit: string) =>
    ['x', 'y'].map((axis, i) => {
      const part = physics.track && i === 0 ? name : `${name} ${axis}`
      return setting(`balls.${name}.${key}.${axis}`, label, unit, ball?.[key][i], part)
    })
  return [
    setting(`balls.${name}.mass`, 'Mass', 'kg', ball && massOf(ball, physics), name),
    setting(`balls.${name}.radius`, 'Radius', 'm', ball?.radius, name),
    ...vector('velocity', 'Starting velocity', SPEED),
    ...vector('position', 'Starting position', 'm'),
    setting(`balls.${name}.restitution`, 'Own restitution', '', ball?.restitution, name)
  ]
}

/** Those that have no key of their own in a file. */
export function aimSettings(setup: Setup, ball: Ball): Setting[] {
  const { name, velocity } = ball
  const speed = magnitude(velocity)
  return [
    setting(`balls.${name}.speed`, 'Speed', SPEED, speed, name),
    setting(`balls.${name}.direction`, 'Direction', '°', speed > 0 ? directionOf(velocity) : undefined, name),
    setting(`balls.${name}.offset`, 'Offset', 'm', aimOf(setup, ball)?.offset, name)
  ]
}

/**
 * How a ball comes at its nearest neighbour: the unit vector of their relative motion, and how far its line
 * passes to the left of that one's centre. Undefined if it has none, or they move alike.
 */
export function aimOf({ balls }: Setup, ball: Ball) {
  let target: Ball | undefined
  let nearest = Infinity
  for (const other of balls) {
    const distance = magnitude(subtract(other.position, ball.position))
    if (other !== ball && distance < nearest) [target, nearest] = [other, distance]
  }
  if (!target) return undefined
  const relative = subtract(ball.velocity, target.velocity)
  const speed = magnitude(relative)
  if (speed === 0) return undefined
  const heading = [relative[0] / speed, relative[1] / speed] as const
  return { target, heading, offset: cross(heading, subtract(ball.position, target.position)) }
}
