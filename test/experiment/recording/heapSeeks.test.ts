import { expect, test } from 'vitest'
import { packedPile } from '../../../bench/scenes'
import { finish } from '../../../src/experiment/recording/cursor'
import { Recording } from '../../../src/experiment/recording/recording'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'

test('a seek in a heap replays little of its work, though that work makes few collisions', () => {
  const simulation = createSimulation(toScene(packedPile(400)))
  const recording = new Recording(simulation)
  finish(recording.seek(1))
  const whole = simulation.work
  for (let time = 0.05; time < 1; time += 0.05) {
    recording.rewind()
    finish(recording.seek(time))
    const { work } = simulation
    recording.checkpoints.atTime(time).checkpoint.restore()
    expect(work - simulation.work).toBeLessThan(0.25 * whole)
  }
})

test('a heap that is at rest gathers no more checkpoints', () => {
  const recording = new Recording(createSimulation(toScene(packedPile(400))))
  finish(recording.seek(10))
  expect(recording.totals().kinetic).toBe(0)
  const { bytes } = recording.checkpoints
  finish(recording.seek(100))
  expect(recording.checkpoints.bytes).toBe(bytes)
})
