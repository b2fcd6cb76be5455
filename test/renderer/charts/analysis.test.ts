import { expect, test } from 'vitest'
import { analysed, inSentences } from '../../../src/renderer/charts/analysis/analysed'
import { readRange, readSpot } from '../../../src/renderer/charts/analysis/readings'
import { timeAxis, valueAxis } from '../../../src/renderer/numbers/axes'
import { Digits } from '../../../src/renderer/numbers/digits'
import { parseWithError, withError } from '../../../src/renderer/numbers/withError'

const digits = new Digits(4)
const curveOf = (times, values, more) => ({
  ...{ label: 'A', color: 'text', stroke: { width: 1, dash: [] }, ...more },
  points: { times: Float64Array.from(times), values: Float64Array.from(values) }
})
const plotOf = (curve, unit) => {
  const { times, values } = curve.points
  const y = valueAxis(Math.min(...values), Math.max(...values), 0, unit)
  return { label: 'y against time', drawing: { curves: [curve], x: timeAxis(times.at(-1)), y } }
}

const step = curveOf([0, 1, 1, 4], [2, 2, -1, -1])

test('a line with a jump is read at a place and over a range', () => {
  const { drawing } = plotOf(step, 'm/s')
  expect([0.2, 0.3].map((across) => readSpot(drawing, [across, 0]).values[0].value)).toEqual([2, -1])
  expect(readRange(step, { min: 0.5, max: 2.5 })).toEqual({
    from: 0.5,
    to: 2.5,
    change: -3,
    mean: -0.25,
    slope: -1.5,
    area: -0.5
  })
  expect(readRange(step, { min: 3, max: 9 })).toMatchObject({ to: 4, area: -1 })
  expect(readRange(step, { min: 5, max: 9 })).toBeUndefined()
  const impulses = curveOf([1, 3], [10, 20], { spikes: true })
  expect(readRange(step, { min: 0.5, max: 2.5 }, impulses).area).toBe(9.5)
})

test('a fit has the units of its axes, whatever their powers of ten', () => {
  const times = Array.from({ length: 41 }, (_, i) => i * 1e-4)
  const fall = plotOf(
    curveOf(
      times,
      times.map((t) => 1e-4 - 4.905 * t * t)
    ),
    'm'
  )
  expect(analysed(fall, { fit: 'parabola', range: [0.00105, 0.00395] }, digits).fit.terms).toEqual([
    'y = a x² + b x + c',
    'a = −4.905 ± 0 m/s²',
    'b = 0.000 ± 0 m/s',
    'c = 1.000×10⁻⁴ ± 0 m'
  ])
  expect(analysed(plotOf(step, 'kg·m/s'), { fit: 'line', range: [2, 3] }, digits).fit.terms[1]).toBe(
    'a = 0.000 ± 0 N'
  )
})

test('logarithmic axes and a power law say what they leave out', () => {
  const dots = plotOf(curveOf([0, 1, 2, 4], [0, 3, 12, 48], { dots: true }), 'J')
  const result = analysed(dots, { fit: 'power', logX: true, logY: true, curve: '1e9' }, digits)
  expect([result.drawing.x.ticks, result.drawing.y.ticks]).toEqual([
    [1, 2, 5],
    [2, 5, 10, 20, 50]
  ])
  expect(inSentences(result)).toBe(
    'Power fit: y = a x^b, a = 3.000 ± 0 J/s², b = 2.000 ± 0; 3 points, scatter 0 J. ' +
      'A logarithmic axis cannot show 1 point at 0 or below. The fit leaves out 1 point at x ≤ 0. ' +
      'The curve lies outside the graph.'
  )
})

test.each([
  ['0.25 ± 0.01', 0.25, 0.01],
  ['0,25+-0,01', 0.25, 0.01],
  ['−0.25 +/- 4%', -0.25, 0.01],
  ['250 ± 10 g', 0.25, 0.01],
  ['250 g ± 10', 0.25, 0.01],
  ['(250 ± 10) g', 0.25, 0.01],
  ['(2.5 ± 0.1)×10⁻¹', 0.25, 0.01],
  ['0.25 kg ± 10 g', 0.25, 0.01],
  ['1/4', 0.25, undefined]
])('%s is read in a column of kg', (text, value, error) => {
  expect(parseWithError(text, digits, { unit: 'kg' })).toEqual({ value, error })
})

test('a value ends where its error’s second digit does', () => {
  const written = [
    [1.23456, 0.0567],
    [-0.001, 0.5],
    [6.213e-21, 1.3e-22],
    [1234.5, 250]
  ]
  expect(written.map(([value, error]) => withError(digits, { value, error }))).toEqual([
    '1.235 ± 0.057',
    '0.00 ± 0.50',
    '(6.21 ± 0.13)×10⁻²¹',
    '1235 ± 250'
  ])
})

test.each(['power', 'exponential'])('a %s fit says that it cannot follow points across zero', (fit) => {
  const notesOn = (values) =>
    analysed(plotOf(curveOf([1, 2, 3, 4], values, { dots: true }), 'J'), { fit }, digits).notes
  expect(notesOn([-1, 1, 4, 9])).toEqual([expect.stringContaining('both sides of y = 0')])
  expect(notesOn([-1, -2, -4, -9])).toEqual([])
})
