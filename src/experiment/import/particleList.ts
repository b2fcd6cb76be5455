import { findFault } from '../check'
import { DEFAULT_ARENA, EMPTY_EXPERIMENT } from '../defaults'
import type { Ball, Experiment } from '../experiment'
import { ExperimentError, lineAt, quote } from '../fault'
import { MAX_BALLS, TOO_MANY_BALLS } from '../limits'
import { nthName } from '../names'

const FIELDS = ['x', 'y', 'vx', 'vy', 'radius', 'mass', 'red', 'green', 'blue']
const FIRST_COLOR = FIELDS.indexOf('red')

/** A count, then nine numbers for each ball in a walled unit box, parted by any white space. */
export function readParticleList(text: string): Experiment {
  const words = text.matchAll(/\S+/g)
  let position = 0

  function read(what: string, rule: string, isRight: (value: number) => boolean): number {
    const word = words.next().value
    if (!word) throw new ExperimentError(`The list ends before ${what}. Check the count on its first line.`)
    position = word.index
    const value = /^[\d.e+\-−]+$/i.test(word[0]) ? Number(word[0].replaceAll('−', '-')) : NaN
    if (isRight(value)) return value
    throw new ExperimentError(
      `Line ${lineAt(text, position)}: ${what} is ${quote(word[0])}. It must be ${rule}.`
    )
  }

  const count = read('the count of balls', 'a whole number', (value) => Number.isInteger(value) && value >= 0)
  if (count > MAX_BALLS) throw new ExperimentError(TOO_MANY_BALLS)
  const starts: number[] = []
  const balls = Array.from({ length: count }, (_, ball): Ball => {
    const [x, y, vx, vy, radius, mass, ...color] = FIELDS.map((field, index) => {
      const what = `the ${field} of ball ${ball + 1}`
      if (index === 1) starts.push(position)
      return index < FIRST_COLOR
        ? read(what, 'a number, such as 0.5', Number.isFinite)
        : read(what, 'a whole number from 0 to 255', (value) => value === (value & 255))
    })
    const hex = color.map((part) => part.toString(16).padStart(2, '0')).join('')
    const name = nthName(ball)
    return { id: name, name, position: [x, y], velocity: [vx, vy], radius, mass, color: `#${hex}` }
  })

  const extra = words.next().value
  if (extra) {
    const place = `Line ${lineAt(text, extra.index)} has ${quote(extra[0])}`
    throw new ExperimentError(`${place} after the last ball. The count on the first line is ${count}.`)
  }
  const experiment = { ...EMPTY_EXPERIMENT, arena: { ...DEFAULT_ARENA, width: 1, height: 1 }, balls }
  const fault = findFault(experiment)
  if (!fault) return experiment
  throw new ExperimentError(`Line ${lineAt(text, starts[fault.path[1] as number])}: ${fault.message}`)
}
