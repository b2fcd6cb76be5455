// What the forms of a sweep and of Solve for share.
import { Play, X } from 'lucide-react'
import { isAlongY } from '../../../experiment/analysis/analysis'
import { MAX_MAGNITUDE } from '../../../experiment/limits'
import { runCommand } from '../../commands/table'
import type { LabJob } from '../../lab/labJob'
import { Button } from '../../ui/Button'
import { QuantityField } from '../../ui/QuantityField'
import { SearchSelect } from '../../ui/SearchSelect'
import { useStore, useWorkspace } from '../../ui/useWorkspace'
import { optionsOf, type Quantities } from './useQuantities'

export function RangeFields({ label, variables, variable, request, choose }: Quantities & { label: string }) {
  const { vary, from, to } = request
  const field = { unit: variable.unit, isY: isAlongY(variable) }
  return (
    <>
      <SearchSelect
        label={label}
        options={optionsOf(variables)}
        value={vary}
        onChange={(vary) => choose({ vary, from: undefined, to: undefined })}
      />
      <div>
        <QuantityField label="From" {...field} value={from} onCommit={(from) => choose({ vary, from, to })} />
        <QuantityField label="to" {...field} value={to} onCommit={(to) => choose({ vary, from, to })} />
      </div>
    </>
  )
}

export const UntilField = ({ request, end, choose }: Quantities) => (
  <QuantityField
    label="until"
    unit="s"
    value={request.until ?? end}
    positive
    max={MAX_MAGNITUDE}
    onCommit={(until) => choose({ until })}
  />
)

interface Start {
  label: string
  /** That of its progress bar. */
  name: string
  job: LabJob
  hint: string
  run(): Promise<void>
}

export function StartButton({ label, name, job, hint, run }: Start) {
  const workspace = useWorkspace()
  const { share } = useStore(job)
  const start = () => void runCommand(workspace, { id: name, label, run })
  return (
    <div className="sweep-start">
      {share === undefined ? <p>{hint}</p> : <progress aria-label={name} value={share} />}
      <Button
        ignoresDoubleClick
        {...(share === undefined
          ? { label, icon: Play, variant: 'primary', onPress: start }
          : { label: 'Cancel', icon: X, variant: 'outline', onPress: job.cancel, 'data-cancels': true })}
      />
    </div>
  )
}
