import { expect } from 'vitest'
import { fitMotion } from '../../../src/experiment/measured/analyse'
import { choiceOf, fitOf, tracesOf } from '../../../src/experiment/measured/compare'
import { unsealMeasured } from '../../../src/experiment/measured/measured'
import { claims } from './claims'

claims('Carts, with simulated data', ({ experiment, start, given, stated, rounds, change }) => {
  const measured = unsealMeasured(experiment.measured)
  expect(measured.source).toContain('simulated')
  given('a 0.25 kg cart being pushed into a 0.5 kg cart', ...experiment.balls.map(({ mass }) => mass))

  const { restitution, momentum, energy } = fitOf(measured).fit
  expect(Math.abs(restitution.value - stated('of the 0.8 that'))).toBeLessThan(2 * restitution.error)
  expect(momentum.kept).toBe(true)
  rounds('24% of the kinetic', (-100 * energy.change.value) / energy.before.value)

  const traces = tracesOf(experiment, 0, experiment.stop.time)
  const residuals = (run) =>
    [...traces[0].axes[0].times].flatMap((time, row) =>
      run.at(time).balls.map(({ x }, ball) => traces[ball].axes[0].values[row] - x)
    )
  const own = residuals(start())
  expect((1000 * Math.hypot(...own)) / Math.sqrt(own.length)).toBeLessThan(stated('under 1 mm'))
  const elastic = residuals(start(change('between balls to 1', 'physics.restitution=#')))
  expect(-100 * elastic.at(-1)).toBeGreaterThan(stated('more than 3 cm'))

  const choice = choiceOf(measured)
  const stretches = { ...choice.stretches, after: [measured.after[0], measured.times.at(-1)] }
  expect(fitMotion(measured, { ...choice, stretches }).flaw.cause).toBe('unsteady')
})
