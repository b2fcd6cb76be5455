import { Plus } from 'lucide-react'
import { useMemo, useRef, useState, type FormEvent } from 'react'
import { Button as PlainButton } from 'react-aria-components'
import { idOfAdded, type AddedColumn, type Table } from '../../../experiment/analysis/analysis'
import { withCellsConverted, withColumn, type Place } from '../../../experiment/analysis/edits'
import { Names } from '../../../experiment/analysis/symbols'
import { tryColumn } from '../../../experiment/analysis/tryColumn'
import { columnLabel } from '../../../experiment/lab/sheet'
import { withUnitInBrackets } from '../../../experiment/wording'
import { columnCells } from '../../numbers/columnCells'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { isFound } from '../../ui/SearchSelect'
import { Segmented } from '../../ui/Segmented'
import { PlainInput, TextField } from '../../ui/TextField'
import { useDigits, useWorkspace } from '../../ui/useWorkspace'
import './ColumnDialog.css'

interface Props {
  table: Table
  place: Place
  /** The column to change. Without it, one is added. */
  old?: AddedColumn
  onClose(): void
}

const KINDS = { formula: 'Calculated', typed: 'Typed by hand' }

/** The first rows, as a check on a formula. */
const PREVIEWED = 4

export function AddColumnButton({ table, place }: Pick<Props, 'table' | 'place'>) {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button
        label="Add column"
        icon={Plus}
        tooltip="Calculate a column from the others, or type one by hand"
        isDisabled={table.rowCount === 0}
        onPress={() => setOpen(true)}
      />
      {isOpen && <ColumnDialog {...{ table, place }} onClose={() => setOpen(false)} />}
    </>
  )
}

export function ColumnDialog({ table, place, old, onClose }: Props) {
  const { document } = useWorkspace()
  const digits = useDigits()
  const [kind, setKind] = useState<'formula' | 'typed'>(
    old && old.formula === undefined ? 'typed' : 'formula'
  )
  const [formula, setFormula] = useState(old?.formula ?? '')
  const [name, setName] = useState(old && old.name !== old.formula ? old.name : '')
  const [unit, setUnit] = useState(old?.unit ?? '')
  const [refusal, setRefusal] = useState<string>()
  const input = useRef<HTMLInputElement>(null)
  const known = useMemo(() => table.known(), [table])
  const oldUnit = known.find(({ id }) => old && id === idOfAdded(old))?.unit ?? ''
  const tried = tryColumn(
    { ...table, known: () => known },
    { name, unit, formula: kind === 'formula' ? formula : undefined },
    old
  )

  function submit(event: FormEvent): void {
    event.preventDefault()
    const reason =
      typeof tried === 'string'
        ? tried
        : document.commit(old ? 'change column' : 'add column', (e) =>
            withCellsConverted(withColumn(e, place, tried.added!, old), place, tried, oldUnit)
          )
    if (reason) setRefusal(reason)
    else onClose()
  }

  function insert(symbol: string): void {
    const field = input.current!
    const gap = /[\p{L}\d′]$/u.test(formula.slice(0, field.selectionStart!)) ? ' ' : ''
    field.setRangeText(gap + symbol, field.selectionStart!, field.selectionEnd!, 'end')
    setFormula(field.value)
    field.focus()
  }

  function preview(): string {
    if (kind === 'typed' && typeof tried === 'string' && name.trim()) return tried
    if (kind === 'typed' && oldUnit)
      return `Its values are converted, if the unit is of the same kind as ${oldUnit}.`
    if (kind === 'typed')
      return 'Then type in its cells. A value can have an uncertainty: 0.25 ± 0.01, or 0.25 +- 0.01.'
    if (typeof tried === 'string')
      return formula.trim() ? tried : 'Such as −ΔvB / ΔvA, or 1/mA. Type d for Δ.'
    const { unit, cell } = columnCells(digits, [tried], false)
    const cells = tried.values.slice(0, PREVIEWED).map((_, row) => cell(tried, row))
    return withUnitInBrackets({ label: cells.join(',  ') + (table.rowCount > PREVIEWED ? ', …' : ''), unit })
  }

  return (
    <Dialog title={old ? 'Edit column' : 'Add a column'} onClose={onClose} width={540}>
      <form className="dialog-form column-form" onSubmit={submit} onInput={() => setRefusal(undefined)}>
        <Segmented label="Kind of column" options={KINDS} value={kind} onChange={setKind} />
        {kind === 'formula' && (
          <TextField label="Formula" value={formula} onChange={setFormula} autoFocus>
            <PlainInput ref={input} />
          </TextField>
        )}
        <div className="row">
          <TextField label="Name" value={name} onChange={setName}>
            <PlainInput placeholder={kind === 'formula' ? 'The formula' : ''} />
          </TextField>
          <TextField label="Unit" value={unit} onChange={setUnit}>
            <PlainInput placeholder={kind === 'formula' ? 'From the formula' : 'None'} />
          </TextField>
        </div>
        {kind === 'formula' && <NameList known={known} without={old && idOfAdded(old)} onPick={insert} />}
        <footer>
          <p role="status" data-refused={refusal}>
            {refusal ?? preview()}
          </p>
          <Button label={old ? 'Change' : 'Add'} variant="primary" type="submit" />
        </footer>
      </form>
    </Dialog>
  )
}

function NameList({
  known,
  without,
  onPick
}: {
  known: Table['columns']
  without?: string
  onPick(symbol: string): void
}) {
  const [search, setSearch] = useState('')
  const all = useMemo(
    () => [...new Names(known).listed].filter(([, { id }]) => id !== without),
    [known, without]
  )
  const found = all.filter(([symbol, column]) => isFound(`${columnLabel(column)} ${symbol}`, search))
  return (
    <>
      <TextField label="Names to use" value={search} onChange={setSearch}>
        <PlainInput
          placeholder="Search"
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return
            event.preventDefault()
            if (found.length > 0) onPick(found[0][0])
          }}
        />
      </TextField>
      <div className="column-names" role="group" aria-label="Names" tabIndex={0}>
        {found.map(([symbol, column]) => (
          <PlainButton key={symbol} excludeFromTabOrder onPress={() => onPick(symbol)}>
            <b>{symbol}</b>{' '}
            <span>{withUnitInBrackets({ label: columnLabel(column), unit: column.unit })}</span>
          </PlainButton>
        ))}
      </div>
    </>
  )
}
