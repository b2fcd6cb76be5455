import { expect, it, vi } from 'vitest'
import { Pump } from '../../../src/renderer/run/pump'

/** The milliseconds that the worker is given, on a display whose frames come after these intervals. */
async function turnsFor(intervals) {
  const turns = []
  let [tick, now] = [undefined, 0]
  vi.stubGlobal('requestAnimationFrame', (next) => (tick = next))
  const send = async ({ milliseconds }) => turns.push(milliseconds)
  new Pump({ runId: () => 1, request: () => ({}), send, receive: () => () => {} }).wake()
  for (const interval of intervals) await tick((now += interval))
  return turns
}

it('lengthens the worker’s turns on a slow display, but not for one late frame', async () => {
  expect((await turnsFor([16, 16, 33, 16])).filter((turn) => turn > 12)).toEqual([])
  expect((await turnsFor([33, 33, 33])).at(-1)).toBeGreaterThan(16)
})

/** For each frame of 16 ms, the frame in which what it shows was asked for, if the worker's turns take so long. */
async function framesShown(durations) {
  const shown = []
  let [tick, now, turn, answer] = [undefined, 0, 0, undefined]
  vi.stubGlobal('requestAnimationFrame', (next) => (tick = next))
  const frame = () => Math.floor(now / 16)
  const send = () =>
    new Promise((resolve) => {
      const asked = { frame: frame() }
      answer = { due: now + durations[turn++], give: () => resolve(asked) }
    })
  const receive = (asked) => () => (shown[frame()] = asked.frame)
  new Pump({ runId: () => 1, request: () => ({}), send, receive }).wake()
  for (; turn < durations.length; now++) {
    if (now === answer?.due) await answer.give()
    if (now % 16 === 0) tick(now)
  }
  return Array.from(shown).slice(1)
}

const repeated = (times, durations) => Array(times).fill(durations).flat()

it('loses no more frames to slow turns after the first', async () => {
  const shown = await framesShown(repeated(30, [5, 5, 5, 22]))
  expect(shown.length).toBeGreaterThan(100)
  expect(shown.filter((asked) => asked === undefined)).toHaveLength(1)
})

it('shows each answer in the very next frame, once turns have been quick for a second', async () => {
  const shown = await framesShown([22, ...repeated(100, [5])])
  const delays = shown.map((asked, index) => index + 1 - asked)
  expect(delays[30]).toBe(2)
  expect(delays.slice(70, 90)).toEqual(repeated(20, [1]))
})
