import { expect, test } from 'vitest'
import { fitCurve } from '../../../src/experiment/fit/fitCurve'
import { leastSquares } from '../../../src/experiment/fit/leastSquares'

const numbers = (text) => text.trim().split(/\s+/).map(Number)
const pointsOf = (x, y) => x.map((x, i) => ({ x, y: y[i] }))
const counting = (length, at) => Array.from({ length }, (_, i) => at(i))

// Observations and certified values from NIST's Statistical Reference Datasets (www.itl.nist.gov/div898/strd).
const DAN_WOOD = {
  x: [1.309, 1.471, 1.49, 1.565, 1.611, 1.68],
  y: [2.138, 3.421, 3.597, 4.34, 4.882, 5.66],
  values: [7.6886226176e-1, 3.8604055871],
  errors: [1.828197386e-2, 5.1726610913e-2],
  scatter: 3.2853114039e-2,
  digits: 8
}
const CERTIFIED = {
  NoInt1: {
    kind: 'proportional',
    x: counting(11, (i) => 60 + i),
    y: counting(11, (i) => 130 + i),
    values: [2.07438016528926],
    errors: [0.165289256198347e-1],
    scatter: 3.56753034006338,
    digits: 13
  },
  Norris: {
    kind: 'line',
    x: numbers(`0.2 337.4 118.2 884.6 10.1 226.5 666.3 996.3 448.6 777.0 558.2 0.4 0.6 775.5 666.9 338.0 447.5 11.6
      556.0 228.1 995.8 887.6 120.2 0.3 0.3 556.8 339.1 887.2 999.0 779.0 11.1 118.3 229.2 669.1 448.9 0.5`),
    y: numbers(`0.1 338.8 118.1 888.0 9.2 228.1 668.5 998.5 449.1 778.9 559.2 0.3 0.1 778.1 668.8 339.3 448.9 10.8
      557.7 228.3 998.0 888.8 119.6 0.3 0.6 557.6 339.3 888.0 998.5 778.9 10.2 117.6 228.9 668.4 449.2 0.2`),
    values: [1.00211681802045, -0.262323073774029],
    errors: [0.429796848199937e-3, 0.232818234301152],
    scatter: 0.884796396144373,
    digits: 11
  },
  Pontius: {
    kind: 'parabola',
    x: counting(40, (i) => 150000 * ((i % 20) + 1)),
    y: numbers(`.11019 .21956 .32949 .43899 .54803 .65694 .76562 .87487 .98292 1.09146 1.20001 1.30822 1.41599
      1.52399 1.63194 1.73947 1.84646 1.95392 2.06128 2.16844 .11052 .22018 .32939 .43886 .54798 .65739 .76596
      .87474 .98300 1.09150 1.20004 1.30818 1.41613 1.52408 1.63159 1.73965 1.84696 1.95445 2.06177 2.16829`),
    values: [-0.316081871345029e-14, 0.732059160401003e-6, 0.673565789473684e-3],
    errors: [0.486652849992036e-16, 0.157817399981659e-9, 0.107938612033077e-3],
    scatter: 0.205177424076185e-3,
    digits: 11
  },
  DanWood: { ...DAN_WOOD, kind: 'power' },
  // a x^b is a exp(b ln x).
  'DanWood against ln x': { ...DAN_WOOD, kind: 'exponential', x: DAN_WOOD.x.map(Math.log) }
}

test.each(Object.entries(CERTIFIED))(
  '%s agrees with NIST',
  (_, { kind, x, y, values, errors, scatter, digits }) => {
    const fit = fitCurve(kind, pointsOf(x, y))
    const found = [
      ...fit.parameters.map(({ value }) => value),
      ...fit.parameters.map(({ error }) => error),
      fit.scatter
    ]
    const certified = [...values, ...errors, scatter]
    expect(found).toHaveLength(certified.length)
    found.forEach((value, i) => expect(Math.abs(value / certified[i] - 1)).toBeLessThan(10 ** -digits))
  }
)

test('a polynomial of the fifth degree is found again (NIST’s Wampler1)', () => {
  const columns = counting(6, (power) => counting(21, (x) => x ** power))
  const y = counting(21, (x) => columns.reduce((sum, column) => sum + column[x], 0))
  for (const value of leastSquares(columns, y).parameters) expect(value).toBeCloseTo(1, 8)
})

test('error bars weight the points, and set the least that the errors can be', () => {
  // For y = a x, a = Σ(xy/σ²) / Σ(x²/σ²), and its error is 1 / √Σ(x²/σ²).
  const fit = fitCurve('proportional', [
    { x: 1, y: 2.1, yError: 0.1 },
    { x: 2, y: 4, yError: 0.4 }
  ])
  expect(fit.parameters[0].value).toBeCloseTo(260 / 125, 12)
  expect(fit.parameters[0].error).toBeCloseTo(1 / Math.sqrt(125), 12)
  const uncertainX = fitCurve('proportional', [{ x: 2, y: 6, xError: 0.1 }])
  expect(uncertainX.parameters[0].error).toBeCloseTo(0.15, 9)
})

test.each([
  ['line', (x) => 2 * x + 1, [2, 1]],
  ['power', (x) => -3e-21 / x, [-3e-21, -1]],
  ['exponential', (x) => 5 * Math.exp(-0.3 * x), [5, -0.3]]
])('the true %s lies within two errors about 95 times in 100', (kind, law, truth) => {
  let seed = 1
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647
  const gauss = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random())
  const sigma = 0.01 * Math.abs(law(1))
  const hits = counting(300, () => {
    const points = counting(40, (i) => ({ x: 1 + i / 4, y: law(1 + i / 4) + sigma * gauss() }))
    return fitCurve(kind, points).parameters.map(
      ({ value, error }, k) => Math.abs(value - truth[k]) < 2 * error
    )
  }).flat()
  const share = hits.filter(Boolean).length / hits.length
  expect(share).toBeGreaterThan(0.92)
  expect(share).toBeLessThan(0.98)
})

test('a fit that cannot be made says why, and two points give a line with no errors', () => {
  expect(fitCurve('line', pointsOf([1, 1, 1], [1, 2, 3]))).toContain('2 values of x')
  expect(fitCurve('power', pointsOf([-1, 0, 1], [1, 2, 3]))).toContain('above 0')
  expect(fitCurve('exponential', pointsOf([1, 2, 3], [0, 0, 0]))).toContain('No curve')
  const [slope] = fitCurve('line', pointsOf([0, 2], [1, 5])).parameters
  expect(slope.value).toBeCloseTo(2, 12)
  expect(slope.error).toBeUndefined()
})
