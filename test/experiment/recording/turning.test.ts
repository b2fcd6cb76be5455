import { expect, it } from 'vitest'
import { finish } from '../../../src/experiment/recording/cursor'
import { Trails, WholeTrails } from '../../../src/experiment/recording/paths/trails'
import { createSimulation } from '../../../src/physics/createSimulation'
import { veiledFrame } from '../../../src/renderer/run/veil'
import { Runner } from '../../../src/renderer/run/worker/runner'
import { BALL, bowling, onTable, rough } from './roughScenes'
import { GLANCING, record, sceneOf } from './scenes'

const near = (...values) => values.map((value) => expect.closeTo(value, 7))
const SLIDING = { ...BALL, velocity: [1.4, 0] }

function frameAt(scene, time, freeBody?) {
  const outlook = { reference: 'lab', traced: [0], compare: false, freeBody }
  const request = { outlook, goal: { to: 'time', time }, milliseconds: Infinity }
  return new Runner(createSimulation(scene)).work(request).frame
}

function trailsAt(scene, time) {
  const recording = record(scene)
  const whole = new WholeTrails(recording, [0], 'lab')
  finish(recording.seek(time))
  return [finish(new Trails(recording, [0], 'lab').upTo(time)).trails[0], finish(whole.upToPlayhead())[0]]
}

it('sends nothing more of a smooth scene', () => {
  const frame = frameAt(sceneOf(GLANCING), 1)
  for (const key of ['turning', 'orientations', 'pocketed', 'forces']) expect(frame).not.toHaveProperty(key)
  expect(frame.trails[0]).not.toHaveProperty('rolling')
})

it('sends how each ball turns and lies', () => {
  const frame = frameAt(rough({ balls: [{ ...BALL, spin: 2 }] }), 0.5)
  expect([...frame.turning]).toEqual([0, 0, 2])
  expect([...frame.orientations]).toEqual(near(Math.cos(0.5), 0, 0, Math.sin(0.5)))
})

it('has a ball in its pocket only from when it fell, whichever way the playhead came', () => {
  const pockets = [{ position: [2.2, 1], radius: 0.2 }]
  const recording = record({ ...sceneOf({ balls: [{ ...BALL, velocity: [2, 0] }] }), pockets })
  finish(recording.seek(1))
  expect(recording.extras()).toEqual({ pocketed: [{ ball: 0, time: expect.closeTo(0.5, 9) }] })
  finish(recording.seek(0.4))
  expect(recording.extras()).toEqual({ pocketed: [] })
})

it('sends the floor’s forces on a ball that slides', () => {
  // N = mg, and friction is μN backwards. The tangent of an upward normal points backwards.
  const [{ normal, force, friction }] = frameAt(bowling(), 0.1, 0).forces.contacts
  expect([...normal, force, friction]).toEqual(near(0, 1, 20, 4))
})

it('sends the table’s friction: μmg, then μᵣmg, then none', () => {
  const at = (time) => frameAt(onTable([SLIDING]), time, 0).forces.table
  expect(at(0.1)).toEqual({ force: near(-4, 0), rolls: false })
  expect(at(0.5)).toEqual({ force: near(-0.2, 0), rolls: true })
  expect(at(60)).toBeUndefined()
})

it('keeps spins and forces back while results are hidden', () => {
  const frame = frameAt(bowling(), 0.5, 0)
  const { turning, forces, orientations, trails } = veiledFrame(frame)
  expect([[...turning], forces, trails[0].rolling]).toEqual([[NaN, NaN, NaN], undefined, undefined])
  expect(orientations).toBe(frame.orientations)
})

it.each([
  ['a table', onTable([{ ...SLIDING, spin: 1 }]), 1],
  ['a floor', bowling(), 0.1]
])('marks where sliding became rolling on %s, after 12v²/49μg', (_, scene, y) => {
  for (const { rolling } of trailsAt(scene, 0.19)) expect(rolling).toEqual([])
  for (const { rolling } of trailsAt(scene, 1)) expect(rolling).toEqual([near(1.24, y)])
})

it('marks no rolling where a hit or a pocket came first', () => {
  const pockets = [{ position: [1.43, 1], radius: 0.2 }]
  for (const { rolling } of trailsAt(onTable([SLIDING], { pockets }), 1)) expect(rolling).toEqual([])
  // It stops dead at 1.23, and its roll then carries it on.
  for (const { rolling } of trailsAt(onTable([SLIDING, { ...BALL, position: [1.43, 1] }]), 1)) {
    expect(rolling).toHaveLength(1)
    expect(rolling[0][0]).toBeGreaterThan(1.23)
    expect(Math.abs(rolling[0][0] - 1.24)).toBeGreaterThan(1e-4)
  }
})

it('follows the parabola of a ball that slips sideways', () => {
  // The slip is (1.2, 1.6) m/s, so it slows by (1.2, 1.6) m/s² for 2/7 s.
  const scene = onTable([{ ...BALL, velocity: [1.2, 0], roll: [16, 0] }])
  for (const { points } of trailsAt(scene, 0.28)) {
    expect(points.length).toBeGreaterThan(30)
    for (let i = 0; i < points.length; i += 2) {
      const time = Math.sqrt((1 - points[i + 1]) / 0.8)
      expect(points[i]).toBeCloseTo(1 + 1.2 * time - 0.6 * time * time, 7)
    }
  }
})

it.each([
  // The slip of 0.7 m/s falls at 3.5 μg cos θ − g sin θ = 8 m/s², while the ball gains 6 − 4 m/s².
  [0.5, [0.7 * 0.0875 + 0.0875 ** 2]],
  [0.2, []]
])('marks where a ball begins to roll down a ramp, if μ = %d lets it', (wallFriction, distances) => {
  const scene = rough({
    physics: { gravity: [0, -10], wallFriction },
    walls: [{ from: [0.2, 1.6], to: [1.8, 0.4] }],
    balls: [{ ...BALL, position: [1.06, 1.08], velocity: [0.56, -0.42] }]
  })
  for (const { rolling } of trailsAt(scene, 0.2))
    expect(rolling).toEqual(distances.map((way) => near(1.06 + 0.8 * way, 1.08 - 0.6 * way)))
})

it('has no forces on a pocketed ball', () => {
  const scene = onTable([SLIDING], { pockets: [{ position: [1.43, 1], radius: 0.2 }] })
  expect(frameAt(scene, 1, 0).forces).toEqual({ ball: 0, contacts: [] })
})
