import { expect, test } from 'vitest'
import { known, square, times } from '../../../../src/renderer/panels/explain/writer/formula'

test.each([20, -20])('a number does not run into the square of %d', (speed) => {
  const { text } = times(known('m', 500), square(known('v', speed))).write(
    { numbers: ({ value }) => value.map(String), isYDown: false },
    true
  )
  expect(text).toMatch(/^\{500\} \\cdot /)
})
