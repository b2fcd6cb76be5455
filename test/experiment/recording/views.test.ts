import { describe, expect, it } from 'vitest'
import { gas } from '../../../bench/scenes'
import { Comparison } from '../../../src/experiment/recording/comparison'
import { finish } from '../../../src/experiment/recording/cursor'
import { readPage } from '../../../src/experiment/recording/log/logPage'
import { SolverFrames, totalsBefore } from '../../../src/experiment/recording/solverFrames'
import { accountedEnergy, accountedMomentum } from '../../../src/experiment/quantities/ledger'
import { Trails } from '../../../src/experiment/recording/paths/trails'
import { viewPage } from '../../../src/experiment/recording/log/viewedPage'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { collisionsOf, crowd, GLANCING, plainRun, record, sceneOf } from './scenes'

const near = (value) => expect.closeTo(value, 9)
const OPEN = { width: 4, height: 2, boundary: 'open' }
const pairs = (points) =>
  Array.from({ length: points.length / 2 }, (_, i) => [points[2 * i], points[2 * i + 1]])

const stateAt = (scene, time) => plainRun(scene, time).balls

/** Summed ball by ball, from velocities less that of ball `rider`. */
function motionFrom(rider, state, mass) {
  const seen = [...mass].map((m, i) => [
    m,
    state[4 * i + 2] - state[4 * rider + 2],
    state[4 * i + 3] - state[4 * rider + 3]
  ])
  const sum = (term) => seen.reduce((total, ball) => total + term(...ball), 0)
  return {
    kinetic: sum((m, x, y) => (m * (x * x + y * y)) / 2),
    momentum: [sum((m, x) => m * x), sum((m, _, y) => m * y)]
  }
}

describe('a stop', () => {
  it('ends the run at its time, from any seek', () => {
    const recording = record(sceneOf({ ...GLANCING, stop: { time: 0.7 } }))
    finish(recording.seek(5))
    expect([recording.time, recording.end, recording.atStop]).toEqual([0.7, 0.7, true])
    expect(finish(recording.seekNextCollision(100))).toBe(false)
    finish(recording.seek(0.2))
    expect(recording.atStop).toBe(false)
  })

  it('ends it with the nth collision between balls on show, and counts none with a wall', () => {
    const fifth = collisionsOf(crowd(), 5).filter(({ balls }) => balls.length > 1)[4]
    const recording = record({ ...crowd(), stop: { collisions: 5 } })
    for (const time of [10, 0.01, 20]) finish(recording.seek(time))
    expect([recording.time, recording.collision, recording.present().collisions]).toEqual([
      fifth.time,
      fifth,
      5
    ])
  })
})

describe.each([
  ['with walls', {}],
  ['under gravity', { gravity: [0, -3], restitution: 0.9 }]
])('a ball’s frame %s', (_, physics) => {
  const scene = crowd(physics)
  const recording = record(scene)
  finish(recording.seek(2))

  it('has lines that jump at each collision as the balls’ own sums do, and a ledger that closes', () => {
    finish(recording.follow({ reference: 3, balls: [], quantities: [], angularMomentum: false }))
    const { kinetic, accountedEnergy, accountedY } = recording.series().totals
    for (const { time } of collisionsOf(scene, 2)) {
      const drawn = kinetic.values.filter((_, i) => kinetic.times[i] === time)
      const [before, after] = [time - 1e-12, time].map((at) =>
        motionFrom(3, stateAt(scene, at), scene.balls.mass)
      )
      // A level stretch keeps only its ends.
      if (Math.abs(after.kinetic - before.kinetic) < 1e-6) continue
      expect([drawn[0], drawn.at(-1)]).toEqual([near(before.kinetic), near(after.kinetic)])
    }
    for (const { values } of [accountedEnergy, accountedY])
      for (const value of values) expect(value).toEqual(near(values[0]))
  })

  it('has a log with the totals before and after', () => {
    const page = finish(readPage(recording.log, { ball: undefined, turn: 'first' }))
    const { entries } = finish(viewPage(page, 3, recording))
    expect(entries.length).toBeGreaterThan(20)
    for (const { time, before, after } of entries) {
      for (const [motion, at] of [
        [before, time - 1e-12],
        [after, time]
      ]) {
        const { kinetic, momentum } = motionFrom(3, stateAt(scene, at), scene.balls.mass)
        expect(motion).toEqual({ kinetic: near(kinetic), momentum: momentum.map(near) })
      }
    }
  })
})

