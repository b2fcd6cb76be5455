import { isAlongY } from '../../../experiment/analysis/analysis'
import type { Answer } from '../../lab/solving'
import { inUnit } from '../../charts/analysis/axisUnits'
import { formatShort } from '../../numbers/formatNumber'
import { Button } from '../../ui/Button'
import { QuantityField } from '../../ui/QuantityField'
import { SearchSelect } from '../../ui/SearchSelect'
import { useRunExperiment, useStore, useUnits, useWorkspace } from '../../ui/useWorkspace'
import { RangeForm } from './RangeForm'
import { useQuantities } from './useQuantities'

const NAMES = { form: 'Solve for', input: 'Find', start: 'Solve', progress: 'Solving' }

/** Finds the value of one input that gives a wanted result. */
export function SolveFor() {
  const { solving } = useWorkspace()
  const quantities = useQuantities()
  const { wanted, answer } = useStore(solving.view)
  const experiment = useRunExperiment()
  if (!quantities) return <p className="runs-body results-empty">Add a ball first.</p>
  const { request, results, chosen, choose } = quantities
  const [result] = chosen
  return (
    <div className="runs-body">
      <RangeForm
        names={NAMES}
        quantities={quantities}
        job={solving}
        run={() => solving.solve({ ...request, results: [result.id] })}
        results={
          <SearchSelect
            label="so that"
            options={results}
            value={result.id}
            onChange={(id) => choose({ results: request.results.with(0, id) })}
          />
        }
      >
        <QuantityField
          label="equals"
          unit={result.unit}
          isY={isAlongY(result)}
          value={wanted}
          onCommit={(wanted) => solving.view.set({ wanted })}
        />
      </RangeForm>
      <div className="results-empty solve-answer" role="status">
        {answer && solving.holdsFor(experiment) ? (
          <Found answer={answer} />
        ) : (
          <p>
            Choose an input and the result that you want. Carom runs the set-up until it finds the value that
            gives it.
          </p>
        )}
      </div>
    </div>
  )
}

function Found({ answer }: { answer: Answer }) {
  const { variable, result, wanted, from, to, solutions, seen, leap, isEverywhere, gap } = answer
  const { solving } = useWorkspace()
  const units = useUnits()
  function write(quantity: { id: string; unit: string }, value: number, digits = 6): string {
    const { unit, show } = units.of(quantity.unit, isAlongY(quantity))
    return inUnit(formatShort(show(value), digits), unit)
  }
  const range = `from ${write(variable, from)} to ${write(variable, to)}`
  if (isEverywhere) return <p>{`${result.label} is ${write(result, wanted)} for every value ${range}.`}</p>
  if (!seen) return <p>{`No value ${range} gives a result. ${gap ?? ''}`}</p>
  if (solutions.length === 0) {
    const why =
      leap === undefined
        ? `It goes only from ${write(result, seen[0], 4)} to ${write(result, seen[1], 4)}. Try a wider range.`
        : `It jumps past that at ${write(variable, leap)}.`
    return <p>{`${result.label} is never ${write(result, wanted)} for a value ${range}. ${why}`}</p>
  }
  return (
    <>
      <p>{`${result.label} is ${write(result, wanted)} when`}</p>
      {solutions.map(({ input }, at) => (
        <p key={input} className="row solve-solution">
          {at > 0 && 'or '}
          <b>{`${variable.label} = ${write(variable, input)}`}</b>
          <Button
            label="Use"
            tooltip="Put this value in the set-up"
            variant="outline"
            onPress={() => solving.use(input)}
          />
        </p>
      ))}
    </>
  )
}
