import { expect, test } from 'vitest'
import { doJob } from '../../../src/experiment/edits/jobs'
import { renameBall } from '../../../src/experiment/edits/balls'
import { setLinkKind, setLinkLength, setSlack } from '../../../src/experiment/edits/links'
import { deleteObjects, NOTHING, only } from '../../../src/experiment/edits/objects'
import { excerpt } from '../../../src/experiment/edits/paste'
import { setPhysics } from '../../../src/experiment/edits/settings'
import { contactTimeOf, setContactTime, setResponse } from '../../../src/experiment/edits/soft'
import { angleAtHeight, pendulumOf } from '../../../src/experiment/hanging'
import { experimentFrom, readExperiment } from '../../../src/experiment/readExperiment'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { workspace } from '../workspaces'
import { ball, drag, open, press, steps } from './hands'

const at = (x, y) => ({ position: [x, y], radius: 0.1, mass: 1 })
const file = (keys) => ({ format: 'carom', version: 2, arena: { width: 4, height: 2 }, ...keys })
const named = (...balls) => balls.map((ball, i) => ({ name: 'ABC'[i], ...ball }))
const start = (keys) => open(experimentFrom(file(keys)), { snap: true })
const saved = () => JSON.parse(writeExperiment(workspace.document.experiment))
const lengths = () => toScene(workspace.document.experiment).links.map(({ length }) => length)
const commit = (change) => expect(workspace.document.commit('edit', change)).toBeUndefined()
const closeTo = (...values) => values.map((value) => expect.closeTo(value, 9))

const PENDULUM = { balls: named(at(2, 0.8)), links: [{ kind: 'string', from: [2, 1.8], to: 'A' }] }

test('a link is dragged between balls and points, and one between two points gets a ball', () => {
  start({ balls: named(at(1, 1), at(2, 1)) })
  for (const [tool, from, to] of [
    ['spring', [1, 1], [2.03, 1.02]],
    ['rod', [1, 1], [1, 1.8]],
    ['string', [3, 1.8], [3, 0.6]]
  ]) {
    workspace.tools.choose(tool)
    drag([from, [from[0] + 0.3, from[1] - 0.3], to])
  }
  expect(saved().links).toEqual([
    // 4π² × 0.5 kg, for a period of a second.
    { kind: 'spring', from: 'A', to: 'B', stiffness: 20 },
    { kind: 'rod', from: 'A', to: [1, 1.8] },
    { kind: 'string', from: [3, 1.8], to: 'C' }
  ])
  expect(ball(2).position).toEqual([3, 0.6])
  expect(steps()).toEqual(['add spring', 'add rod', 'add string'])
})

test('a hanging ball is pulled along its arc, by the mouse and the keys, as far as its neighbour', () => {
  start({ ...PENDULUM, balls: named(at(2, 0.8), at(2.2, 0.8)) })
  drag([
    [2, 0.8],
    [1.25, 0.5]
  ])
  expect(ball(0).position).toEqual(closeTo(1.5, 1.8 - Math.sqrt(0.75)))
  press('Shift+Left Right')
  const pendulum = pendulumOf(workspace.document.experiment, 0)
  expect([pendulum.angle, ...lengths(), angleAtHeight(pendulum, 0.5)]).toEqual(closeTo(-34, 1, -60))
  drag([ball(0).position, [2.2, 0.8]])
  expect(ball(0).position).toEqual(closeTo(2, 0.8))
})

test('a spring stretches and a string goes slack as their balls move, and a rod is made to fit', () => {
  const link = (kind, more) => ({ kind, from: [1, 1], to: 'A', ...more })
  start({
    physics: { track: true },
    balls: named(at(2, 1)),
    links: [link('spring', { stiffness: 5 }), link('string'), link('rod', { length: 1 })]
  })
  drag([
    [2, 1],
    [1.5, 1]
  ])
  expect(lengths()).toEqual([1, 1, 0.5])
  drag([
    [1.5, 1],
    [3, 1]
  ])
  expect(lengths()).toEqual([1, 2, 2])
})

