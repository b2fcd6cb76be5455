import { isClearable, type Cell, type Column } from '../../../experiment/setup/columns'
import type { Commit } from '../../state/editing/entries'
import { Checkbox } from '../../ui/Checkbox'
import { DraftField } from '../../ui/DraftField'
import { optionsNamed } from '../../ui/options'
import { QuantityField } from '../../ui/QuantityField'
import { Select } from '../../ui/Select'
import { useWorkspace } from '../../ui/useWorkspace'
import { isAlongY } from '../../../experiment/shownUnits'

/** Stands for several values that differ. */
export const MIXED = Symbol('mixed')

/** The value that these objects all have. */
export function sharedValue<Item, Value>(items: readonly Item[], read: (item: Item) => Value) {
  const first = read(items[0])
  return items.every((item) => read(item) === first) ? first : MIXED
}

/** The same, but undefined where they differ. */
export function commonValue<Item, Value>(items: readonly Item[], read: (item: Item) => Value) {
  const value = sharedValue(items, read)
  return value === MIXED ? undefined : value
}

interface Props {
  column: Column
  label?: string
  value: Cell | typeof MIXED
  decimals?: number
  /** For a colour: the one that is on show, and what picking another does. */
  picker?: { readonly value: string; pick(value: string): void }
  /** What is to be said beside it. */
  note?: string | false
  onCommit: Commit<Cell>
}

/** The field, list or tick box that suits one value of an object or of the settings. */
export function Control({ note, ...props }: Props) {
  return (
    <>
      {props.column.field?.presets && <Presets {...props} />}
      <Input {...props} />
      {note && <p className="setup-note">{note}</p>}
    </>
  )
}

/** What stands in a field that has no value. */
function placeholderOf({ column: { field }, value }: Props): string {
  if (value === MIXED) return 'Mixed'
  return field?.inPlaceOf ? 'As the others' : field?.type === 'colour' ? 'Automatic' : 'None'
}

function Presets(props: Props) {
  const { edits } = useWorkspace()
  const { column, value, onCommit } = props
  const { label, values } = column.field!.presets!
  const names = Object.keys(values)
  const unset = placeholderOf({ column, value: undefined, onCommit })
  const chosen =
    names.find((name) => values[name] === value) ??
    (typeof value === 'number' ? 'Other' : placeholderOf(props))
  const options = [...new Set([...(column.field!.optional ? [unset] : []), ...names, chosen])]
  return (
    <Select
      label={label}
      options={options.map((name) => ({ value: name, label: name }))}
      value={chosen}
      onChange={(name) => edits.askTo(() => onCommit(values[name]))}
    />
  )
}

function Input(props: Props) {
  const { column, label = column.title, value, decimals, picker, onCommit } = props
  const { edits } = useWorkspace()
  const { field, unit, min, max, positive } = column
  const shown = value === MIXED ? undefined : value
  const choose = (chosen: Cell) => edits.askTo(() => onCommit(chosen))
  const placeholder = placeholderOf(props)

  if (field?.type === 'flag') return <Checkbox label={label} checked={shown as boolean} onChange={choose} />
  if (field?.type === 'choice') {
    const options = optionsNamed(value === MIXED ? { '': placeholder, ...field.choices } : field.choices!)
    return <Select label={label} options={options} value={(shown ?? '') as string} onChange={choose} />
  }
  if (unit !== undefined) {
    return (
      <QuantityField
        {...{ label, unit, min, max, positive, decimals, placeholder }}
        value={shown as number | undefined}
        isY={isAlongY(column)}
        isWhole={field?.type === 'whole'}
        step={unit === '°' ? 1 : undefined}
        onClear={isClearable(column) && !field!.isPlaced ? () => onCommit(undefined) : undefined}
        onCommit={onCommit}
      />
    )
  }
  const words = { label, placeholder, text: (shown ?? '') as string }
  if (!picker) return <DraftField {...words} onCommit={(text) => onCommit(text.trim() || undefined)} />

  function typeColor(text: string) {
    const digits = text.trim().replace(/^#/, '').toLowerCase()
    return /^([0-9a-f]{6})?$/.test(digits)
      ? onCommit(digits ? `#${digits}` : undefined)
      : 'Type #rrggbb, or nothing.'
  }
  return (
    <div className="row setup-color">
      <DraftField {...words} onCommit={typeColor} />
      <input
        type="color"
        aria-label="Pick a colour"
        value={picker.value}
        onChange={({ target }) => picker.pick(target.value)}
      />
    </div>
  )
}
