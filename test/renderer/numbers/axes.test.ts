import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { tickLabel, timeAxis, timeSpan, valueAxis } from '../../../src/renderer/numbers/axes'

const labels = (axis) => axis.ticks.map((tick) => tickLabel(tick, axis))
const size = fc
  .tuple(fc.integer({ min: 100, max: 999 }), fc.integer({ min: -32, max: 36 }))
  .map(([digits, power]) => digits * 10 ** power)

describe('a value axis', () => {
  it('includes zero under a conserved quantity', () => {
    expect(labels(valueAxis(3.5, 3.5 + 1e-15, 1e-11, 'J'))).toEqual(['0', '1', '2', '3', '4'])
  })

  it('does not magnify rounding noise', () => {
    expect(valueAxis(-2e-16, 4e-16, 1e-11, 'kg·m/s').ticks.at(-1)).toBeGreaterThan(1e-3)
  })

  it("labels a molecule's energy in a unit of its size", () => {
    const axis = valueAxis(0, 6.2e-21, 1e-32, 'J')
    expect([axis.unit, ...labels(axis)]).toEqual(['10⁻²¹ J', '0', '2', '4', '6', '8'])
  })

  it('takes in any range with a few short labels', () => {
    fc.assert(
      fc.property(size, fc.constantFrom(0, 0.01, 1, 7), (high, share) => {
        const axis = valueAxis(-share * high, high, 0, 'J')
        expect(axis.ticks[0]).toBeLessThanOrEqual(-share * high * (1 - 1e-6))
        expect(axis.ticks.at(-1)).toBeGreaterThanOrEqual(high * (1 - 1e-6))
        expect(axis.ticks.length).toBeLessThanOrEqual(7)
        for (const label of labels(axis)) expect(label).toMatch(/^−?[\d.]{1,5}$/)
      }),
      { seed: 4 }
    )
  })
})

it('the time axis holds the whole run, and ends where the timeline does', () => {
  fc.assert(
    fc.property(size, (end) => {
      const span = timeSpan(end, end / 100)
      expect(span).toBeGreaterThanOrEqual(end)
      expect(span).toBeLessThanOrEqual(1.51 * end)
      expect(timeAxis(span).ticks.at(-1) / span).toBeCloseTo(1, 12)
    }),
    { seed: 5 }
  )
})
