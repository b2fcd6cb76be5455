import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { finish } from '../../../src/experiment/recording/cursor'
import { collisionsOf, crowd, GLANCING, plainRun, record, sceneOf } from './scenes'

const near = (value) => expect.closeTo(value, 12)
const valuesAt = ({ times, values }, time) => [...values].filter((_, i) => Math.abs(times[i] - time) < 1e-12)

const stateOf = (recording) => ({ balls: recording.readBalls(), totals: recording.totals() })

describe('seeking', () => {
  it.each([
    ['elastic', {}],
    ['inelastic', { restitution: 0.7, wallRestitution: 0.9 }],
    ['falling to rest', { restitution: 0.3, wallRestitution: 0.3, gravity: [0, -9.8] }],
    ['sticking', { stick: true }]
  ])('gives the bits of a plain run, in any order and with seeks dropped half done: %s', (_, physics) => {
    const scene = crowd(physics)
    const time = fc.integer({ min: 1, max: 3000 })
    fc.assert(
      fc.property(fc.array(fc.tuple(time, fc.boolean()), { minLength: 3, maxLength: 6 }), (seeks) => {
        const recording = record(scene)
        for (const [milliseconds, dropped] of seeks) {
          const task = recording.seek(milliseconds / 1000)
          task.next()
          if (dropped) continue
          finish(task)
          expect(stateOf(recording)).toEqual(plainRun(scene, milliseconds / 1000))
        }
      }),
      { seed: 2, numRuns: 6 }
    )
  })

  it('goes back through a collision of restitution 0 to the exact start, and keeps what it recorded', () => {
    const scene = sceneOf({ ...GLANCING, physics: { restitution: 0 } })
    const recording = record(scene)
    finish(recording.seek(1))
    const series = recording.series()
    recording.rewind()
    expect(recording.readBalls()).toEqual(scene.balls.state)
    expect([recording.time, recording.end, recording.totals().dissipated]).toEqual([0, 1, 0])
    expect(recording.series()).toEqual(series)
  })

  it('visits every collision in turn, forwards and backwards', () => {
    const scene = crowd()
    const collisions = collisionsOf(scene, 3)
    const recording = record(scene)
    for (const collision of collisions) {
      finish(recording.seekNextCollision(100))
      expect([recording.time, recording.collision]).toEqual([collision.time, collision])
    }
    finish(recording.seek(60))
    finish(recording.seek(3))
    for (const collision of collisions.toReversed()) {
      finish(recording.seekPreviousCollision())
      expect([recording.time, recording.collision]).toEqual([collision.time, collision])
    }
    expect(finish(recording.seekPreviousCollision())).toBe(false)
  })

  it('stops at each collision on request, both in the recorded part and past it', () => {
    const scene = crowd()
    const recording = record(scene)
    finish(recording.seek(1))
    recording.rewind()
    for (const collision of collisionsOf(scene, 2)) {
      finish(recording.seekUntilCollision(10))
      expect([recording.time, recording.collision]).toEqual([collision.time, collision])
    }
  })

  it('records ahead of a playhead that stays where it is, for so many collisions at most', () => {
    const scene = crowd()
    const collisions = collisionsOf(scene, 3)
    const recording = record(scene)
    finish(recording.seekNextCollision(100))
    finish(recording.recordAhead(3, 5))
    expect([recording.collision, recording.end]).toEqual([collisions[0], collisions[5].time])
    expect(stateOf(recording)).toEqual(plainRun(scene, collisions[0].time))
    finish(recording.seek(3))
    expect([recording.log.count, stateOf(recording)]).toEqual([collisions.length, plainRun(scene, 3)])
  })

  it('stays put, and records nothing, when no collision lies ahead', () => {
    const recording = record(sceneOf({ ...GLANCING, arena: { width: 4, height: 2, boundary: 'open' } }))
    finish(recording.seek(1))
    expect(finish(recording.seekNextCollision(3600))).toBe(false)
    expect([recording.time, recording.end]).toEqual([1, 1])
  })

  it('thins its checkpoints, so that memory levels off', () => {
    const recording = record(crowd())
    finish(recording.seek(1000))
    expect(recording.checkpoints.bytes / recording.checkpoints.start.bytes).toBeLessThan(300)
    expect(recording.log.marks.length).toBeLessThanOrEqual(512)
  })
})

describe('the series', () => {
  it('step at the exact time of a collision', () => {
    const recording = record(sceneOf({ ...GLANCING, physics: { restitution: 0.5 } }))
    finish(recording.seek(0.6))
    const { kinetic, dissipated, accountedEnergy } = recording.series().totals
    // ½ μ (1 − e²) (u₁ − u₂)² = ½ × 0.75 × 0.75 × 2.4²
    expect(valuesAt(kinetic, 8 / 15).slice(0, 2)).toEqual([near(3.5), near(3.5 - 1.62)])
    expect(dissipated.values.at(-1)).toEqual(near(1.62))
    for (const value of accountedEnergy.values) expect(value).toEqual(near(3.5))
  })

  it('follow a fall smoothly', () => {
    const ball = { position: [2, 1.9], radius: 0.1, mass: 2 }
    const recording = record(sceneOf({ balls: [ball], physics: { gravity: [0, -10] } }))
    finish(recording.seek(0.55))
    const { kinetic, potential } = recording.series().totals
    expect(kinetic.times.length).toBeGreaterThan(30)
    kinetic.times.forEach((time, i) => expect(kinetic.values[i]).toEqual(near(100 * time ** 2)))
    potential.times.forEach((time, i) => expect(potential.values[i]).toEqual(near(38 - 100 * time ** 2)))
  })

  it('do not depend on how the run was played', () => {
    const scene = crowd({ restitution: 0.9 })
    const [whole, pieces] = [record(scene), record(scene)]
    finish(whole.seek(5))
    for (const time of [0.013, 1.7, 0.4, 1.71, 4.2, 2, 5]) finish(pieces.seek(time))
    expect(pieces.series()).toEqual(whole.series())
  })

  it("give a ball's whole history when it is asked for late, even as the run goes on", () => {
    const scene = crowd()
    const following = { reference: 'lab', balls: [3], quantities: ['momentumX'], angularMomentum: false }
    const [early, late] = [record(scene), record(scene)]
    finish(early.follow(following))
    finish(early.seek(9))
    finish(late.seek(5))
    const replay = late.follow(following)
    replay.next()
    finish(late.seek(7))
    finish(replay)
    finish(late.seek(9))
    expect(late.series().balls).toEqual(early.series().balls)

    const mass = scene.balls.mass[3]
    const { times, values } = late.series().balls.get(3).momentumX
    for (const { time, balls } of collisionsOf(scene, 9)) {
      const ball = balls.find(({ index }) => index === 3)
      if (ball) expect(values[times.findLastIndex((at) => at <= time)]).toEqual(near(mass * ball.after[0]))
    }
  })
})
