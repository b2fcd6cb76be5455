import { expect } from 'vitest'
import { suitedSpeed } from '../../../src/experiment/recording/pace'
import { toScene } from '../../../src/experiment/toScene'
import { claims } from './claims'

const degrees = (radians) => (radians * 180) / Math.PI
const heading = ({ vx, vy }) => degrees(Math.atan2(vy, vx))
const cutOf = ({ contacts: [{ normal }] }) => Math.abs(heading({ vx: normal[0], vy: normal[1] }))

claims('Stun, follow and draw', ({ run, start, given, rounds, change }) => {
  for (const ball of [0, 2, 4]) given('struck at 2 m/s', start().balls[ball].vx)
  /** Its velocity as it starts to roll, from that at the end and the 0.0981 m/s² at which it has slowed since. */
  function rollsAt(ball, friction, ...changes) {
    const { records, balls, time } = run(...changes)
    const struck = records.find((record) => record.balls[0].index === ball).time
    const { vx } = balls[ball]
    return (vx + Math.sign(vx) * 0.0981 * (time - struck)) / (1 + 0.01 / friction)
  }
  rounds('goes on at 0.567', rollsAt(0, 0.2))
  expect(run().balls[2].x).toBeCloseTo(0.6, 9)
  rounds('comes back at 0.486', -rollsAt(4, 0.2))
  rounds('comes back at 0.605', -rollsAt(4, 0.1, change('friction to 0.1', 'table.friction=#')))
})

claims('The 90° and 30° rules', ({ run, given, says, rounds, change }) => {
  const { records, balls } = run()
  expect(records).toHaveLength(2)
  for (const record of records) given('a cut of 30°', cutOf(record))
  says('leaves at 90°', heading(balls[1]) - heading(balls[0]))
  // Alciatore, TP B.13.
  expect(heading(balls[2])).toBeCloseTo(33.67, 2)
  rounds('ends up 33.7°', heading(balls[2]))
  rounds('turned by 27°', heading(run(change('B to y = 0.257 m', 'balls.B.position.y=#')).balls[2]))
})

claims('Throw', ({ experiment: { physics }, run, given, says, rounds, change }) => {
  const { records, A, B } = run()
  given(
    'at 30°. Between real balls μ = 0.06 and e = 0.94',
    cutOf(records[0]),
    physics.friction,
    physics.restitution
  )
  rounds('μ, 3.43°', 30 - heading(B))
  // Alciatore, TP A.5.
  rounds('leaves at 26.57°, and the two paths part at 83.26°', heading(B), heading(B) - heading(A))
  says('It leaves at 30°', heading(run(change('balls to 0', 'physics.friction=#')).B))
})

claims('Pool break', ({ experiment, run, start, given, says, change }) => {
  given('breaks at 10 m/s', start().A.vx)
  const { balls, dissipated, removed } = run()
  expect(balls.map(({ speed }) => speed)).toEqual(Array(16).fill(0))
  says('All 8.5 J', dissipated + removed)
  // The rack is scattered, and in real time.
  const isCrowded = (a) => balls.some((b) => b !== a && Math.hypot(a.x - b.x, a.y - b.y) < 3 * a.radius)
  expect(balls.filter(isCrowded).length).toBeLessThan(8)
  expect(suitedSpeed(toScene(experiment))).toBe(1)
  function restsAt(...changes) {
    let now = start(...changes)
    while (now.time < 15 && now.balls.some(({ speed }) => speed > 0)) now = now.at(now.time + 0.25)
    return now.time
  }
  expect(restsAt(change('rolling friction to 0.05', 'table.rollingFriction=#'))).toBeLessThan(0.7 * restsAt())
})
