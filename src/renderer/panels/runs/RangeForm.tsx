import { Play, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { isAlongY } from '../../../experiment/analysis/analysis'
import { MAX_MAGNITUDE } from '../../../experiment/limits'
import { runCommand } from '../../commands/table'
import type { LabJob } from '../../lab/labJob'
import { Button } from '../../ui/Button'
import { Form } from '../../ui/Form'
import { QuantityField } from '../../ui/QuantityField'
import { SearchSelect } from '../../ui/SearchSelect'
import { useStore, useWorkspace } from '../../ui/useWorkspace'
import type { Quantities } from './useQuantities'

interface Props {
  /** What the form, its first list, its button and its progress bar are called. */
  names: Record<'form' | 'input' | 'start' | 'progress', string>
  quantities: Quantities
  job: LabJob
  run(): Promise<void>
  /** The lists of results, and the form's own number. */
  results: ReactNode
  children: ReactNode
}

/** The form of a sweep and of Solve for, which both run the set-up over a range of one input. */
export function RangeForm({ names, quantities, job, run, results, children }: Props) {
  const workspace = useWorkspace()
  const { share } = useStore(job)
  const { variables, variable, request, end, hint, choose } = quantities
  const { vary, from, to, until = end } = request
  const field = { unit: variable.unit, isY: isAlongY(variable) }
  const start = () => void runCommand(workspace, { id: names.progress, label: names.start, run })
  return (
    <Form className="sweep-form" role="group" aria-label={names.form}>
      <SearchSelect
        label={names.input}
        options={variables}
        value={vary}
        onChange={(vary) => choose({ vary, from: undefined, to: undefined })}
      />
      <div className="row">
        <QuantityField label="From" {...field} value={from} onCommit={(from) => choose({ vary, from, to })} />
        <QuantityField label="to" {...field} value={to} onCommit={(to) => choose({ vary, from, to })} />
      </div>
      {results}
      <div className="row">
        {children}
        <QuantityField
          label="until"
          unit="s"
          value={until}
          positive
          max={MAX_MAGNITUDE}
          onCommit={(until) => choose({ until })}
        />
      </div>
      <footer>
        {share === undefined ? <p>{hint}</p> : <progress aria-label={names.progress} value={share} />}
        <Button
          ignoresDoubleClick
          {...(share === undefined
            ? { label: names.start, icon: Play, variant: 'primary', onPress: start }
            : { label: 'Cancel', icon: X, variant: 'outline', onPress: job.cancel, 'data-cancels': true })}
        />
      </footer>
    </Form>
  )
}
