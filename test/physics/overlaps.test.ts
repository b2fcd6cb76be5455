import { expect, test } from 'vitest'
import { seededRandom } from '../../src/experiment/generators/random'
import { EMPTY_EXPERIMENT } from '../../src/experiment/defaults'
import { toScene } from '../../src/experiment/toScene'
import { findOverlaps } from '../../src/physics/overlaps'

const ball = (x, y, radius) => ({ name: '', position: [x, y], velocity: [0, 0], radius })
const arena = (boundary, size = 10) => ({ origin: [0, 0], width: size, height: size, boundary })
const overlapsOf = (keys) => findOverlaps(toScene({ ...EMPTY_EXPERIMENT, arena: arena('walls'), ...keys }))

test.each([1e-10, 1, 1e10])('touching is fine to 1e-9 of the radii, at the scale %s', (unit) => {
  const pair = (depth) => ({
    arena: arena('walls', 10 * unit),
    balls: [ball(unit, unit, unit), ball((3 - 2 * depth) * unit, unit, unit)]
  })
  expect(overlapsOf(pair(0.9e-9))).toEqual([])
  expect(overlapsOf(pair(1.1e-9))).toEqual([
    { ball: 0, other: { kind: 'ball', index: 1 } },
    { ball: 1, other: { kind: 'ball', index: 0 } }
  ])
})

test('sides count only in a walled arena', () => {
  const balls = [ball(0.4, 5, 0.5), ball(20, 5, 0.5), ball(5, -3, 0.5), ball(5, 9.6, 0.5)]
  expect(overlapsOf({ balls }).map(({ other }) => other)).toEqual(
    [0, 1, 2, 3].map((index) => ({ kind: 'side', index }))
  )
  expect(overlapsOf({ balls, arena: arena('open') })).toEqual([])
})

function distanceToWall([x, y], { from: [ax, ay], to: [bx, by] }) {
  const isBeside =
    (x - ax) * (bx - ax) + (y - ay) * (by - ay) > 0 && (x - bx) * (ax - bx) + (y - by) * (ay - by) > 0
  return isBeside
    ? Math.abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / Math.hypot(bx - ax, by - ay)
    : Math.min(Math.hypot(x - ax, y - ay), Math.hypot(x - bx, y - by))
}

test.each(['open', 'periodic'])('it agrees with trying every pair, in an arena that is %s', (boundary) => {
  const laps = boundary === 'periodic' ? [-20, -10, 0, 10, 20] : [0]
  for (let seed = 1; seed <= 20; seed++) {
    const random = seededRandom(seed)
    const point = () => [10 * random(), 10 * random()]
    const circle = () => ball(...point(), 0.03 + random() ** 12)
    const stray = () => ball(30 * random() - 10, 30 * random() - 10, 0.1)
    const balls = [...Array.from({ length: 80 }, circle), stray()]
    const pegs = Array.from({ length: 4 }, circle)
    const walls = Array.from({ length: 3 }, () => ({ from: point(), to: point() }))

    const gap = ([x, y], { position, radius }) => Math.hypot(x - position[0], y - position[1]) - radius
    const isOverlapping = (one) =>
      laps
        .flatMap((dx) => laps.map((dy) => [one.position[0] + dx, one.position[1] + dy]))
        .some(
          (centre) =>
            [...balls, ...pegs].some((other) => other !== one && gap(centre, other) < one.radius) ||
            walls.some((wall) => distanceToWall(centre, wall) < one.radius)
        )
    const found = overlapsOf({ arena: arena(boundary), balls, pegs, walls })
    expect(found.map(({ ball }) => ball)).toEqual([...balls.keys()].filter((i) => isOverlapping(balls[i])))
  }
})

test('it finishes on a heap in one place, and on specks beside a giant in a vast arena', () => {
  const count = 200_000
  expect(overlapsOf({ balls: Array(count).fill(ball(5, 5, 1)) })).toHaveLength(count)
  const specks = Array.from({ length: count }, (_, i) => ball(1 + (i % 500), 1 + Math.floor(i / 500), 0.5))
  expect(overlapsOf({ arena: arena('walls', 1e11), balls: [...specks, ball(1e10, 1e10, 1e10)] })).toEqual([])
})
