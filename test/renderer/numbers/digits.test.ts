import fc from 'fast-check'
import { expect, test } from 'vitest'
import { columnFormat } from '../../../src/renderer/numbers/columnFormat'
import { Digits } from '../../../src/renderer/numbers/digits'
import { estimateFormat } from '../../../src/renderer/numbers/estimateFormat'
import { parseNumber } from '../../../src/renderer/numbers/parseNumber'

test.each([
  [3, ['2.33', '0.72', '−0.02', '0.04', '0.00', '6.21×10⁻²¹', '1.26', '0.53 s', '2.33 ± 0.01']],
  [4, ['2.332', '0.721', '−0.0199', '0.040', '0.000', '6.212×10⁻²¹', '1.257', '0.533 s', '2.332 ± 0.012']],
  [
    6,
    [
      '2.33238',
      '0.72111',
      '−0.019876',
      '0.04000',
      '0.00000',
      '6.21235×10⁻²¹',
      '1.25664',
      '0.53333 s',
      '2.33238 ± 0.01234'
    ]
  ]
])('results, masses, times and estimates follow a choice of %d digits', (count, texts) => {
  const digits = new Digits(count)
  const estimate = { value: 2.3323808, error: 0.01234 }
  expect([
    ...[2.3323808, 0.7211103, -0.0198761, 0.04, 0, 6.212346e-21].map((value) => digits.result(value)),
    digits.given(0.4 * Math.PI),
    digits.time(8 / 15, 1),
    estimateFormat(digits, [estimate], 'm/s').format(estimate)
  ]).toEqual(texts)
})

test('a value is rounded alike alone, beside larger ones, and in a column with a power of ten in its unit', () => {
  const sizes = fc.tuple(fc.integer({ min: 1, max: 1e9 }), fc.integer({ min: -35, max: 20 }))
  const property = fc.property(sizes, fc.nat(1e6), fc.integer({ min: 3, max: 8 }), (size, more, count) => {
    const digits = new Digits(count)
    const value = Number(size.join('e'))
    const larger = value * (1 + more / 1000)
    const alone = parseNumber(digits.result(value)).value
    expect(digits.result(value, larger)).toBe(digits.result(value))
    const { unit, format } = columnFormat(digits, [value, larger], 0, 'J')
    const unitSize = parseNumber(unit === 'J' ? '1' : `1×${unit.replace(' J', '')}`).value
    expect((parseNumber(format(value)).value * unitSize) / alone).toBeCloseTo(1, 12)
  })
  fc.assert(property, { seed: 1, numRuns: 3000 })
})

test('a value halfway between two roundings goes up, whichever way it was worked out', () => {
  expect([0.8125, 0.8124999999999999, 1.0005, -1.0005].map((value) => new Digits(4).result(value))).toEqual([
    '0.813',
    '0.813',
    '1.001',
    '−1.001'
  ])
})
