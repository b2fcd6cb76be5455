import { setSolver, setStepping } from '../../../experiment/edits/solver'
import { RESPONSE_NAMES } from '../../../experiment/wording'
import type { Stepping } from '../../../physics/scene'
import { Checkbox } from '../../ui/Checkbox'
import { Fold } from '../../ui/Fold'
import { optionsNamed } from '../../ui/options'
import { QuantityField } from '../../ui/QuantityField'
import { Segmented } from '../../ui/Segmented'
import { Select } from '../../ui/Select'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'

const SOLVERS = [
  { value: 'exact', label: 'Exact' },
  { value: 'stepped', label: 'Frame by frame' }
] as const

const RESPONSES = optionsNamed(RESPONSE_NAMES)

export function SolverSection() {
  const { edits } = useWorkspace()
  const solver = useExperiment(({ physics }) => physics.solver)
  return (
    <Fold title="Solver" summary={SOLVERS.find(({ value }) => value === solver)!.label}>
      <Segmented
        label="Solver"
        options={SOLVERS}
        value={solver}
        onChange={(solver) => edits.ask('change solver', (e) => setSolver(e, solver))}
      />
      {solver === 'exact' ? (
        <p>Each collision is found at the very instant of contact.</p>
      ) : (
        <SteppingFields />
      )}
    </Fold>
  )
}

function SteppingFields() {
  const { edits, document } = useWorkspace()
  const { timeStep, response, positionCorrection, approachTest } = useExperiment(({ stepped }) => stepped)
  const set = (fields: Partial<Stepping>) => edits.ask('change solver', (e) => setStepping(e, fields))
  return (
    <>
      <p>As in a game: move every ball, then look for overlaps.</p>
      <div className="setup-pair">
        <QuantityField
          label="Time step"
          value={timeStep}
          unit="s"
          positive
          onCommit={(timeStep) => document.commit('change solver', (e) => setStepping(e, { timeStep }))}
        />
        <Select
          label="Response"
          options={RESPONSES}
          value={response}
          onChange={(response) => set({ response })}
        />
        <Checkbox
          label="Position correction"
          checked={positionCorrection}
          onChange={(positionCorrection) => set({ positionCorrection })}
        />
        <Checkbox
          label="Approach test"
          checked={approachTest}
          onChange={(approachTest) => set({ approachTest })}
        />
      </div>
    </>
  )
}
