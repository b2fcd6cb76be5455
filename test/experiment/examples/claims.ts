import { expect, test } from 'vitest'
import { EXAMPLES } from '../../../src/experiment/examples/catalog'
import { parseOverride, withOverrides } from '../../../src/experiment/override'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { advanceToStop } from '../../../src/physics/stop'

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

/** A run that can be read at later and later times. It starts at `until`, or else at its stop. */
function play(experiment, changes, until = Infinity) {
  const scene = toScene(withOverrides(experiment, changes.map(parseOverride)))
  const simulation = createSimulation(scene)
  const records = []
  const onCollision = scene.balls.count < 50 ? (record) => void records.push(record) : undefined
  function at(time) {
    expect(advanceToStop(simulation, time, scene.stop, { budget: 1e8, onCollision })).toBe(true)
    expect(simulation.jam).toBeUndefined()
    const state = simulation.readBalls()
    const balls = Array.from({ length: scene.balls.count }, (_, i) => {
      const [x, y, vx, vy] = state.subarray(4 * i)
      return { x, y, vx, vy, speed: Math.hypot(vx, vy) }
    })
    const [A, B] = balls
    return { balls, A, B, records, time: simulation.time, ...simulation.totals(), at }
  }
  return at(until)
}

/**
 * Holds an example to its notes. `says(text, ...measured)` finds the text in the notes, and compares the
 * numbers in it, in order, with those of the run. The notes' numbers come from theory, never from a run.
 */
export function claims(title, check) {
  test(title, () => {
    const experiment = EXAMPLES.find((example) => example.title === title).make()
    function numbersIn(text) {
      expect(experiment.notes.normalize('NFKC')).toContain(text.normalize('NFKC'))
      return text.replaceAll('−', '-').match(/-?\d+(\.\d+)?/g) ?? []
    }
    const saysWithin =
      (toleranceOf) =>
      (text, ...measured) => {
        const numbers = numbersIn(text)
        expect(measured).toHaveLength(numbers.length)
        numbers.forEach((number, i) => {
          expect(Math.abs(measured[i] - number), `${text}: got ${measured[i]}`).toBeLessThanOrEqual(
            toleranceOf(number)
          )
        })
      }
    check({
      run: (...changes) => play(experiment, changes),
      start: (...changes) => play(experiment, changes, 0),
      says: saysWithin(() => 1e-9),
      /** To the digits that are written. */
      rounds: saysWithin((number) => 0.5 * 10 ** -(number.split('.')[1]?.length ?? 0)),
      /** To a share of each number, for what is true on average. */
      about: (share) => saysWithin((number) => share * Math.abs(number)),
      stated: (text) => Number(numbersIn(text)[0])
    })
  })
}
