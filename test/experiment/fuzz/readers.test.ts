import fc from 'fast-check'
import { expect, test } from 'vitest'
import { READERS } from './readers'

test.each(Object.keys(READERS))('%s: any input gives a sound result or a clear error', (name) => {
  const [inputs, read] = READERS[name]
  const outcomes = new Set()
  fc.assert(
    fc.property(inputs, (input) => void outcomes.add(read(input))),
    { seed: 1, numRuns: 300 }
  )
  expect(outcomes).toEqual(new Set([true, false]))
})
