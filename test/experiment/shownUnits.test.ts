import fc from 'fast-check'
import { expect, test } from 'vitest'
import { resizeArena } from '../../src/experiment/edits/arena'
import { rescale, setUnits } from '../../src/experiment/edits/units'
import { EXAMPLES } from '../../src/experiment/examples/catalog'
import { readExperiment } from '../../src/experiment/readExperiment'
import { KT, UNITS } from '../../src/experiment/shownUnits'
import { starter } from '../../src/experiment/starter'
import { toScene } from '../../src/experiment/toScene'
import { writeExperiment } from '../../src/experiment/writeExperiment'
import { createSimulation } from '../../src/physics/createSimulation'
import { formatExact } from '../../src/renderer/numbers/formatNumber'
import { parseShown } from '../../src/renderer/numbers/parseShown'

const inUnits = (experiment, system) => setUnits(experiment, system).experiment

test.each([
  ['pixels', 0.07, 'm', 7, 'px'],
  ['pixels', 9.81, 'm/s²', 981, 'px/s²'],
  ['pixels', 2, 'J', 20000, 'kg·px²/s²'],
  ['pixels', 10, 'kg/m²', 0.001, 'kg/px²'],
  ['pixels', 3, 'per m/s', 0.03, 'per px/s'],
  ['pixels', 50, 'N/m', 50, 'N/m'],
  ['molecular', 4.141947e-21, KT, 300, 'K'],
  ['molecular', 6.64215627568e-26, 'kg', 40, 'u'],
  ['molecular', 400, 'm/s', 0.4, 'nm/ps'],
  ['molecular', 2e-3, 'N/m', 2, 'pN/nm'],
  ['molecular', 5e9, '1/s', 0.005, '1/ps'],
  ['si', 2, KT, 2, 'J']
])('in %s, %d %s is %d %s', (system, si, siUnit, shown, unit) => {
  const found = UNITS[system].of(siUnit)
  expect([found.show(si), found.unit]).toEqual([shown, unit])
})

test.each([
  ['si', '800 px', { unit: 'm' }, 8],
  ['pixels', '800', { unit: 'm' }, 8],
  ['pixels', '2 m', { unit: 'm', isY: true }, -2],
  ['pixels', '150 px/s', { unit: 'm/s', isY: true }, -1.5],
  ['si', '300 K', { unit: KT }, 4.141947e-21],
  ['molecular', '300', { unit: KT }, 4.141947e-21],
  ['molecular', '4e-21 J', { unit: KT }, 4e-21],
  ['molecular', '3.4 Å', { unit: 'm' }, 3.4e-10],
  ['molecular', '400 m/s', { unit: 'm/s' }, 400],
  ['molecular', '4', { unit: 'J' }, 4e-21]
])('in %s, “%s” is read', (system, text, field, si) => {
  expect(parseShown(text, UNITS[system], field).value / si).toBeCloseTo(1, 14)
})

test('a refusal speaks in the units on show', () => {
  expect(parseShown('900', UNITS.pixels, { unit: 'm', max: 8 })).toEqual({ error: 'Must be at most 800 px.' })
  expect(parseShown('3 kg', UNITS.pixels, { unit: 'm' }).error).toContain('px')
})

test('what is typed is shown as it was typed', () => {
  const number = fc.tuple(fc.integer({ min: -1e9, max: 1e9 }), fc.integer({ min: -9, max: 3 }))
  const unit = fc.constantFrom('m', 'kg', 'm/s', 'kg·m/s', 'kg/m²', 'J', 'N/m', 'rad/s', 'Hz', KT)
  fc.assert(
    fc.property(
      number,
      unit,
      fc.constantFrom(...Object.values(UNITS)),
      fc.boolean(),
      (n, unit, units, isY) => {
        const typed = Number(n.join('e'))
        const { value } = parseShown(formatExact(typed), units, { unit, isY })
        expect(units.of(unit, isY).show(value)).toBe(typed)
      }
    ),
    { seed: 1, numRuns: 300 }
  )
})

test('pixels count from the top left corner, which stays as the arena grows', () => {
  const game = resizeArena(inUnits(starter, 'pixels'), { width: 8, height: 6 }).experiment
  const down = UNITS.pixels.of('m', true).show
  expect([down(game.arena.origin[1]), down(game.balls[0].position[1])]).toEqual([600, 110])
  expect(readExperiment(writeExperiment(game)).view.units).toBe('pixels')
  expect(inUnits(inUnits(starter, 'pixels'), 'si')).toStrictEqual(starter)
})

test('every small example moves as before once it is shrunk to molecules', () => {
  const small = EXAMPLES.map(({ make }) => make()).filter(
    ({ balls, arena }) => balls.length < 6 && arena.width > 0.1
  )
  expect(small.length).toBeGreaterThan(10)
  for (const example of small) {
    const shrunk = readExperiment(writeExperiment(rescale(inUnits(example, 'molecular'))))
    const [[x], [tiny]] = [
      [example, 0.7],
      [shrunk, 0.7e-12]
    ].map(([experiment, time]) => {
      const run = createSimulation(toScene(experiment))
      run.advance(time)
      return run.readBalls()
    })
    expect(tiny * 1e9, example.title).toBeCloseTo(x, 4)
  }
})
