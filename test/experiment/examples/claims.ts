import { expect, test } from 'vitest'
import { EXAMPLES } from '../../../src/experiment/examples/catalog'
import { parseOverride, withOverrides } from '../../../src/experiment/override'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { findOverlaps } from '../../../src/physics/overlaps'
import { advanceToStop } from '../../../src/physics/stop'
import { splitNotes } from '../../../src/renderer/run/splitNotes'

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

/** A run that can be read at later and later times. It starts at `until`, or else at its stop. */
export function play(experiment, changes, until = Infinity) {
  const scene = toScene(withOverrides(experiment, changes.map(parseOverride)))
  expect(findOverlaps(scene)).toEqual([])
  const simulation = createSimulation(scene)
  const records = []
  const onCollision = scene.balls.count < 50 ? (record) => void records.push(record) : undefined
  function at(time) {
    expect(advanceToStop(simulation, time, scene.stop, { budget: 1e8, onCollision })).toBe(true)
    expect(simulation.jam).toBeUndefined()
    const state = simulation.readBalls()
    const balls = Array.from({ length: scene.balls.count }, (_, i) => {
      const [x, y, vx, vy] = state.subarray(4 * i)
      return {
        x,
        y,
        vx,
        vy,
        speed: Math.hypot(vx, vy),
        mass: scene.balls.mass[i],
        radius: scene.balls.radius[i]
      }
    })
    const [A, B] = balls
    return { balls, A, B, records, time: simulation.time, ...simulation.totals(), at }
  }
  return at(until)
}

const NUMBER = /-?\d+(\.\d+)?/g
const plain = (text) => text.replaceAll('\u00a0', ' ').replaceAll('−', '-')

/**
 * Holds an example to its notes, every number of which must be quoted to one of these:
 *
 * - `given(text, ...values)` compares the numbers in the text, in order, with values of the set-up.
 * - `says(text, ...measured)` does so with results of the run, and the text must be among what Hide results
 *   conceals. The notes' numbers come from theory, never from a run.
 * - `change(text, override)` makes the edit that the text asks for, with its numbers in place of each `#`.
 */
export function claims(title, check) {
  test(title, () => {
    const experiment = EXAMPLES.find((example) => example.title === title).make()
    const notes = plain(experiment.notes)
    const { task } = splitNotes(notes)
    const unquoted = notes.split('')
    function numbersIn(text, from = task.length) {
      const at = notes.indexOf(plain(text), from)
      expect(at, `the place of “${text}”`).toBeGreaterThanOrEqual(0)
      unquoted.fill(' ', at, at + text.length)
      return plain(text).match(NUMBER) ?? []
    }
    const saysWithin =
      (toleranceOf, from?) =>
      (text, ...measured) => {
        const numbers = numbersIn(text, from)
        expect(measured).toHaveLength(numbers.length)
        numbers.forEach((number, i) => {
          expect(Math.abs(measured[i] - number), `${text}: got ${measured[i]}`).toBeLessThanOrEqual(
            toleranceOf(number)
          )
        })
      }
    check({
      experiment,
      run: (...changes) => play(experiment, changes),
      start: (...changes) => play(experiment, changes, 0),
      given: saysWithin(() => 1e-9, 0),
      says: saysWithin(() => 1e-9),
      /** To the digits that are written. */
      rounds: saysWithin((number) => 0.5 * 10 ** -(number.split('.')[1]?.length ?? 0)),
      /** To a share of each number, for what is true on average. */
      about: (share) => saysWithin((number) => share * Math.abs(number)),
      stated: (text) => Number(numbersIn(text)[0]),
      change(text, override) {
        const numbers = numbersIn(text)
        expect(numbers).toHaveLength(override.split('#').length - 1)
        return override.replaceAll('#', () => numbers.shift())
      }
    })
    expect(unquoted.join('').match(NUMBER), 'numbers that nothing checks').toBeNull()
  })
}
