import { expect, it } from 'vitest'
import { gas } from '../../../../bench/scenes'
import { finish } from '../../../../src/experiment/recording/cursor'
import { WholeTrails } from '../../../../src/experiment/recording/paths/trails'
import { toScene } from '../../../../src/experiment/toScene'
import { collisionsOf, GLANCING, plainRun, record, sceneOf } from '../scenes'

const near = (value) => expect.closeTo(value, 7)
const pairs = (points) =>
  Array.from({ length: points.length / 2 }, (_, i) => [points[2 * i], points[2 * i + 1]])

/** The trail is asked for after the first seek, and read after the last. */
function trailOf(scene, ball, reference, [first, ...times]) {
  const recording = record(scene)
  finish(recording.seek(first))
  const trails = new WholeTrails(recording, [ball], reference)
  finish(trails.upToPlayhead())
  for (const time of times) finish(recording.seek(time))
  return pairs(finish(trails.upToPlayhead())[0].points)
}

it('has every corner from the start to the playhead, whenever it was asked for', () => {
  const scene = toScene(gas(100))
  const corners = collisionsOf(scene, 20).flatMap(({ balls }) => balls.filter(({ index }) => index === 7))
  expect(corners.length).toBeGreaterThan(10)
  for (const times of [[0, 20], [8, 30, 20], [20]]) {
    const points = trailOf(scene, 7, 'lab', times)
    expect(points[0]).toEqual([...scene.balls.state.slice(28, 30)])
    for (const { position } of corners) expect(points).toContainEqual(position.map(near))
    expect(points.at(-1)).toEqual([...plainRun(scene, 20).balls.slice(28, 30)])
  }
})

it('shows nothing of what lies ahead of the playhead', () => {
  const points = trailOf(sceneOf(GLANCING), 0, 'lab', [0, 30, 0.5])
  for (const [x, y] of points) expect([x >= 1 && x <= 2 + 1e-9, y]).toEqual([true, 0.9])
})

it('is thinned in a long run, and keeps its start and its turning points', () => {
  // 20,000 crossings between x = 0.2 and 3.8, while it climbs 1 m.
  const scene = sceneOf({ balls: [{ position: [0.2, 0.5], velocity: [3.6, 5e-5], radius: 0.2 }] })
  const points = trailOf(scene, 0, 'lab', [0, 20_000])
  expect(points.length).toBeLessThanOrEqual(8001)
  expect([points[0], points.at(-1)[1]]).toEqual([[0.2, 0.5], near(1.5)])
  expect(points.filter(([x]) => Math.abs(Math.abs(x - 2) - 1.8) < 1e-6).length).toBeGreaterThan(3000)
})

it('follows a ball round a periodic arena, however many laps lie between its marks', () => {
  const arena = { width: 4, height: 2, boundary: 'periodic' }
  const scene = sceneOf({ arena, balls: [{ position: [1, 1], velocity: [2, 1], radius: 0.1 }] })
  const points = trailOf(scene, 0, 'lab', [0, 2000, 900.25])
  expect([points[0], points.at(-1)]).toEqual([[1, 1].map(near), [1.5, 1.25].map(near)])
  // In 900.25 s it crosses the sides 450 times, and the top as often.
  expect(points.filter(([x]) => Number.isNaN(x))).toHaveLength(900)
  for (const [x, y] of points.filter(([x]) => !Number.isNaN(x))) {
    expect(Math.sin((Math.PI / 2) * (y - x / 2 - 0.5))).toEqual(near(0))
  }
  expect(trailOf(scene, 0, 'lab', [0, 1e4]).length).toBeLessThanOrEqual(11_001)
})

it('in a ball’s frame begins at the set-up, and runs along the relative velocity', () => {
  const scene = sceneOf(GLANCING)
  const points = trailOf(scene, 0, 1, [0.5])
  expect([points[0], points.at(-1)]).toEqual([[1, 0.9], [2.5, 0.9].map(near)])
  for (const point of trailOf(scene, 1, 1, [9])) expect(point).toEqual([3, 1.2].map(near))
})
