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
