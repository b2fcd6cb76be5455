import { expect, test } from 'vitest'
import { deleteObjects, everything, NOTHING } from '../../../src/experiment/edits/objects'
import { excerpt, paste } from '../../../src/experiment/edits/paste'
import { GasGauge } from '../../../src/experiment/gas/gauge'
import { suggestFill } from '../../../src/experiment/generators/fill'
import { arenaRegion } from '../../../src/experiment/generators/room'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { finish } from '../../../src/experiment/recording/cursor'
import { GasLines } from '../../../src/experiment/recording/lines/gasLines'
import { Recording } from '../../../src/experiment/recording/recording'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { createSimulation } from '../../../src/physics/createSimulation'
import { pressureGauge } from '../../../src/physics/measure/gasMeter'
import { open, upright, withGas } from './scenes'

test.each([
  { mass: 2, force: 0.3, speed: 0.1 },
  { motion: { velocity: [-0.2, 0], stop: 4 } },
  { motion: { amplitude: [0.1, 0], frequency: 0.7 } },
  { temperature: 0.01, until: 3 }
])('a wall that is copied and pasted still has %j', (does) => {
  const source = open({ walls: [upright(3, does)], regions: [{ from: [0, 0], to: [3, 2], piston: 'right' }] })
  const clipboard = writeExperiment(excerpt(source, everything(source)))
  expect(paste(open({}), readExperiment(clipboard)).experiment).toMatchObject({
    walls: [upright(3, does)],
    regions: [{ piston: 'right' }]
  })
})

test.each([
  ['a shaking floor', { from: [0, 0], to: [4, 0], motion: { amplitude: [0, 0.1], frequency: 1 } }],
  ['the piston of another cylinder', { from: [3, 1], to: [3, 2], motion: { velocity: [-0.1, 0] } }]
])('a region whose piston is deleted does not take to following %s', (_, other) => {
  const built = open({
    walls: [{ from: [3, 0], to: [3, 1], mass: 1 }, other],
    regions: [{ from: [0, 0.5], to: [3, 1], piston: 'right' }]
  })
  const gauge = new GasGauge(deleteObjects(built, { ...NOTHING, walls: new Set([0]) }), 5)
  finish(gauge.advance(5))
  expect(gauge.read()).toContainEqual({ quantity: 'area', region: 1, value: 1.5, error: 0 })
})

test('a gas that only dividers hold back is given no diffusion constant', () => {
  const thin = withGas(open({ walls: [upright(1), upright(2), upright(3)] }), 0, 4)
  const recording = new Recording(createSimulation(toScene(thin)))
  const lines = new GasLines(recording.scene, [Int32Array.from(thin.balls.keys())])
  finish(recording.observe('statistics', lines))
  finish(recording.seek(15))
  expect(lines.read().averages[0]).toMatchObject({ temperature: { error: 0 } })
  expect(lines.read().averages[0].diffusion).toBeUndefined()
})

test('the arena’s sides measure no pressure for a gas that is shut off from them', () => {
  const gaugeOf = (wall, right) => pressureGauge(toScene(withGas(open({ walls: [wall] }), 0, right)))
  expect(gaugeOf(upright(2), 2)).toBeUndefined()
  expect(gaugeOf(upright(2), 4)).toBe('walls')
  expect(gaugeOf({ from: [2, 0], to: [2, 1] }, 2)).toBe('walls')
})

test('in molecular units, Fill starts from atoms at room temperature', () => {
  const box = open({ arena: { width: 4e-8, height: 2e-8 }, view: { units: 'molecular' } })
  const { mass, temperature } = suggestFill(box, arenaRegion(box.arena), 'gas')
  expect([mass / 1.660539e-27, temperature / 1.380649e-23]).toEqual([expect.closeTo(40), expect.closeTo(300)])
})