test('a typed length lowers the ball and all below it, and slack leaves it where it is', () => {
  start({
    balls: named(at(2, 1.3), at(2.3, 0.9)),
    links: [
      { kind: 'string', from: 'A', to: [2, 1.8] },
      { kind: 'rod', from: 'A', to: 'B' }
    ]
  })
  commit((e) => setLinkLength(e, 0, 0.8))
  expect([...ball(0).position, ...ball(1).position, ...lengths()]).toEqual(closeTo(2, 1, 2.3, 0.6, 0.8, 0.5))
  commit((e) => setSlack(e, [0], 0.1))
  expect([ball(0).position[1], lengths()[0]]).toEqual(closeTo(1, 0.9))
  commit((e) => setLinkKind(e, [0], 'rod'))
  expect(lengths()[0]).toBeCloseTo(0.8, 12)
})

test('links follow their balls through renaming, copying, dragging, Start from here and deleting', () => {
  start(PENDULUM)
  commit((e) => renameBall(e, 0, 'Bob'))
  commit((e) => doJob('duplicate', e, excerpt(e, only({ list: 'balls', index: 0 }))))
  const [original, copy] = saved().links
  expect([original.to, copy.to, copy.from[0], ...lengths()]).toEqual([
    'Bob',
    'A',
    ...closeTo(ball(1).position[0], 1, 1)
  ])

  drag([
    [2, 1.4],
    [1, 1.3]
  ])
  expect([...saved().links[0].from, ...ball(0).position]).toEqual(closeTo(1, 1.7, 1, 0.7))

  const balls = Float64Array.of(1, 1.2, 0, 1, ...ball(1).position, 0, 0)
  commit((e) => doJob('startFromHere', e, { time: 1, balls, joined: [], collisions: 0 }))
  expect([ball(0).position[1], ...lengths()]).toEqual(closeTo(1.2, 1, 1))

  commit((e) => deleteObjects(e, { ...NOTHING, balls: new Set([0]) }))
  expect(saved().links.map(({ to }) => to)).toEqual(['A'])
})

test('a contact time gives the stiffness of π√(μ/k), and the choice made last holds', () => {
  start({
    physics: { stick: true },
    balls: [
      { ...at(1, 1), velocity: [1, 0] },
      { ...at(2, 1), mass: 3 }
    ]
  })
  commit((e) => setResponse(e, 'soft'))
  commit((e) => setContactTime(e, 0.1))
  expect(saved().physics).toMatchObject({
    stick: false,
    stiffness: expect.closeTo(0.75 * (Math.PI / 0.1) ** 2, 3)
  })
  expect(contactTimeOf(workspace.document.experiment)).toBeCloseTo(0.1, 7)
  commit((e) => setPhysics(e, { restitution: 0 }))
  expect(saved().physics.stiffness).toBeUndefined()
  commit((e) => setResponse(e, 'soft'))
  expect(saved().physics).toMatchObject({ restitution: 0.1, stiffness: expect.any(Number) })
})

test.each([
  [{ kind: 'rod', length: 1.1 }, /Link 1: length is 1.1, but its ends start 1 m apart/],
  [{ length: 0.9, name: 'Cord' }, /Link "Cord": length .* must reach/],
  [{ kind: 'spring' }, /stiffness is missing/],
  [{ stiffness: 3 }, /stiffness is given, but a string has none/],
  [{ to: [1, 1] }, /At least one must be a ball/],
  [{ to: 'Z' }, /to lists "Z", but no ball/],
  [{ from: 'A' }, /two different balls/],
  [{ from: [2, 0.8] }, /must start apart/],
  [{ from: 3 }, /from .*a ball’s name in quotes, or a point/]
])('a file with a link %j is refused', (change, reason) => {
  const text = JSON.stringify(file({ ...PENDULUM, links: [{ ...PENDULUM.links[0], ...change }] }))
  expect(() => readExperiment(text)).toThrow(reason)
})

test('copies of a pendulum hang in a touching row', () => {
  start({ ...PENDULUM, physics: { gravity: [0, -9.81] } })
  for (const index of [0, 1])
    commit((now) => doJob('duplicate', now, excerpt(now, only({ list: 'balls', index }))))
  expect(saved().balls.map(({ position }) => position)).toEqual([2, 2.2, 2.4].map((x) => [x, 0.8]))
  expect(saved().links.map(({ from }) => from)).toEqual([2, 2.2, 2.4].map((x) => [x, 1.8]))
})
