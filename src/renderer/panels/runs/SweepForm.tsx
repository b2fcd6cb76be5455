import { Minus, Plus } from 'lucide-react'
import { MAX_SWEEP_VALUES } from '../../../experiment/limits'
import { Button } from '../../ui/Button'
import { QuantityField } from '../../ui/QuantityField'
import { SearchSelect } from '../../ui/SearchSelect'
import { useRoom } from '../../ui/useRoom'
import { useWorkspace } from '../../ui/useWorkspace'
import { RangeForm } from './RangeForm'
import { useQuantities, type Quantities } from './useQuantities'

const NAMES = { form: 'New sweep', input: 'Vary', start: 'Run sweep', progress: 'Sweep' }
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
    <RangeForm
      names={NAMES}
      quantities={quantities}
      job={sweeping}
      run={() => sweeping.sweep(request)}
      results={<Results {...quantities} />}
    >
      <QuantityField
        label="Values"
        value={request.count}
        isWhole
        min={2}
        max={MAX_SWEEP_VALUES}
        onCommit={(count) => choose({ count })}
      />
    </RangeForm>
  )
}

function Results({ results, chosen, request: { results: ids }, choose }: Quantities) {
  const free = results.filter(({ id }) => !ids.includes(id))
  // The same of another ball is the likeliest to be wanted next.
  const { key, axis, atEnd } = chosen.at(-1)!
  const next =
    free.find((other) => other.key === key && other.axis === axis && other.atEnd === atEnd) ?? free[0]
  return ids.map((id, at) => (
    <div className="row" key={at}>
      <SearchSelect
        label={at === 0 ? 'Result' : 'and'}
        options={results.filter((other) => other.id === id || !ids.includes(other.id))}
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
