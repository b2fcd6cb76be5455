import { expect, it } from 'vitest'
import { seededRandom } from '../../../src/experiment/generators/random'
import { accountedEnergy, accountedMomentum } from '../../../src/experiment/quantities/ledger'
import { createSimulation } from '../../../src/physics/createSimulation'
import { originOf } from '../../../src/physics/measure/reference'
import { Runner } from '../../../src/renderer/run/worker/runner'
import { crowd } from '../../experiment/recording/scenes'

const near = (value) => expect.closeTo(value, 8)
const isBusy = ({ goal, catchingUp, following, measuring, page }) =>
  goal === 'underWay' ||
  catchingUp ||
  following !== undefined ||
  measuring !== undefined ||
  page === 'underWay'

function randomGoal(random, stepped) {
  const time = 1.5 * random()
  const goals = [
    ...['time', 'time', 'timeOrCollision'].map((to) => ({ to, time })),
    ...['nextCollision', 'previousCollision', 'halt', 'start'].map((to) => ({ to })),
    ...(stepped ? [1, 1, -1].map((direction) => ({ to: 'solverFrame', direction })) : [])
  ]
  return goals[Math.floor(random() * goals.length)]
}

it.each([
  ['elastic', crowd()],
  ['sticking', crowd({ stick: true })],
  ['stopped at a collision', { ...crowd({ restitution: 0.8 }), stop: { collisions: 7 } }],
  ['stepped', { ...crowd({ solver: 'stepped', gravity: [0, -2] }), stop: { time: 1.21 } }],
  ['stepped to a collision', { ...crowd({ solver: 'stepped' }), stop: { collisions: 9 } }]
])('settles with trails on the balls and a closed ledger, whatever was dropped half done: %s', (_, scene) => {
  const random = seededRandom(5)
  const runner = new Runner(createSimulation(scene))
  // With no time to work in, a turn does one step of each job.
  const turn = (request = {}) =>
    runner.work({ milliseconds: 0, wantsReadings: true, wantsStatistics: true, ...request })
  for (const reference of ['lab', 4, 'centre']) {
    turn({
      outlook: { reference, traced: [2, 'centre'], lasting: [5], compare: Boolean(scene.stepped) },
      follow: { reference, balls: [2], quantities: ['positionX'], angularMomentum: true },
      measure: { from: turn().time, groups: [Int32Array.from(scene.balls.mass.keys())] }
    })
    let first
    for (let move = 0; move < 15; move++) {
      turn({ goal: randomGoal(random, scene.stepped), page: { ball: undefined, turn: 'latest' } })
      let report = turn({ goal: randomGoal(random, scene.stepped) })
      for (let turns = 0; isBusy(report); report = turn()) expect(++turns).toBeLessThan(5000)

      const { frame, readings } = report
      const sums = [accountedEnergy(readings.totals), ...accountedMomentum(readings.totals)]
      expect(sums).toEqual((first ??= sums).map(near))
      expect(readings.statistics.speeds[0].temperature).toBeGreaterThan(0)
      if (!frame || frame.step?.phase === 'overlap') continue
      expect(frame.trails.map(({ ball }) => ball)).toEqual([2, 5])
      const [start, now] = [scene.balls.state, frame.balls].map(
        (state) => originOf(reference, state, scene.balls.mass).position
      )
      for (const { ball, points } of frame.trails) {
        const seen = [0, 1].map((axis) => frame.balls[4 * ball + axis] - now[axis] + start[axis])
        expect([...points.slice(-2)]).toEqual(seen.map(near))
      }
      const plain = createSimulation(scene)
      plain.advance(frame.time)
      expect(frame.balls).toEqual(plain.readBalls())
    }
  }
})
