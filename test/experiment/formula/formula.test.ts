import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compoundUnit, measureOf, unitOf } from '../../../src/experiment/formula/measure'
import { readFormula } from '../../../src/experiment/formula/readFormula'
import { parseNumber } from '../../../src/renderer/numbers/parseNumber'

test.each([
  ['0.4*sin(30°)', 'm/s', 0.2],
  ['2 cos(90°)', 'm/s', 0],
  ['0,4 × sin(30°) cm/s', 'm/s', 0.002],
  ['0.1 + 0.2', '', 0.3],
  ['1 m + 20 cm', 'm', 1.2],
  ['2*3 cm', 'm', 0.06],
  ['6 m / 2 s', 'm/s', 3],
  ['(1 + 2)/60 s', 's', 0.05],
  ['2²', '', 4],
  ['-2^2', '', -4],
  ['2^3^2', '', 512],
  ['2**-1', '', 0.5],
  ['8/4/2', '', 1],
  ['=1-2-3', '', -4],
  ['√2', '', Math.SQRT2],
  ['sqrt(2 * 9.8 m/s² * 2.5 m)', 'm/s', 7],
  ['½ * 250 g * (4 m/s)²', 'J', 2],
  ['2π', 'rad/s', 2 * Math.PI],
  ['2pi', 'rad/s', 2 * Math.PI],
  ['pi/6', '°', 30],
  ['π/6 rad', '°', 30],
  ['90 - 30', '°', 60],
  ['asin(0.5)', '°', 30],
  ['atan(1) + 10°', '°', 55],
  ['sin(π/6)', '', 0.5],
  ['(2 m/s) / (10 cm)', 'rad/s', 20],
  ['3 rad/s * 20 cm', 'm/s', 0.6],
  ['log(1000)', '', 3],
  ['2 * 40%', '', 0.8],
  ['2 * 40%', '%', 80],
  ['2 * 3×10⁸', 'm/s', 6e8]
])('%s in a field of %s is %s', (text, unit, value) => {
  expect(parseNumber(text, unit)).toEqual({ value })
})

test.each([
  ['sin(30)', 'Type sin(30°) or sin(30 rad).'],
  ['1 m + 2 kg', 'not m and kg'],
  ['1 + 20 cm', 'not a plain number and m'],
  ['2 * 3 kg', 'comes out in kg'],
  ['sin(2 m)', 'needs an angle'],
  ['sqrt(-1)', 'has no value'],
  ['sin(asin(2))', 'has no value'],
  ['1/(1-1)', 'divided by zero'],
  ['tan(90°)', 'divided by zero'],
  ['1/2π', 'Use brackets'],
  ['2*1,000', 'Type 1000 or 1.000'],
  ['2*(3', 'Type a number'],
  ['constructor(1)', 'Type a number'],
  ['1; alert(1)', 'Type a number']
])('%s is refused', (text, reason) => {
  expect(parseNumber(text, 'm').error).toContain(reason)
})

test('the functions agree with the language’s own', () => {
  const functions = {
    ...Object.fromEntries(['sin', 'cos', 'tan', 'atan', 'exp'].map((name) => [name, Math[name]]))
  }
  Object.assign(functions, {
    ln: Math.log,
    log: Math.log10,
    sqrt: Math.sqrt,
    asin: Math.asin,
    acos: Math.acos
  })
  const pure = () => measureOf('').dimension
  const property = fc.property(fc.integer({ min: -9000, max: 9000 }), (count) => {
    const x = count / 1000 + 1e-4
    for (const [name, expected] of Object.entries(functions)) {
      const found = readFormula(`${name}(x)`, pure).at(() => x)
      if (Number.isNaN(expected(x))) expect(found).toBeNaN()
      else expect(Math.abs(found / expected(x) - 1)).toBeLessThan(1e-9)
    }
  })
  fc.assert(property, { seed: 1 })
})

test('no text throws, or gives anything but a finite number or a reason', () => {
  const piece = fc.constantFrom(
    ...'1 0 2.5 1e308 ( ) + - * / ^ ² √ π ° m kg s sin( asin( ln( exp( % , ½'.split(' '),
    ' '
  )
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    const { value, error } = parseNumber(pieces.join(''), 'm')
    expect(Number.isFinite(value) || error.length > 0).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 2000 })
})

test.each([
  ['½ m v²', 'J', 9],
  ['2 m', 'kg', 4],
  ['1/m', '1/kg', 0.5],
  ['m * 9.81 m/s²', 'N', 19.62],
  ['m v', 'kg·m/s', 6],
  ['v / 2 s', 'm/s²', 1.5],
  ['sqrt(m)', 'kg^0.5', Math.SQRT2]
])('with a mass m and a speed v, %s is in %s', (text, unit, value) => {
  const term = readFormula(text, (name) => measureOf({ m: 'kg', v: 'm/s' }[name] ?? '?')?.dimension)
  expect(unitOf(term.dimension)).toBe(unit)
  expect(term.at((name) => ({ m: 2, v: 3 })[name])).toBeCloseTo(value, 12)
})

test.each([
  ['kg·m/s', 's', -1, 'N'],
  ['m/s', 's', 1, 'm'],
  ['N', 's', 1, 'N·s'],
  ['rad/s', 's', 1, 'rad'],
  ['m/s', '°', -1, '(m/s)/°'],
  ['cm', 's', -2, 'cm/s²'],
  ['°', '°', -1, ''],
  ['', 'kg', -1, '1/kg']
])('%s times %s to the power %s is %s', (first, second, power, unit) => {
  expect(compoundUnit(first, second, power)).toBe(unit)
})
