import { expect, test } from 'vitest'
import { EXAMPLES } from '../../../src/experiment/examples/catalog'
import { finish } from '../../../src/experiment/recording/cursor'
import { toScene } from '../../../src/experiment/toScene'
import { traitsOf } from '../../../src/experiment/traits'
import { Digits } from '../../../src/renderer/numbers/digits'
import { energyRows, ledgerFormat, momentumRows } from '../../../src/renderer/panels/plots/ledgerRows'
import { record } from '../../experiment/recording/scenes'

function carts() {
  const experiment = EXAMPLES.find(({ title }) => title === 'Carts and a spring').make()
  const recording = record(toScene(experiment))
  finish(recording.seek(2))
  return { totals: recording.totals(), traits: traitsOf(experiment), noise: recording.noise }
}

test('carts that a spring sets off have no momentum, not rounding in a tiny unit', () => {
  const { totals, traits, noise } = carts()
  const rows = momentumRows({ ...totals, momentum: [2.2e-16, 0] }, traits, noise.momentum)
  const { unit, cell } = ledgerFormat(new Digits(4), rows, noise.momentum, 'kg·m/s')
  expect([unit, cell(rows[0])]).toEqual(['kg·m/s', '0.000'])
})

test('the exact solver’s error has a row only when it matters', () => {
  const { totals, traits, noise } = carts()
  const hasRow = (solverError) =>
    energyRows({ ...totals, solverError }, traits, noise.energy).some(({ label }) => /error/.test(label))
  expect([1e-9, 1e-4].map(hasRow)).toEqual([false, true])
})
