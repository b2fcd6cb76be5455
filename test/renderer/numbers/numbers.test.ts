import fc from 'fast-check'
import { expect, test } from 'vitest'
import { whyOutOfBounds } from '../../../src/renderer/numbers/bounds'
import { Digits } from '../../../src/renderer/numbers/digits'
import {
  formatExact,
  formatNumber,
  formatSetting,
  formatShort
} from '../../../src/renderer/numbers/formatNumber'
import { parseNumber } from '../../../src/renderer/numbers/parseNumber'

const anyDouble = fc.double({ noNaN: true, noDefaultInfinity: true })

test.each([
  ['0,5', 0.5],
  ['1e-3', 0.001],
  ['−2', -2],
  ['1/60', 1 / 60],
  [' .5 ', 0.5],
  ['0.0004', 0.0004],
  ['0,125', 0.125],
  ['2.5 m/s', 2.5],
  ['3×10⁸', 3e8],
  ['1.5 x 10^-3', 0.0015],
  ['6.2×10⁻²¹', 6.2e-21],
  ['-0', 0]
])('%s is read as %s', (text, value) => {
  expect(parseNumber(text, 'm/s')).toEqual({ value })
})

test.each([
  ['250 g', 'kg', 0.25],
  ['2kg', 'kg', 2],
  ['1,5 t', 'kg', 1500],
  ['560 cm', 'm', 5.6],
  ['5mm', 'm', 0.005],
  ['1.8e-1 nm', 'm', 1.8e-10],
  ['3×10² µm', 'm', 3e-4],
  ['36 km/h', 'm/s', 10],
  ['−40 cm s⁻¹', 'm/s', -0.4],
  ['981 cm/s^2', 'm/s²', 9.81],
  ['9.81 m/s²', 'm/s²', 9.81],
  ['1/60 s', 's', 1 / 60],
  ['20 ms', 's', 0.02],
  ['1.5 kJ', 'J', 1500],
  ['30°', '°', 30],
  ['2×', '×', 2]
])('%s in a field of %s is %s', (text, unit, value) => {
  expect(parseNumber(text, unit)).toEqual({ value })
})

test.each([
  ['', 'Type a number'],
  ['two', 'Type a number'],
  ['1.2.3', 'Type a number'],
  ['0x10', 'Type a number'],
  ['5 kg', '“kg” cannot be turned into m'],
  ['5 m/s', '“m/s” cannot be turned into m'],
  ['5 M', '“M” cannot be turned into m'],
  ['5 constructor', 'cannot be turned into m'],
  ['1e308 km', 'too large'],
  ['1 1/2', 'Type a number'],
  ['1½', 'Type a number'],
  ['Infinity', 'Type a number'],
  ['1/0', 'divided by zero'],
  ['1e999', 'too large'],
  ['1e-999', 'too small'],
  ['1,000', 'Type 1000 or 1.000']
])('"%s" is refused', (text, reason) => {
  expect(parseNumber(text, 'm').error).toContain(reason)
})

test.each([
  [3.5, 0, '3.500'],
  [-0.88, 2, '−0.880'],
  [0, 3.5, '0.000'],
  [4e-16, 3.5, '0.000'],
  [-4e-16, 3.5, '0.000'],
  [2e-5, 3.5, '2.0×10⁻⁵'],
  [9.99996, 0, '10.00'],
  [12345.6, 0, '12346'],
  [6.21e-21, 0, '6.210×10⁻²¹'],
  [1e-37, 6e-21, '0'],
  [-2.65e33, 0, '−2.650×10³³']
])('%s beside %s is shown as %s', (value, scale, text) => {
  expect(formatNumber(value, { scale })).toBe(text)
})

test('a long paste is refused for its length', () => {
  expect(parseNumber(`${'1'.repeat(50_000)}!`).error).toContain('too long')
})

test('labels are short, and settings keep what was typed', () => {
  expect([3, 1.25664, 1500, 2e-9, -0.5].map((value) => formatShort(value))).toEqual([
    '3',
    '1.26',
    '1500',
    '2×10⁻⁹',
    '−0.5'
  ])
  expect([1, 0.123456, -2, 1 / 3, 3.4e-10].map((value) => formatSetting(value, 2))).toEqual([
    '1.00',
    '0.123456',
    '−2.00',
    '0.33333',
    '3.4e−10'
  ])
})

test('a field reads its own text back to the bit', () => {
  fc.assert(
    fc.property(anyDouble, fc.nat(8), (value, decimals) => {
      expect(parseNumber(formatExact(value, decimals))).toEqual({ value: value + 0 })
    }),
    { seed: 3, numRuns: 2000 }
  )
})

test('no value is shown as zero, or further off than its last digit', () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-80, max: 1e80, noNaN: true }), (value) => {
      for (const text of [formatNumber(value), formatShort(value), formatSetting(value, 2)]) {
        expect(Math.abs(parseNumber(text).value / value - 1)).toBeLessThan(0.0051)
      }
      expect(parseNumber(formatNumber(value, { scale: value * 1e7 })).value).toBeGreaterThan(0)
    }),
    { seed: 4, numRuns: 2000 }
  )
})

test.each([
  [1.99, 400, '1.990'],
  [-0.04, 2.2, '−0.040'],
  [0.0012, 400, '0.00120'],
  [0.0199, 4, '0.0199'],
  [1e-14, 2, '0.000'],
  [0.25, undefined, '0.250'],
  [6.21e-21, 1e-20, '6.210×10⁻²¹']
])('%d beside %d reads %s', (value, scale, text) => expect(new Digits(4).result(value, scale)).toBe(text))

test.each([
  [1e70, { unit: 'kg', positive: true }, 'Must be at most 1×10⁶⁰ kg.'],
  [1e-70, { unit: 'kg', positive: true }, 'Must be at least 1×10⁻⁶⁰ kg.'],
  [0, { unit: 'm', positive: true }, 'Must be more than 0.'],
  [-1e31, { unit: 'm' }, 'Must be at least −1×10³⁰ m.'],
  [-1e-31, { unit: 'm/s' }, 'Must be 0, or at least 1×10⁻³⁰ m/s in size.'],
  [-1, { unit: 's', min: 0 }, 'Must be at least 0.'],
  [1e-31, { unit: 'm' }, undefined],
  [0, { unit: 'm/s²' }, undefined],
  [1e60, { unit: 'J', min: 0 }, undefined]
])('a field answers %d, within %j, with %s', (value, bounds, reason) => {
  expect(whyOutOfBounds(value, bounds)).toBe(reason)
})
