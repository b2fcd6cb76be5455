import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Line, LINE_CAPACITY } from '../../../../src/experiment/recording/lines/line'

const pairsOf = ({ times, values }) => Array.from(times, (time, i) => [time, values[i]])

describe('a line', () => {
  it('joins the jumps of one instant if asked to, and never those of two', () => {
    const line = new Line()
    line.add(0, 9)
    line.jump(1, 9, 8, true)
    line.jump(1, 8, 6, true)
    line.jump(2, 7, 5, true)
    line.jump(2, 5, 4)
    expect(pairsOf(line.pointsUpTo(3, 4)).join(' ')).toBe('0,9 1,9 1,6 2,7 2,5 2,5 2,4 3,4')
  })

  it('keeps only the ends of a level stretch, and both sides of a jump', () => {
    const line = new Line()
    for (const time of [0, 1, 2]) line.add(time, 5)
    line.jump(2.5, 5, 3)
    for (const time of [3, 4]) line.add(time, 3)
    expect(pairsOf(line.pointsUpTo(4.5, 3))).toEqual([
      [0, 5],
      [2.5, 5],
      [2.5, 3],
      [4, 3],
      [4.5, 3]
    ])
  })

  it('does not lose a slow drift among its level stretches', () => {
    const line = new Line()
    for (let i = 0; i <= 1e5; i++) line.add(i, 1 + i * 1e-14)
    for (const [time, value] of pairsOf(line.pointsUpTo(1e5, 1 + 1e-9))) {
      expect(Math.abs(value - (1 + time * 1e-14))).toBeLessThan(1e-12)
    }
  })

  it('keeps a spike and a jump at their exact times through any length of run, at any scale', () => {
    const step = fc.integer({ min: 1, max: 49_998 })
    fc.assert(
      fc.property(step, step, fc.constantFrom(1e-15, 1, 1e9), (spike, jump, unit) => {
        fc.pre(spike !== jump)
        const line = new Line()
        for (let i = 0; i < 50_000; i++) {
          const level = Math.sin(i) + (i > jump ? 10 : 0)
          if (i === jump) line.jump(i * unit, level, level + 10)
          else line.add(i * unit, i === spike ? -100 : level)
        }
        const points = pairsOf(line.pointsUpTo(50_000 * unit, 0))
        expect(points.length).toBeLessThanOrEqual(LINE_CAPACITY + 1)
        expect(points[0][0]).toBe(0)
        expect(points.every(([time], i) => i === 0 || time >= points[i - 1][0])).toBe(true)
        expect(points.find(([, value]) => value === -100)).toEqual([spike * unit, -100])
        expect(points.filter(([time]) => time === jump * unit).map(([, value]) => value)).toEqual([
          Math.sin(jump),
          Math.sin(jump) + 10
        ])
      }),
      { seed: 1, numRuns: 20 }
    )
  })

  it('stays bounded when every point falls at one instant', () => {
    const line = new Line()
    for (let i = 0; i < 20_000; i++) line.add(0, i)
    const { values } = line.pointsUpTo(0, 19_999)
    expect(values.length).toBeLessThanOrEqual(LINE_CAPACITY + 1)
    expect([values[0], values.at(-2)]).toEqual([0, 19_999])
  })
})
