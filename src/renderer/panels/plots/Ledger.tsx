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
import { traitsOf } from '../../../experiment/traits'
import { energyRows, FRAME_PULL, ledgerFormat, momentumRows, type LedgerRow } from './ledgerRows'
import './Ledger.css'

/** Where the energy and the momentum are, at the playhead. */
export function Ledger() {
  const { results } = useWorkspace()
  const experiment = useRunExperiment()
  const traits = traitsOf(experiment)
  const reference = useReference()
  const totals = useResults((state) => state.totals)
  const noise = useResults((state) => state.noise)
  const obstacle = usePlayback((state) => state.obstacle)
  function copiedRows() {
    const lines = (title: string, heads: string[], rows: LedgerRow[]) => [
      [title, ...heads],
      ...rows.map(({ label, values }) => [label, ...values]),
      []
    ]
    const parts = traits.track ? ['(kg·m/s)'] : ['x (kg·m/s)', 'y (kg·m/s)']
    return [
      ...lines('Energy', ['(J)'], energyRows(totals!, traits, noise.energy)),
      ...lines('Momentum', parts, momentumRows(totals!, traits, noise.momentum)),
      ['Time (s)', results.state.time],
      ['Seen from', referenceName(reference, experiment)]
    ]
  }
  return (
    <section className="ledger" aria-label="Ledger" tabIndex={0}>
      {obstacle && <p className="results-empty">{obstacle} The ledger fills in once it can.</p>}
      {totals && !obstacle && (
        <>
          <CopyTableButton className="ledger-copy" label="Copy the ledger" rows={copiedRows} iconOnly />
          <Account
            title="Energy"
            unit="J"
            rows={energyRows(totals, traits, noise.energy)}
            noise={noise.energy}
          />
          <Account
            title="Momentum"
            unit="kg·m/s"
            parts={traits.track ? undefined : 'x, y'}
            rows={momentumRows(totals, traits, noise.momentum)}
            noise={noise.momentum}
          />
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

interface AccountProps {
  title: string
  unit: string
  parts?: string
  rows: readonly LedgerRow[]
  noise: number
}

function Account({ title, unit, parts, rows, noise }: AccountProps) {
  const digits = useDigits()
  const column = ledgerFormat(digits, rows, noise, unit)
  return (
    <table aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <td>{parts ? `${parts} (${column.unit})` : column.unit}</td>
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
