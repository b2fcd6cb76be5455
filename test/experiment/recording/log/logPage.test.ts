import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { finish } from '../../../../src/experiment/recording/cursor'
import { PAGE_SIZE, readPage } from '../../../../src/experiment/recording/log/logPage'
import { collisionsOf, crowd, record } from '../scenes'

describe('a page of the log', () => {
  const scene = crowd()
  const all = collisionsOf(scene, 200)

  it('is the part of the whole that it claims to be, however it is turned and as the run grows', () => {
    const turn = fc.constantFrom('first', 'earlier', 'later', 'latest')
    const moves = fc.array(fc.tuple(turn, fc.constantFrom(0, 0, 0.1, 20)), { minLength: 4, maxLength: 7 })
    fc.assert(
      fc.property(
        fc.constantFrom(undefined, 0, 7),
        fc.constantFrom(0.1, 3, 60),
        moves,
        (ball, start, moves) => {
          const recording = record(scene)
          finish(recording.seek(start))
          let page
          for (const [turn, growth] of moves) {
            finish(recording.seek(recording.end + growth))
            const balls = recording.readBalls()
            const whole = all.filter(
              ({ time, balls }) =>
                time <= recording.end && (ball === undefined || balls.some(({ index }) => index === ball))
            )
            const last = Math.max(0, whole.length - PAGE_SIZE)
            const from = page?.skipped ?? 0
            const skipped = {
              first: 0,
              earlier: Math.max(0, from - PAGE_SIZE),
              later: Math.min(from + (page?.entries.length ?? 0), last),
              latest: last
            }[turn]
            page = finish(readPage(recording.log, { ball, turn }, page))
            expect([page.total, page.skipped]).toEqual([whole.length, skipped])
            const brief = ({ number, time, after }) => [number, time, after]
            expect(page.entries.map(brief)).toEqual(whole.slice(skipped, skipped + PAGE_SIZE).map(brief))
            expect(recording.readBalls()).toEqual(balls)
          }
        }
      ),
      { seed: 3, numRuns: 15 }
    )
  })
})
