import { useMemo } from 'react'
import { withHandIn } from '../../../experiment/assignment/copies'
import { givenAt, plainGivensOf } from '../../../experiment/assignment/givens'
import { isAsGiven } from '../../../experiment/assignment/locks'
import { withSetup } from '../../../experiment/experiment'
import { ExperimentError, orFault } from '../../../experiment/fault'
import { withVariable, type Variable } from '../../../experiment/sweep/variables'
import { Button } from '../../ui/Button'
import { Facts } from '../../ui/Figures'
import { Fold } from '../../ui/Fold'
import { QuantityField } from '../../ui/QuantityField'
import { useExperiment, useUnits, useWorkspace } from '../../ui/useWorkspace'
import { useAssigned } from '../jobs'
import { writtenGiven } from '../words'
import { isPathAlongY } from '../../../experiment/shownUnits'

/** The student's own numbers, those that they may change, and under a fold all the rest. */
export function Givens() {
  const { document } = useWorkspace()
  const copy = useAssigned()
  const shown = useExperiment((experiment) => experiment)
  const { vary, hidden, free } = copy.assignment
  const at = (paths: readonly string[]) => [...new Set(paths)].flatMap((path) => givenAt(shown, path) ?? [])
  const named = [...vary.map(({ path }) => path), ...hidden]
  const own = at(named.filter((path) => !free.includes(path)))
  const others = plainGivensOf(shown).filter(({ id }) => !named.includes(id) && !free.includes(id))
  const isChanged = useMemo(() => !isAsGiven(copy), [copy])

  function change(path: string, value: number) {
    const setup = orFault(() => withVariable(document.experiment, path, value))
    if (setup instanceof ExperimentError) return setup.message
    return document.commit('change a value', (e) => withSetup(e, setup))
  }
  const putBack = () => document.edit('put back the numbers', () => withHandIn(copy, copy.handIn!))
  return (
    <div className="stack">
      {own.length > 0 && <List label="Your numbers" givens={own} />}
      {at(free).map(({ id, label, unit, value }) => (
        <QuantityField
          key={id}
          label={`${label} (you may change it)`}
          {...{ unit, value, isY: isPathAlongY(id) }}
          onCommit={(value) => change(id, value)}
        />
      ))}
      {isChanged && (
        <div className="row assignment-callout">
          <p>The set-up has been changed. The questions are about the numbers that you were given.</p>
          <Button label="Put back" variant="outline" onPress={putBack} />
        </div>
      )}
      <Fold title="Other values" summary={shown.physics.stick ? 'The balls stick' : undefined}>
        <List label="Other values" givens={others} />
      </Fold>
    </div>
  )
}

function List({ label, givens }: { label: string; givens: readonly Variable[] }) {
  const units = useUnits()
  const facts = givens.map((given) => [given.label, writtenGiven(units, given)] as const)
  return <Facts className="stack assignment-givens" aria-label={label} facts={facts} />
}
