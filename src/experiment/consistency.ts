import type { Vector } from '../physics/vector'
import { largestRadius, massOf, type Setup } from './experiment'
import { ExperimentError, faultAt, quote, valueAt, type Path } from './fault'
import { MAX_FIXED, MAX_MASS, MAX_MOVING_WALLS, MAX_RADII_FROM_ZERO, MIN_MASS } from './limits'
import { valueOf } from './setup/field'
import { BALL_KEYS, ballsIn, holdsBalls } from './setup/ids'
import { FIXED_LISTS, KIND_KEYS, KINDS, POINT_KEYS, type FixedList, type KindKey } from './setup/kinds'
import { brokenRule } from './setup/rules'
import { canMove } from './setup/wall'
import { formatCount } from './wording'

type Refuse = (path: Path, complaint: string, inWindow?: string) => never

const refuser =
  (root: unknown): Refuse =>
  (path, complaint, inWindow = KINDS[path[0] as KindKey]?.refusal) => {
    throw faultAt(root, path, complaint, inWindow)
  }

/** Throws if values that are each in range cannot be honoured together. */
export function checkConsistency(setup: Setup, sound?: Setup): void {
  const refuse = refuser(setup)
  const { balls } = setup
  checkFixedCount(setup)
  const hasNewName = balls.some((ball, index) => ball.name !== sound?.balls[index]?.name)
  if (hasNewName) checkNames(setup, refuse)
  checkReferences(setup, 'id')
  checkSizes(setup, refuse)
  checkStop(setup, refuse)
  checkRules(setup, refuse)
  checkObjects(setup, refuse)
  if (setup.physics.solver === 'stepped') checkCode(setup, refuse)
  if (setup.physics.track) checkTrack(setup, refuse)
  if (setup.arena.boundary === 'periodic') checkPeriodic(setup, refuse)
}

function checkFixedCount({ walls, pegs }: Setup): void {
  function check(count: number, most: number, what: string): void {
    if (count <= most) return
    throw new ExperimentError(`There are ${formatCount(count)} ${what}. The limit is ${formatCount(most)}.`)
  }
  check(walls.length + pegs.length, MAX_FIXED, 'walls and pegs')
  check(walls.filter(canMove).length, MAX_MOVING_WALLS, 'walls that move')
}

function checkNames({ balls }: Setup, refuse: Refuse): void {
  const names = new Set<string>()
  balls.forEach(({ name }, index) => {
    if (names.add(name).size > index) return
    const first = balls.findIndex((ball) => ball.name === name)
    refuse(['balls', index, 'name'], `is ${quote(name)}, as is ball ${first + 1}'s. Each must have its own.`)
  })
}

/** Balls are held by their ids, but in a file by their names. */
export function checkReferences(setup: Setup, by: 'id' | 'name'): void {
  if (!holdsBalls(setup)) return
  const refuse = refuser(setup)
  const names = new Set(setup.balls.map((ball) => ball[by]))

  function checkMembers(members: readonly string[], path: Path, seen: Set<string>, rule: string): void {
    for (const name of members) {
      if (!names.has(name)) refuse(path, `lists ${quote(name)}, but no ball has that as its "${by}".`)
      if (seen.has(name)) refuse(path, `lists ${quote(name)} again. ${rule}`)
      seen.add(name)
    }
  }
  const grouped = new Set<string>()
  setup.joined.forEach((group, i) =>
    checkMembers(group, ['joined', i], grouped, 'A ball can be in one group, once.')
  )
  for (const list of KIND_KEYS)
    setup[list].forEach((thing, i) => {
      if (BALL_KEYS[list].length === 0) return
      const held = new Set<string>()
      for (const key of BALL_KEYS[list])
        checkMembers(ballsIn(valueOf(thing, key)), [list, i, key], held, 'It must list two different balls.')
    })
}

const isTooFar = ([x, y]: Vector, size: number) =>
  Math.max(Math.abs(x), Math.abs(y)) > MAX_RADII_FROM_ZERO * size

const tooFar = (place: Vector, size: string) =>
  `is ${quote(place)}. It must be within ${MAX_RADII_FROM_ZERO.toExponential()} times ${size} of [0, 0], ` +
  'or its numbers have too few digits to place it.'

