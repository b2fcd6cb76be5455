import { expect, test } from 'vitest'
import { parseNumber } from '../../src/renderer/numbers/parseNumber'

// The sizes are those of the SI brochure, and of the international yard and pound.
test.each([
  ['2 Kg', 'kg', 2],
  ['2 KG', 'kg', 2],
  ['500 Grams', 'kg', 0.5],
  ['1 lb', 'kg', 0.45359237],
  ['16 oz', 'kg', 0.45359237],
  ['1 u', 'kg', 1.66053906892e-27],
  ['2 Mg', 'kg', 2000],
  ['12 in', 'm', 0.3048],
  ['3 feet', 'm', 0.9144],
  ['5 MM', 'm', 0.005],
  ['2 Å', 'm', 2e-10],
  ['36 kph', 'm/s', 10],
  ['36 km/hr', 'm/s', 10],
  ['36 kmh-1', 'm/s', 10],
  ['36 kilometres per hour', 'm/s', 10],
  ['100 mph', 'm/s', 44.704],
  ['2 ms-1', 'm/s', 2],
  ['2 ms^-1', 'm/s', 2],
  ['2 m.s⁻¹', 'm/s', 2],
  ['2 m/sec', 'm/s', 2],
  ['20 cms⁻¹', 'm/s', 0.2],
  ['2 m/ms', 'm/s', 2000],
  ['2 ms-1', '1/s', 2000],
  ['9.81 m s⁻²', 'm/s²', 9.81],
  ['9.81 ms-2', 'm/s²', 9.81],
  ['9.81 m/s/s', 'm/s²', 9.81],
  ['9.81 N/kg', 'm/s²', 9.81],
  ['9.81 N kg⁻¹', 'm/s²', 9.81],
  ['1 g/cm²', 'kg/m²', 10],
  ['3 Ns', 'kg·m/s', 3],
  ['3 kgms-1', 'kg·m/s', 3],
  ['2 N m', 'J', 2],
  ['2 mJ', 'J', 0.002],
  ['2 MJ', 'J', 2e6],
  ['2 N/cm', 'N/m', 200],
  ['60 rpm', 'rad/s', 2 * Math.PI],
  ['1 rad', '°', 180 / Math.PI],
  ['30º', '°', 30],
  ['2 min', 's', 120],
  ['80%', '', 0.8],
  ['80 %', '%', 80]
])('%s in a field of %s is %s', (text, unit, value) => {
  expect(parseNumber(text, unit).value / value).toBeCloseTo(1, 14)
})

test.each([
  ['2 ms', 'm/s'],
  ['2 ms-1', 'm/s²'],
  ['2 N', 'kg'],
  ['2 g', 'm/s²'],
  ['2 px', 'm'],
  ['2 Hz', 'rad/s'],
  ['2 m/', 'm'],
  ['2 m²', 'm'],
  ['2 m 50', 'm'],
  ['2 m 1', 'm'],
  ['2 kg', ''],
  ['2%', 'm']
])('%s is refused in a field of %s', (text, unit) => {
  expect(parseNumber(text, unit)).toHaveProperty('error')
})