describe('trails', () => {
  function trailsAt(scene, traced, reference, times) {
    const recording = record(scene)
    const trails = new Trails(recording, traced, reference)
    return times.map((time) => (finish(recording.seek(time)), finish(trails.upTo(time)))).at(-1)
  }

  it('have a corner where a collision was, after any seeks, and none of what lies ahead', () => {
    const { trails, centrePath } = trailsAt(
      sceneOf({ ...GLANCING, arena: OPEN }),
      [0, 'centre'],
      'lab',
      [30, 0.3, 1]
    )
    const points = pairs(trails[0].points)
    expect(points[0]).toEqual([1, 0.9])
    expect(points).toContainEqual([near(1 + 16 / 15), near(0.9)])
    expect(points.at(-1)).toEqual([near(1 + 16 / 15 - (0.88 * 7) / 15), near(0.9 - (2.16 * 7) / 15)])
    expect(pairs(centrePath).at(-1)).toEqual([near(2.25), near(1.125)])
  })

  it('are as the frame of reference saw them', () => {
    const { trails, centrePath } = trailsAt(
      sceneOf({ ...GLANCING, arena: OPEN }),
      [0, 'centre'],
      'centre',
      [1]
    )
    // The view goes with the centre, which so stays where it began.
    expect(pairs(trails[0].points)[0]).toEqual([near(1), near(0.9)])
    for (const point of pairs(centrePath)) expect(point).toEqual([near(2.5), near(1.125)])
  })

  it('are bounded in a crowd, keep their corners, and break at a periodic edge', () => {
    const scene = toScene(gas(300, { boundary: 'periodic' }))
    const { trails } = trailsAt(scene, [...Array(50).keys()], 'lab', [1, 2, 3, 4, 5, 6])
    for (const { time, balls } of collisionsOf(scene, 6)) {
      const [{ index, position }] = balls
      if (time > 4.1 && index < 50) expect(pairs(trails[index].points)).toContainEqual(position.map(near))
    }
    expect(Math.max(...trails.map(({ points }) => points.length / 2))).toBeLessThan(100)
    expect(trails.some(({ points }) => points.includes(NaN))).toBe(true)
  })
})

describe('the stepped solver', () => {
  it('is seen to tunnel, beside the exact one', () => {
    const balls = [
      { position: [0.5, 1], velocity: [10, 0], radius: 0.1 },
      { position: [2, 1], radius: 0.1 }
    ]
    const scene = sceneOf({ balls, arena: OPEN, physics: { solver: 'stepped' }, stepped: { timeStep: 0.1 } })
    const recording = record(scene)
    const comparison = new Comparison(recording, createSimulation({ ...scene, stepped: undefined }))
    finish(recording.seek(0.35))
    finish(comparison.measureUpTo(0.35))
    // A should have stopped at 1.8 m after 0.13 s.
    expect([...comparison.errors().largest.values].slice(-3, -1)).toEqual([near(0.7), near(1.7)])
    expect([...finish(comparison.ghostsAt(0.35))]).toEqual([1.8, 1, 0, 0, 3.7, 1, 10, 0].map(near))
  })

  it('has a ledger that closes between finding a frame’s overlaps and curing them', () => {
    const scene = crowd({ solver: 'stepped', gravity: [0, -5], restitution: 0.8, wallRestitution: 0.8 })
    const recording = record(scene)
    const start = recording.totals()
    const frames = new SolverFrames(recording.replay(), 1 / 60)
    let found = 0
    for (let frame = 1; frame <= 90; frame++) {
      finish(recording.seek(frame / 60))
      const contacts = finish(frames.contactsAt(recording.time))
      const totals = totalsBefore(recording.totals(), contacts, scene)
      expect(accountedEnergy(totals)).toEqual(near(accountedEnergy(start)))
      expect(accountedMomentum(totals)).toEqual(accountedMomentum(start).map(near))
      found += contacts.length
    }
    expect(found).toBe(collisionsOf(scene, 1.5).length)
  })
})
