import { setPhysics } from '../../../experiment/edits/settings'
import { PHYSICS } from '../../../experiment/setup/physics'
import { SECTIONS } from '../../../experiment/setup/settings'
import { Fold } from '../../ui/Fold'
import { Segmented } from '../../ui/Segmented'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { Setting } from './Setting'
import { keysWhere } from '../../../experiment/setup/field'
import { runsCode } from '../../../experiment/code/runsCode'

export function SolverSection() {
  const { edits } = useWorkspace()
  const solver = useExperiment(({ physics }) => physics.solver)
  const hasCode = useExperiment(runsCode)
  const { label, choices = {} } = PHYSICS.solver
  return (
    <Fold title={label} summary={choices[solver] + (hasCode ? ', my code' : '')}>
      <Segmented
        label={label}
        options={choices}
        value={solver}
        onChange={(solver) => edits.ask('change solver', (e) => setPhysics(e, { solver }))}
      />
      {solver === 'exact' ? (
        <p>Each collision is found at the very instant of contact.</p>
      ) : (
        <>
          <p>As in a game: move every ball, then look for overlaps.</p>
          {hasCode && (
            <p>Your code answers each pair of balls. The approach test is then for walls and pegs alone.</p>
          )}
          <div className="setup-pair">
            {keysWhere(SECTIONS.stepped.fields, ({ optional }) => !optional).map((key) => (
              <Setting key={key} path={`stepped.${key}`} />
            ))}
          </div>
        </>
      )}
    </Fold>
  )
}
