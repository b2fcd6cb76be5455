import { Minus, Plus } from 'lucide-react'
import { MAX_SWEEP_VALUES } from '../../../experiment/limits'
import { Button } from '../../ui/Button'
import { Form } from '../../ui/Form'
import { QuantityField } from '../../ui/QuantityField'
import { SearchSelect } from '../../ui/SearchSelect'
import { useRoom } from '../../ui/useRoom'
import { useWorkspace } from '../../ui/useWorkspace'
import { RangeFields, StartButton, UntilField } from './FormParts'
import { optionsOf, useQuantities, type Quantities } from './useQuantities'

const MOST_RESULTS = 8
/** In pixels: the bottom panel with a form of no result, and what each adds. */
const [BARE_FORM, ROW] = [218, 32]

export function SweepForm() {
  const { sweeping } = useWorkspace()
  const quantities = useQuantities()
  useRoom(quantities && quantities.chosen.length > 1 ? BARE_FORM + ROW * quantities.chosen.length : 0)
  if (!quantities) return <p className="sweep-form">Add a ball first.</p>
  const { request, choose } = quantities
  return (
    <Form className="sweep-form" role="group" aria-label="New sweep">
      <RangeFields label="Vary" {...quantities} />
      <Results {...quantities} />
      <div>
        <QuantityField
          label="Values"
          value={request.count}
          isWhole
          min={2}
          max={MAX_SWEEP_VALUES}
          onCommit={(count) => choose({ count })}
        />
        <UntilField {...quantities} />
      </div>
      <StartButton
        label="Run sweep"
        name="Sweep"
        job={sweeping}
        hint={quantities.hint}
        run={() => sweeping.sweep(request)}
      />
    </Form>
  )
}

function Results({ results, chosen, request: { results: ids }, choose }: Quantities) {
  const free = results.filter(({ id }) => !ids.includes(id))
  // The same of another ball is the likeliest to be wanted next.
  const { key, axis, atEnd } = chosen.at(-1)!
  const next =
    free.find((other) => other.key === key && other.axis === axis && other.atEnd === atEnd) ?? free[0]
  return ids.map((id, at) => (
    <div key={at}>
      <SearchSelect
        label={at === 0 ? 'Result' : 'and'}
        options={optionsOf(results.filter((other) => other.id === id || !ids.includes(other.id)))}
        value={id}
        onChange={(id) => choose({ results: ids.with(at, id) })}
      />
      {at === 0 ? (
        <Button
          label="Add a result"
          icon={Plus}
          iconOnly
          isDisabled={ids.length >= MOST_RESULTS || !next}
          onPress={() => choose({ results: [...ids, next.id] })}
        />
      ) : (
        <Button
          label={`Remove ${chosen[at].label}`}
          icon={Minus}
          iconOnly
          onPress={() => choose({ results: ids.toSpliced(at, 1) })}
        />
      )}
    </div>
  ))
}
