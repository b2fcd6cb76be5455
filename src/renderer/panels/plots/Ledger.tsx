import type { Noise } from '../../../experiment/recording/lines/totalLines'
import type { ViewedTotals } from '../../../physics/measure/viewedTotals'
import { referenceName } from '../../run/reference'
import { CopyTableButton } from '../../ui/CopyTableButton'
import {
  useDigits,
  usePlayback,
  useReference,
  useResults,
  useRunExperiment,
  useWorkspace
} from '../../ui/useWorkspace'
import { traitsOf, type Traits } from '../../../experiment/traits'
import { energyRows, FRAME_PULL, ledgerFormat, momentumRows } from './ledgerRows'
import './Ledger.css'

/** Where the energy and the momentum are, at the playhead. */
export function Ledger() {
  const { results } = useWorkspace()
  const experiment = useRunExperiment()

  const reference = useReference()
  const totals = useResults((state) => state.totals)
  const noise = useResults((state) => state.noise)
  const obstacle = usePlayback((state) => state.obstacle)
  const accounts = totals ? accountsOf(totals, traitsOf(experiment), noise) : []
  const copiedRows = () => [
    ...accounts.flatMap(({ title, unit, axes, rows }) => [
      [title, ...(axes?.map((axis) => `${axis} (${unit})`) ?? [`(${unit})`])],
      ...rows.map(({ label, values }) => [label, ...values]),
      []
    ]),
    ['Time (s)', results.state.time],
    ['Seen from', referenceName(reference, experiment)]
  ]
  return (
    <section className="ledger" aria-label="Ledger" tabIndex={0}>
      {obstacle && <p className="results-empty">{obstacle} The ledger fills in once it can.</p>}
      {totals && !obstacle && (
        <>
          <CopyTableButton className="ledger-copy" label="Copy the ledger" rows={copiedRows} iconOnly />
          {accounts.map((account) => (
            <Account key={account.title} {...account} />
          ))}
          {reference !== 'lab' && (
            <p title={FRAME_PULL}>
              {referenceName(reference, experiment)}
              {totals.frame?.momentum.some((part) => Math.abs(part) > noise.momentum) && ': not inertial'}
            </p>
          )}
        </>
      )}
    </section>
  )
}

const accountsOf = (totals: ViewedTotals, traits: Traits, { energy, momentum }: Noise) => [
  { title: 'Energy', unit: 'J', noise: energy, rows: energyRows(totals, traits, energy) },
  {
    title: 'Momentum',
    unit: 'kg·m/s',
    axes: traits.track ? undefined : ['x', 'y'],
    noise: momentum,
    rows: momentumRows(totals, traits, momentum)
  }
]

function Account({ title, unit, axes, rows, noise }: ReturnType<typeof accountsOf>[number]) {
  const digits = useDigits()
  const column = ledgerFormat(digits, rows, noise, unit)
  return (
    <table aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <td>{axes ? `${axes.join(', ')} (${column.unit})` : column.unit}</td>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.label} className={row.role} title={row.hint}>
            <th scope="row">{row.label}</th>
            <td>{column.cell(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
