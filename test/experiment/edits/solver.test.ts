import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findFault } from '../../../src/experiment/check'
import { setRadii } from '../../../src/experiment/edits/balls'
import { removeAt } from '../../../src/experiment/edits/objects'
import { joinBalls } from '../../../src/experiment/edits/joined'
import { updateMany, only } from '../../../src/experiment/edits/objects'
import { reconciled } from '../../../src/experiment/edits/reconcile'
import { overlapping } from '../../../src/experiment/edits/room/makeRoom'
import { setPhysics, setStepping, setStop } from '../../../src/experiment/edits/settings'
import { growArenaRound } from '../../../src/experiment/edits/arena'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { experimentOf } from '../../physics/explain/scenes'

const start = experimentOf({
  balls: [0.5, 1.5, 2.5, 3.5].map((x) => ({ position: [x, 1], radius: 0.2 })),
  pegs: [{ position: [2, 0.2], radius: 0.1 }]
})
const own = (list) => (e) => updateMany(e, list, [0], () => ({ restitution: 0.5 }))

/** Each with what must hold once it is made, whatever else had to give way. */
const SETTINGS = [
  [(e) => setPhysics(e, { solver: 'stepped' }), (e) => e.physics.solver === 'stepped'],
  [(e) => setPhysics(e, { solver: 'exact' }), (e) => e.physics.solver === 'exact'],
  [(e) => setStepping(e, { response: 'reflect' }), (e) => e.stepped.response === 'reflect'],
  [(e) => setPhysics(e, { stick: true }), (e) => e.physics.stick],
  [(e) => setPhysics(e, { wallRestitution: 0.2 }), (e) => e.physics.wallRestitution === 0.2],
  [own('balls'), (e) => e.balls[0].restitution === 0.5],
  [own('pegs'), (e) => e.pegs[0].restitution === 0.5],
  [(e) => joinBalls(e, [0, 1]), (e) => e.joined.length > 0],
  [(e) => joinBalls(e, [1, 2]), (e) => e.joined.length > 0],
  [(e) => setStop(e, { collisions: 2 }), (e) => e.stop.collisions === 2],
  [(e) => setStop(e, undefined), (e) => !('stop' in e)]
]

test('in any order, each setting is honoured, and the experiment saves and reopens', () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...SETTINGS), { maxLength: 12, size: 'max' }),
    (settings) => {
      let experiment = start
      for (const [set, holds] of settings) {
        experiment = reconciled(set(experiment), experiment).experiment
        expect(holds(experiment)).toBe(true)
        expect(findFault(experiment)).toBeUndefined()
      }
      expect(readExperiment(writeExperiment(experiment))).toEqual(experiment)
    }
  )
  fc.assert(property, { seed: 6, numRuns: 200 })
})

test('a setting says what else it changed, and only then', () => {
  const told = (before, set) => reconciled(set(before), before).adjustments
  const [[toSteps], , [toReflection]] = SETTINGS
  expect(told(start, toSteps)).toEqual([])
  expect(told(setPhysics(start, { stick: true }), toSteps)[0]).toMatch(/^Balls now bounce/)
  const soft = setPhysics(start, { restitution: 0.5 })
  expect(told(toSteps(soft), toReflection)[0]).toMatch(/^Every restitution is now 1/)
  expect(told(toReflection(soft), toSteps)[0]).toMatch(/^The response is now an impulse/)
})

test('joining a ball of a group takes in the whole group', () => {
  const pairs = joinBalls(joinBalls(start, [0, 1]), [2, 3])
  expect(removeAt(pairs, 'joined', 0).joined).toEqual([['C', 'D']])
  expect(joinBalls(pairs, [1, 2]).joined).toEqual([['A', 'B', 'C', 'D']])
})

test('an edit of many touches only them, and nothing if they are so already', () => {
  const heavy = updateMany(start, 'balls', [1, 3], () => ({ mass: 2 }))
  expect(heavy.balls.map(({ mass }) => mass)).toEqual([undefined, 2, undefined, 2])
  expect(updateMany(heavy, 'balls', [1, 3], () => ({ mass: 2, kind: undefined }))).toBe(heavy)
  expect(updateMany(heavy, 'balls', [1, 3], () => ({ mass: undefined }))).toStrictEqual(start)
})

test('balls that grow together make room, or say that there is none', () => {
  expect(overlapping(setRadii(start, { indices: [0, 1], radius: 0.55 }).experiment)).toEqual([])
  expect(setRadii(start, { indices: [0, 1, 2], radius: 0.99 }).refusal).toMatch(/no room/)
})

test.each([[[9, 1]], [[-3, -7]]])('the arena grows round a ball at %j', (position) => {
  const moved = updateMany(start, 'balls', [0], () => ({ position }))
  const grown = growArenaRound(moved, only({ list: 'balls', index: 0 }))
  expect(grown.balls).toBe(moved.balls)
  expect(overlapping(grown)).toEqual([])
})
