import { Play, X } from 'lucide-react'
import { useMemo } from 'react'
import { MAX_MAGNITUDE, MAX_SWEEP_VALUES } from '../../../experiment/limits'
import { usualEnd, type SweepRequest } from '../../../experiment/sweep/plan'
import { resultsOf } from '../../../experiment/sweep/results'
import { suggestRange, variablesOf } from '../../../experiment/sweep/variables'
import { runCommand } from '../../commands/table'
import { Button } from '../../ui/Button'
import { Form } from '../../ui/Form'
import { QuantityField } from '../../ui/QuantityField'
import { Select } from '../../ui/Select'
import { useRunExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'

/** Among more balls than this, the form offers those that are selected, or else the first few. */
const MOST_BALLS = 6

const choose = ({ sweeping }: Workspace, change: Partial<SweepRequest>) =>
  sweeping.view.set({ form: { ...sweeping.view.state.form, ...change } })

const optionsOf = (choices: readonly { id: string; label: string }[]) =>
  choices.map(({ id, label }) => ({ value: id, label }))

export function SweepForm() {
  const workspace = useWorkspace()
  const experiment = useRunExperiment()
  const selected = useStore(workspace.selection, ({ balls }) => balls)
  const form = useStore(workspace.sweeping.view, (state) => state.form)
  const { variables, results, end } = useMemo(() => {
    const { balls } = experiment
    const offered = (
      balls.length > MOST_BALLS && selected.size > 0 ? balls.filter((_, i) => selected.has(i)) : balls
    ).slice(0, MOST_BALLS)
    return {
      variables: variablesOf(experiment, offered),
      results: resultsOf(experiment, offered),
      end: usualEnd(experiment)
    }
  }, [experiment, selected])
  if (experiment.balls.length === 0) return <p className="sweep-form">Add a ball first.</p>

  const variable = variables.find(({ id }) => id === form.vary) ?? variables[0]
  const usual = experiment.balls.length > 1 ? 'energyLost' : 'end.kinetic'
  const result = results.find(({ id }) => id === form.results?.[0]) ?? results.find(({ id }) => id === usual)!
  // A range that was typed for another quantity means nothing for this one.
  const typed = form.vary === variable.id ? form : {}
  const [start, finish] = suggestRange(experiment, variable)
  const request = {
    vary: variable.id,
    from: typed.from ?? start,
    to: typed.to ?? finish,
    count: form.count ?? 11,
    results: [result.id],
    until: form.until
  }
  const { vary, from, to } = request
  const { unit } = variable
  return (
    <Form className="sweep-form" role="group" aria-label="New sweep">
      <Select
        label="Vary"
        options={optionsOf(variables)}
        value={vary}
        onChange={(vary) => choose(workspace, { vary, from: undefined, to: undefined })}
      />
      <div>
        <QuantityField
          label="From"
          unit={unit || undefined}
          value={from}
          onCommit={(from) => choose(workspace, { vary, from, to })}
        />
        <QuantityField
          label="to"
          unit={unit || undefined}
          value={to}
          onCommit={(to) => choose(workspace, { vary, from, to })}
        />
      </div>
      <Select
        label="Result"
        options={optionsOf(results)}
        value={result.id}
        onChange={(id) => choose(workspace, { results: [id] })}
      />
      <div>
        <QuantityField
          label="Values"
          value={request.count}
          step={1}
          min={2}
          max={MAX_SWEEP_VALUES}
          onCommit={(count) =>
            Number.isInteger(count) ? choose(workspace, { count }) : 'Must be a whole number.'
          }
        />
        <QuantityField
          label="until"
          unit="s"
          value={form.until ?? end}
          positive
          max={MAX_MAGNITUDE}
          onCommit={(until) => choose(workspace, { until })}
        />
      </div>
      <RunButton
        request={request}
        hint={result.atEnd ? 'Read at the end of each run' : 'Read at the first collision between balls'}
      />
    </Form>
  )
}

function RunButton({ request, hint }: { request: SweepRequest; hint: string }) {
  const workspace = useWorkspace()
  const { share } = useStore(workspace.sweeping)
  const start = () =>
    void runCommand(workspace, {
      id: 'sweep',
      label: 'Run sweep',
      run: () => workspace.sweeping.sweep(request)
    })
  return (
    <div className="sweep-start">
      {share === undefined ? <p>{hint}</p> : <progress aria-label="Sweep" value={share} />}
      <Button
        ignoresDoubleClick
        {...(share === undefined
          ? { label: 'Run sweep', icon: Play, variant: 'primary', onPress: start }
          : {
              label: 'Cancel',
              icon: X,
              variant: 'outline',
              onPress: workspace.sweeping.cancel,
              'data-cancels': true
            })}
      />
    </div>
  )
}