function checkSizes({ arena, physics, balls }: Setup, refuse: Refuse): void {
  if (isTooFar(arena.origin, Math.min(arena.width, arena.height))) {
    refuse(
      ['arena', 'origin'],
      tooFar(arena.origin, "the arena's size"),
      'The arena would be too small for its distance from (0, 0).'
    )
  }
  balls.forEach((ball, index) => {
    if (isTooFar(ball.position, ball.radius)) {
      refuse(
        ['balls', index, 'position'],
        tooFar(ball.position, 'its radius'),
        'A ball would be too small for its distance from (0, 0).'
      )
    }
    const mass = massOf(ball, physics)
    if (mass < MIN_MASS || mass > MAX_MASS) {
      refuse(
        ['balls', index, 'mass'],
        `comes to ${mass} kg from its area and the density. It must be from ${MIN_MASS} to ${MAX_MASS} kg.`,
        'The mass that follows from this area and density is past the range that can be worked with.'
      )
    }
  })
}

function checkObjects(setup: Setup, refuse: Refuse): void {
  for (const list of KIND_KEYS) {
    const { faultOf } = KINDS[list]
    if (!faultOf) continue
    setup[list].forEach((thing, index) => {
      const fault = faultOf(thing as never, setup)
      if (fault) refuse([list, index, ...fault[0]], fault[1], fault[2])
    })
  }
}

function checkStop({ stop }: Setup, refuse: Refuse): void {
  if (!stop || (stop.time === undefined) !== (stop.collisions === undefined)) return
  refuse(['stop'], 'must have either "time" or "collisions", such as { "time": 10 }.')
}

function checkRules(setup: Setup, refuse: Refuse): void {
  const rule = brokenRule(setup)
  if (!rule) return
  const { feature, reason, remedy } = rule
  const path = feature.find(setup) as Path
  refuse(
    path,
    typeof remedy === 'string' ? `cannot be honoured: ${reason}. ${remedy}` : remedy(valueAt(setup, path))
  )
}

function checkCode({ stepped }: Setup, refuse: Refuse): void {
  if (stepped.response !== 'code' || stepped.code !== undefined) return
  refuse(
    ['stepped', 'code'],
    'is missing. It must declare collide(a, b, e) while stepped.response is "code".'
  )
}

function checkTrack({ balls }: Setup, refuse: Refuse): void {
  balls.forEach(({ position, velocity, roll }, index) => {
    const line = balls[0].position[1]
    if (position[1] !== line) {
      refuse(
        ['balls', index, 'position'],
        `is ${quote(position)}. On a track its y must be ${line}, as the first ball's is.`
      )
    }
    if (velocity[1] !== 0) {
      refuse(['balls', index, 'velocity'], `is ${quote(velocity)}. On a track its y part must be 0.`)
    }
    if (roll?.[0]) refuse(['balls', index, 'roll'], `is ${quote(roll)}. On a track its x part must be 0.`)
  })
}

function checkPeriodic(setup: Setup, refuse: Refuse): void {
  const { arena, physics, balls, pegs } = setup
  if (physics.gravity.some((part) => part !== 0)) {
    refuse(
      ['physics', 'gravity'],
      `is ${quote(physics.gravity)}. In a periodic arena it must be [0, 0], or balls would fall for ever.`
    )
  }

  const least = 4 * Math.max(largestRadius(balls), largestRadius(pegs))
  for (const side of ['width', 'height'] as const) {
    if (arena[side] > least) continue
    refuse(
      ['arena', side],
      `is ${arena[side]}. In a periodic arena it must be over ${least} m, four times the largest radius, ` +
        'or two objects could touch on both sides at once.',
      'To wrap around, the arena must be over twice as long as any ball or peg.'
    )
  }

  const [left, bottom] = arena.origin
  const [right, top] = [left + arena.width, bottom + arena.height]
  function checkInside([x, y]: Vector, path: [FixedList, number, string]): void {
    if (x >= left && x <= right && y >= bottom && y <= top) return
    const all = path[0] === 'walls' || path[0] === 'pegs' ? 'walls and pegs' : path[0]
    refuse(
      path,
      `is [${x}, ${y}]. It must lie in the periodic arena, from [${left}, ${bottom}] to [${right}, ${top}].`,
      `To wrap around, the arena must hold all ${all}.`
    )
  }
  for (const list of FIXED_LISTS)
    setup[list].forEach((thing, index) => {
      for (const key of POINT_KEYS[list]) checkInside(valueOf(thing, key) as Vector, [list, index, key])
    })
}
