import { describe, expect, test } from 'vitest'
import { resizeArena, setBoundary, setGravity } from '../../../src/experiment/edits/arena'
import { renameBall, setRadii } from '../../../src/experiment/edits/balls'
import { setValue } from '../../../src/experiment/edits/values'
import { deleteObjects, only } from '../../../src/experiment/edits/objects'
import { directionOf, fromPolar } from '../../../src/experiment/edits/polar'
import { setTrack } from '../../../src/experiment/edits/track'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { sample, worstOverlap } from './sample'

const placesOf = ({ experiment }) => experiment.balls.map((ball) => ball.position)

describe('groups and bursts', () => {
  const scene = sample(
    [
      [1, 1, 0.2],
      [1.4, 1, 0.2],
      [1.8, 1, 0.2]
    ],
    {
      joined: [['A', 'B', 'C']],
      bursts: [
        { time: 0, balls: ['A', 'B'], energy: 1 },
        { time: 1, balls: ['B', 'C'], energy: 2 }
      ]
    }
  )
  const first = only({ list: 'balls', index: 0 })

  test('lose a deleted ball', () => {
    const two = deleteObjects(scene, first)
    expect(two).toMatchObject({ joined: [['B', 'C']], bursts: [{ energy: 2 }] })
    expect(deleteObjects(two, first)).toMatchObject({ joined: [], bursts: [] })
  })

  test('follow a renamed ball, whose name must be its own', () => {
    const { joined, bursts } = JSON.parse(writeExperiment(renameBall(scene, 1, 'Cue').experiment))
    expect(joined).toEqual([['A', 'Cue', 'C']])
    expect(bursts.map((burst) => burst.balls)).toEqual([
      ['A', 'Cue'],
      ['Cue', 'C']
    ])
    expect(renameBall(scene, 1, 'C')).toEqual({ refusal: 'Another ball is named C.' })
  })
})

test('a ball keeps its mass when that stops following its area', () => {
  const follow = (experiment, value) =>
    setValue(experiment, { list: 'balls', indices: [0], key: 'mass', keepsValue: !value })
  const fixed = follow(sample([[1, 1, 0.5]]), false)
  expect(fixed.balls[0].mass).toBeCloseTo(2.5 * Math.PI, 12)
  expect(follow(fixed, true).balls[0]).not.toHaveProperty('mass')
})

test('a shrinking arena brings its balls in, while they fit', () => {
  const scene = sample([
    [1, 1, 0.2],
    [3, 1, 0.3]
  ])
  const narrow = resizeArena(scene, { width: 2 })
  expect(placesOf(narrow)).toEqual([
    [1, 1],
    [1.7, 1]
  ])
  expect(narrow.adjustments).toEqual(['Moved B to make room.'])
  expect(resizeArena(scene, { width: 0.5 })).toHaveProperty('refusal')
})

test('a crowd with no gaps is squeezed into a smaller arena', () => {
  const grid = Array.from({ length: 50 }, (_, i) => [
    0.2 + 0.4 * (i % 10),
    0.2 + 0.4 * Math.floor(i / 10),
    0.15
  ])
  const { experiment } = resizeArena(sample(grid), { width: 3.2 })
  expect([experiment.arena.width, worstOverlap(experiment)]).toEqual([3.2, 0])
})

test('the hidden height of a track never limits a radius', () => {
  const { experiment } = setRadii(sample([[2, 1, 0.2]], { physics: { track: true } }), {
    indices: [0],
    radius: 1.5
  })
  expect([experiment.balls[0].position, worstOverlap(experiment)]).toEqual([[2, 1], 0])
})

test('gravity and wrapping around each turn the other off, and say so', () => {
  const wrapped = setBoundary(sample([], { physics: { gravity: [0, -9.81] } }), 'periodic')
  expect(wrapped.experiment.physics.gravity).toEqual([0, 0])
  expect(wrapped.adjustments).toEqual([expect.stringContaining('Gravity is now 0')])
  const falling = setGravity(wrapped.experiment, [0, -1])
  expect(falling.experiment.arena.boundary).toBe('walls')
  expect(falling.adjustments).toEqual([expect.stringContaining('now has walls')])
})

test('walls go up round balls that stood outside an open arena', () => {
  const walled = setBoundary(
    sample(
      [
        [-1, 1, 0.2],
        [6, 1, 0.2]
      ],
      { arena: { boundary: 'open' } }
    ),
    'walls'
  )
  expect(placesOf(walled)).toEqual([
    [-1, 1],
    [6, 1]
  ])
  expect(worstOverlap(walled.experiment)).toBe(0)
  expect(walled.experiment.arena.height).toBe(2)
})

describe('the switch to 1D', () => {
  test('lines balls up, and parts those that shared an x', () => {
    const lined = setTrack(
      sample([
        [1, 0.5, 0.2, [2, 1]],
        [1.1, 1.5, 0.3]
      ]),
      true
    )
    expect(placesOf(lined)).toEqual([
      [1, 1],
      [1.5, 1]
    ])
    expect(lined.experiment.balls[0].velocity).toEqual([2, 0])
  })

  test('leaves a row as it is, and says nothing', () => {
    const lined = setTrack(
      sample([
        [1, 0.5, 0.2],
        [2, 0.5, 0.3]
      ]),
      true
    )
    expect([placesOf(lined), lined.adjustments]).toEqual([
      [
        [1, 0.5],
        [2, 0.5]
      ],
      []
    ])
  })

  test('lengthens a track that is too short', () => {
    const rows = Array.from({ length: 16 }, (_, i) => [0.25 + 0.5 * (i % 8), i < 8 ? 0.5 : 1.5, 0.2])
    const { experiment, adjustments } = setTrack(sample(rows), true)
    expect(experiment.arena.width).toBeGreaterThan(6.4)
    expect(worstOverlap(experiment)).toBe(0)
    expect(adjustments).toContain('The arena has grown to hold them.')
  })
})

test('speed and direction are exact along the axes', () => {
  expect([0, 90, 180, -90, 450].map((degrees) => fromPolar(2, degrees))).toEqual([
    [2, 0],
    [0, 2],
    [-2, 0],
    [0, -2],
    [0, 2]
  ])
  expect(fromPolar(2, 30)).toEqual([expect.closeTo(Math.sqrt(3), 14), 1])
  expect(
    [
      [-1, 0],
      [-1, -0],
      [0, -3],
      [1, 1]
    ].map(directionOf)
  ).toEqual([180, 180, -90, 45])
})
