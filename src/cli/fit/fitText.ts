import { describeFit, describeStretches, FIT_HEADINGS } from '../../experiment/measured/describeFit'
import type { Balance } from '../../experiment/measured/fit/balances'
import type { Estimate, Pair } from '../../experiment/measured/fit/estimates'
import type { Fit } from '../../experiment/measured/fit/fitCollision'
import type { Stretches } from '../../experiment/measured/motion'
import { withUnitInBrackets } from '../../experiment/wording'
import { aligned } from '../printer'

/** Each value, and beside it its standard error. */
function withErrors(estimates: Record<string, Estimate | Pair | undefined>) {
  const part = (estimate: Estimate | Pair, key: keyof Estimate) =>
    'value' in estimate ? estimate[key] : estimate.map((each) => each[key])
  return Object.fromEntries(
    Object.entries(estimates).flatMap(([key, estimate]) =>
      estimate
        ? [
            [key, part(estimate, 'value')],
            [`${key}Error`, part(estimate, 'error')]
          ]
        : []
    )
  )
}

const balance = ({ kept, ...amounts }: Balance<Estimate | Pair>) => ({ ...withErrors(amounts), kept })

export function fitAsJson(
  { time, restitution, massRatio, bodies, momentum, energy }: Fit,
  stretches: Stretches
) {
  return JSON.stringify({
    ...withErrors({ time, restitution, massRatio }),
    bodies: bodies.map(({ name, ...estimates }) => ({ name, ...withErrors(estimates) })),
    momentum: momentum && balance(momentum),
    energy: energy && balance(energy),
    stretches
  })
}

export function fitAsText(fit: Fit, stretches: Stretches): string {
  const { rows, facts, verdict } = describeFit(fit)
  const table = [['', ...FIT_HEADINGS], ...rows.map((row) => [withUnitInBrackets(row), ...row.cells])]
  return [
    `${describeStretches(stretches)} Each ± is one standard error.`,
    '',
    ...aligned(facts),
    '',
    ...aligned(table, (column) => column === 0),
    '',
    verdict
  ].join('\n')
}
