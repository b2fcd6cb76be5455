import type { KeyboardEvent } from 'react'
import { isAlongY, type Column } from '../../../experiment/analysis/analysis'
import { withCell, type Address, type Place } from '../../../experiment/analysis/edits'
import { columnLabel } from '../../../experiment/lab/sheet'
import { asTyped } from '../../numbers/columnCells'
import { formatExact } from '../../numbers/formatNumber'
import { parseWithError } from '../../numbers/withError'
import { DraftField } from '../../ui/DraftField'
import { useDigits, useWorkspace } from '../../ui/useWorkspace'

interface Props {
  column: Column
  place: Place
  row: number
  /** The cell's text, whether it is typed or not. */
  own: string
  at: { name: string } & Omit<Address, 'column'>
}

/** Once its value is taken, Enter goes on down the column. */
function moveDown({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  if (key !== 'Enter') return
  const cell = currentTarget.closest('td')!
  const below = (cell.parentElement!.nextElementSibling as HTMLTableRowElement | null)?.cells[cell.cellIndex]
  queueMicrotask(() => cell.querySelector('[data-invalid]') || below?.querySelector('input')?.focus())
}

/** While it is empty, what the run or the formula gave shows through, and is what counts. */
export function TypedCell({ column, place, row, own, at: { name, ...address } }: Props) {
  const { document } = useWorkspace()
  const digits = useDigits()
  const isTyped = column.typed?.has(row)
  function commit(text: string): string | undefined {
    const typed = text.trim()
      ? parseWithError(text, digits, { unit: column.unit, isY: isAlongY(column) })
      : undefined
    if (typeof typed === 'string') return typed
    return document.commit('type a value', (e) =>
      withCell(e, place, { ...address, column: column.id }, typed)
    )
  }
  return (
    <div className="typed-cell" onKeyDown={moveDown} style={{ minWidth: `${Math.max(own.length, 9) + 2}ch` }}>
      <DraftField
        label={`${columnLabel(column)} of ${name}`}
        hideLabel
        isNumber
        placeholder={isTyped || own === '–' ? '' : own}
        text={isTyped ? own : ''}
        fullText={isTyped ? asTyped(digits, column, row, formatExact) : ''}
        onCommit={commit}
      />
    </div>
  )
}
