import { useStore } from 'zustand'
import { accountedEnergy, accountedMomentum } from '../../../experiment/recording/totalLines'
import type { ViewedTotals } from '../../../physics/measure/viewedTotals'
import { scale as times, type Vector } from '../../../physics/vector'
import { referenceName, referenceStore } from '../../run/reference'
import { runStore } from '../../run/runState'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { columnFormat } from '../results/columnFormat'
import { traitsOf, type Traits } from '../results/sceneTraits'
import { useRunExperiment } from '../results/useRunExperiment'

/** Every line is signed as it enters the sum, so that a reader can add up the column. */
interface Row {
  readonly label: string
  readonly values: readonly number[]
  readonly role?: 'headline' | 'sum'
  readonly hint?: string
}

const FRAME_WORK =
  'Seen from a moving frame, walls move and do work, and a change in the frame’s own velocity changes every ball’s kinetic energy.'
const FRAME_PULL =
  'A frame that changes its velocity by Δu is not inertial: from it, the balls seem to gain −MΔu with no force to cause it.'

export function energyRows(
  totals: ViewedTotals,
  { gravity, bursts, stepped }: Traits,
  noise: number
): (Row | false | undefined)[] {
  return [
    { label: 'Kinetic', values: [totals.kinetic], role: 'headline' },
    gravity && { label: 'Potential', values: [totals.potential] },
    { label: 'Lost in collisions', values: [totals.dissipated] },
    bursts && { label: 'Less bursts’ energy', values: [-totals.released] },
    (stepped || Math.abs(totals.solverError) > noise) && {
      label: 'Less solver error',
      values: [-totals.solverError]
    },
    totals.frame && { label: 'Less frame’s work', values: [-totals.frame.energy], hint: FRAME_WORK },
    { label: 'Accounted for', values: [accountedEnergy(totals)], role: 'sum' }
  ]
}

export function momentumRows(
  totals: ViewedTotals,
  { gravity, walls, track, stepped }: Traits,
  noise: number
): (Row | false | undefined)[] {
  const parts = (vector: Vector) => (track ? [vector[0]] : vector)
  const error = parts(times(totals.solverMomentumError, -1))
  return [
    { label: 'Balls', values: parts(totals.momentum), role: 'headline' },
    walls && { label: 'Given to walls', values: parts(totals.fixedMomentum) },
    gravity && { label: 'Less gravity’s pull', values: parts(times(totals.gravityImpulse, -1)) },
    (stepped || error.some((part) => Math.abs(part) > noise)) && {
      label: 'Less solver error',
      values: error
    },
    totals.frame && {
      label: 'Less frame’s pull',
      values: parts(times(totals.frame.momentum, -1)),
      hint: FRAME_PULL
    },
    { label: 'Accounted for', values: parts(accountedMomentum(totals)), role: 'sum' }
  ]
}

/** Where the energy and the momentum are, at the playhead. */
export function Ledger() {
  const experiment = useRunExperiment()
  const traits = traitsOf(experiment)
  const { reference } = useStore(referenceStore)
  const totals = useStore(runStore, (state) => state.totals)
  const noise = useStore(runStore, (state) => state.noise)
  function copiedRows() {
    const lines = (title: string, heads: string[], rows: ReturnType<typeof energyRows>) => [
      [title, ...heads],
      ...rows.flatMap((row) => (row ? [[row.label, ...row.values]] : [])),
      []
    ]
    const parts = traits.track ? ['(kg·m/s)'] : ['x (kg·m/s)', 'y (kg·m/s)']
    return [
      ...lines('Energy', ['(J)'], energyRows(totals!, traits, noise.energy)),
      ...lines('Momentum', parts, momentumRows(totals!, traits, noise.momentum)),
      ['Time (s)', runStore.getState().time],
      ['Seen from', referenceName(reference, experiment)]
    ]
  }
  return (
    <section className="ledger" aria-label="Ledger" tabIndex={0}>
      {totals && (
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
  rows: readonly (Row | false | undefined)[]
  noise: number
}

function Account({ title, unit, parts, rows: candidates, noise }: AccountProps) {
  const rows = candidates.filter((row) => !!row)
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
        {rows.map(({ label, values, role, hint }) => (
          <tr key={label} className={role} title={hint}>
            <th scope="row">{label}</th>
            <td>{values.map(column.format).join(', ')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
