import { expect, it } from 'vitest'
import { previewOf } from '../../../../src/experiment/recording/paths/preview'
import { createSimulation } from '../../../../src/physics/createSimulation'
import { GLANCING, sceneOf } from '../scenes'

const near = (value) => expect.closeTo(value, 9)
const endOf = ({ points }) => [...points.slice(-2)]

const preview = (file, request = {}) =>
  [...previewOf(createSimulation(sceneOf(file)), { balls: [0, 1], later: false, ...request })].findLast(
    Boolean
  )

it('ends its paths at the first contact, and goes on only if asked', () => {
  const { paths, contact, miss, laterPaths } = preview(GLANCING)
  const places = [
    [near(31 / 15), near(0.9)],
    [near(37 / 15), near(1.2)]
  ]
  expect(paths.map(endOf)).toEqual(places)
  expect(contact).toMatchObject({ time: near(8 / 15), ghosts: places.map((position) => ({ position })) })
  expect([miss, laterPaths]).toEqual([undefined, []])
  const [{ points }] = preview(GLANCING, { later: true }).laterPaths
  expect([...points.slice(0, 2)]).toEqual(places[0])
  expect(Math.min(...points.filter((_, i) => i % 2))).toEqual(near(0.2))
})

it.each([
  ['between walls', { width: 4, height: 2 }, [0, 0]],
  ['in a fall in the open', { width: 4, height: 2, boundary: 'open' }, [0, -1]]
])('gives the closest approach of a miss %s', (_, arena, gravity) => {
  const [a, b] = GLANCING.balls
  const { miss } = preview({ arena, physics: { gravity }, balls: [a, { ...b, position: [3, 1.6] }] })
  const fall = (gravity[1] * (2 / 3) ** 2) / 2
  expect(miss).toEqual({
    time: near(2 / 3),
    gap: near(0.2),
    ghosts: [
      { ball: 0, position: [near(7 / 3), near(0.9 + fall)] },
      { ball: 1, position: [near(7 / 3), near(1.6 + fall)] }
    ]
  })
})

it('has neither a contact nor a miss for balls that only part', () => {
  const balls = GLANCING.balls.map((ball) => ({ ...ball, velocity: [-ball.velocity[0], 0] }))
  const { contact, miss, paths } = preview({ arena: { width: 4, height: 2, boundary: 'open' }, balls })
  expect([contact, miss, endOf(paths[0])]).toEqual([undefined, undefined, [near(-3), near(0.9)]])
})

it('waits for the contact of the balls asked for, through those of others', () => {
  const balls = [...GLANCING.balls, { position: [3.5, 0.2], velocity: [0.5, 0], radius: 0.1 }]
  expect(preview({ balls }, { balls: [2] }).contact).toMatchObject({ time: near(0.8), ghosts: [{ ball: 2 }] })
})

it('in B’s frame leaves B where it is, and brings A to it at their relative velocity', () => {
  const { paths, contact } = preview(GLANCING, { reference: 1 })
  const places = [[2.6, 0.9].map(near), [3, 1.2].map(near)]
  expect([paths.map(endOf), contact.ghosts.map(({ position }) => position)]).toEqual([places, places])
})
