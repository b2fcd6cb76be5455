import { useStore } from 'zustand'
import { accountedEnergy, accountedMomentum } from '../../../experiment/recording/totalLines'
import type { Totals } from '../../../physics/simulation'
import { scale as times, type Vector } from '../../../physics/vector'
import { runStore } from '../../run/runState'
import { columnFormat } from './columnFormat'
import { traitsOf, type Traits } from './sceneTraits'
import { useRunExperiment } from './useRunExperiment'

/** Every line is signed as it enters the sum, so that a reader can add up the column. */
interface Row {
  readonly label: string
  readonly values: readonly number[]
  readonly role?: 'headline' | 'sum'
}

function energyRows(totals: Totals, { gravity, bursts }: Traits, noise: number): (Row | false)[] {
  return [
    { label: 'Kinetic', values: [totals.kinetic], role: 'headline' },
    gravity && { label: 'Potential', values: [totals.potential] },
    { label: 'Lost in collisions', values: [totals.dissipated] },
    bursts && { label: 'Less bursts’ energy', values: [-totals.released] },
    Math.abs(totals.solverError) > noise && { label: 'Less solver error', values: [-totals.solverError] },
    { label: 'Accounted for', values: [accountedEnergy(totals)], role: 'sum' }
  ]
}

function momentumRows(totals: Totals, { gravity, walls, track }: Traits, noise: number): (Row | false)[] {
  const parts = (vector: Vector) => (track ? [vector[0]] : vector)
  const error = parts(times(totals.solverMomentumError, -1))
  return [
    { label: 'Balls', values: parts(totals.momentum), role: 'headline' },
    walls && { label: 'Given to walls', values: parts(totals.fixedMomentum) },
    gravity && { label: 'Less gravity’s pull', values: parts(times(totals.gravityImpulse, -1)) },
    error.some((part) => Math.abs(part) > noise) && { label: 'Less solver error', values: error },
    { label: 'Accounted for', values: parts(accountedMomentum(totals)), role: 'sum' }
  ]
}

/** Where the energy and the momentum are, at the playhead. */
export function Ledger() {
  const traits = traitsOf(useRunExperiment())
  const totals = useStore(runStore, (state) => state.totals)
  const noise = useStore(runStore, (state) => state.noise)
  return (
    <section className="ledger" aria-label="Ledger" tabIndex={0}>
      {totals && (
        <>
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
        </>
      )}
    </section>
  )
}

interface AccountProps {
  title: string
  unit: string
  parts?: string
  rows: readonly (Row | false)[]
  noise: number
}

function Account({ title, unit, parts, rows: candidates, noise }: AccountProps) {
  const rows = candidates.filter((row) => row !== false)
  // What gravity and the floor trade grows without end, and must not crowd out the digits of the headline.
  const column = columnFormat(
    rows.flatMap(({ values, role }) => (role ? values : values.map((value) => value / 100))),
    noise,
    unit
  )
  return (
    <table aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <td>{parts ? `${parts} (${column.unit})` : column.unit}</td>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, values, role }) => (
          <tr key={label} className={role}>
            <th scope="row">{label}</th>
            <td>{values.map(column.format).join(', ')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
