import { useState } from 'react'
import { sourceOf, withSimulated } from '../../../experiment/measured/simulate'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/Checkbox'
import { QuantityField } from '../../ui/QuantityField'
import { Select } from '../../ui/Select'
import { Trouble } from '../../ui/Trouble'
import type { Fitting } from '../../workspace/workspace'
import { FitPlots } from './FitPlots'
import { FitResults } from './FitResults'
import { useAnswers } from './useAnswers'
import './FitForm.css'

type Props = Fitting & { onCancel(): void }
type Masses = readonly (number | undefined)[]

const UNITS = ['', 'm', 'cm', 'mm', 'in', 'ft'].map((value) => ({ value, label: value || 'Choose…' }))

const DRAG = ' Drag the stretches to where the bodies coast.'

/** The unit and the masses hold for every run of a file. */
export default function FitForm(props: Props) {
  const { runs, unit: own } = props.file
  const [run, setRun] = useState(0)
  const [unit, setUnit] = useState(own && 'm')
  const [masses, setMasses] = useState<Masses>(runs[0].bodies.map(({ mass }) => mass))
  const options = runs.map(({ name }, at) => ({ value: String(at), label: name || `Run ${at + 1}` }))
  return (
    <div className="fit-form">
      <div className="fit-questions">
        {runs.length > 1 && (
          <Select label="Run" options={options} value={String(run)} onChange={(at) => setRun(+at)} />
        )}
        {!own && <Select label="Unit of length" options={UNITS} value={unit} onChange={setUnit} />}
      </div>
      <RunForm key={run} {...props} {...{ run, unit, masses, setMasses }} />
    </div>
  )
}

interface RunProps extends Props {
  run: number
  unit: string
  masses: Masses
  setMasses(masses: Masses): void
}

function RunForm({ file, name, choice, simulate, onCancel, run, unit, masses, setMasses }: RunProps) {
  const answers = useAnswers(file.runs[run], unit, masses, choice)
  const { motion, outcome, colliding, stretches, reversed } = answers
  const [refusal, setRefusal] = useState<string>()
  const fitted = unit && 'fit' in outcome ? outcome : undefined
  const hasSensors = colliding.length > 1 && motion.bodies[0].axes.length === 1
  const setMass = (body: number, mass?: number) =>
    void setMasses(motion.bodies.map((_, at) => (at === body ? mass : masses[at])))

  function simulateThis(): void {
    const source = sourceOf(name, file.runs.length > 1 ? file.runs[run].name : '')
    const chosen = { colliding, stretches: stretches! }
    setRefusal(simulate((experiment) => withSimulated(experiment, source, motion, chosen, fitted!)))
  }

  const remarks = [
    ...(answers.seemsReversed && reversed.length === 1
      ? ['The sensors seem to face each other, so one is turned round.']
      : []),
    ...(fitted?.fit.remarks ?? []),
    ...file.remarks,
    ...(fitted && !colliding.some((body) => masses[body])
      ? [`With no mass, ${fitted.fit.bodies[0].name} is simulated as 1 kg.`]
      : [])
  ]
  return (
    <>
      <div className="fit-bodies">
        {colliding.map((body) => (
          <div className="row" key={body}>
            <QuantityField
              label={`Mass of ${motion.bodies[body].name}`}
              unit="kg"
              positive
              placeholder="Optional"
              value={masses[body]}
              onCommit={(mass) => setMass(body, mass)}
              onClear={() => setMass(body)}
            />
            {hasSensors && (
              <Checkbox
                label={`Reverse ${motion.bodies[body].name}`}
                checked={reversed.includes(body)}
                onChange={(on) => answers.reverse(body, on)}
              />
            )}
          </div>
        ))}
      </div>
      <FitPlots {...answers} unit={unit && 'm'} />
      <section className="stack fit-results" aria-label="Fit">
        {'flaw' in outcome ? (
          <Trouble reasons={[outcome.flaw.message + (outcome.flaw.cause === 'facing' ? '' : DRAG)]} />
        ) : fitted ? (
          <FitResults fit={fitted.fit} />
        ) : (
          <p>The file gives no unit of length. Choose it, to see the results.</p>
        )}
        {remarks.length > 0 && <p className="fit-remarks">{remarks.join(' ')}</p>}
        {refusal && <Trouble reasons={[refusal]} />}
      </section>
      <footer>
        <Button label="Find the collision" variant="outline" onPress={answers.findAgain} />
        <p>The shaded stretches are fitted. Drag them, or their edges.</p>
        <Button label="Cancel" variant="outline" data-cancels onPress={onCancel} />
        <Button label="Simulate this" variant="primary" isDisabled={!fitted} onPress={simulateThis} />
      </footer>
    </>
  )
}
