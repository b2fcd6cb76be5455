import { expect, test } from 'vitest'
import { previewOf } from '../../../src/experiment/recording/paths/preview'
import { poolTable } from '../../../src/experiment/pool/table'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { plainRun, sceneOf } from '../recording/scenes'

const near = (value) => expect.closeTo(value, 8)
const endOf = ({ points }) => [...points.slice(-2)]

function preview(scene) {
  const balls = [...scene.balls.radius.keys()]
  return [...previewOf(createSimulation(scene), { balls, later: true })].findLast(Boolean)
}

const onCloth = (balls, spin = true) =>
  sceneOf({
    arena: { width: 4, height: 2, boundary: 'open' },
    physics: { spin },
    table: {},
    balls: balls.map((ball) => ({ radius: 0.05, mass: 1, ...ball }))
  })

test('a half-ball hit has its ghost, a cut of 30°, and a path that curves', () => {
  const { contact, laterPaths } = preview(
    onCloth([{ position: [1, 1], velocity: [1, 0], roll: [0, 20] }, { position: [1.3, 0.95] }])
  )
  expect(contact.cut).toEqual(near(30))
  expect(contact.ghosts[0].position).toEqual([near(1.3 - 0.05 * Math.sqrt(3)), near(1)])
  const { points } = laterPaths[0]
  const heading = (i) =>
    (Math.atan2(points[i + 3] - points[i + 1], points[i + 2] - points[i]) * 180) / Math.PI
  expect(heading(0)).toBeGreaterThan(55)
  expect(heading(60)).toBeCloseTo(33.67, 2)
})

test('a ball that meets nothing is followed until it stops', () => {
  const { paths } = preview(onCloth([{ position: [1, 1], velocity: [1, 0], roll: [0, 20] }]))
  expect(endOf(paths[0])).toEqual([near(1 + 1 / (2 * 0.0981)), near(1)])
})

test('a puck that slows has its nearest pass at the right time', () => {
  const { miss } = preview(onCloth([{ position: [1, 1], velocity: [3, 0] }, { position: [2.5, 1.3] }], false))
  expect([miss.gap, miss.time]).toEqual([near(0.2), near((3 - Math.sqrt(9 - 3 * 1.962)) / 1.962)])
})

test('the paths of a break end where the balls stop', () => {
  const scene = toScene(poolTable())
  const { balls } = plainRun(scene, 60)
  const { laterPaths } = preview(scene)
  expect(laterPaths).toHaveLength(16)
  for (const path of laterPaths) expect(endOf(path)).toEqual([balls[4 * path.ball], balls[4 * path.ball + 1]])
})

test('balls that pass on two sides of a wall have no near miss', () => {
  const passing = (end) =>
    sceneOf({
      arena: { width: 4, height: 2, boundary: 'open' },
      walls: [{ from: [0, 1.2], to: [end, 1.2] }],
      balls: [{ position: [1, 1], velocity: [1, 0] }, { position: [2, 1.4] }].map((ball) => ({
        ...ball,
        radius: 0.1
      }))
    })
  expect(preview(passing(3)).miss).toBeUndefined()
  expect(preview(passing(1.5)).miss.gap).toEqual(near(0.2))
})
