import { TriangleAlert } from 'lucide-react'
import { useState } from 'react'
import { Button } from 'react-aria-components'
import type { Column, Table } from '../../../experiment/analysis/analysis'
import { withoutColumn, type Place } from '../../../experiment/analysis/edits'
import type { Command } from '../../commands/command'
import { Menu } from '../../ui/Menu'
import { ColumnDialog } from './ColumnDialog'

interface Props {
  column: Column
  table: Table
  place: Place
  text: string
  isTypedInto: boolean
  onType(on: boolean): void
}

/** A column's heading, which opens what can be done with it. */
export function ColumnMenu({ column, table, place, text, isTypedInto, onType }: Props) {
  const [isEditing, setEditing] = useState(false)
  const { added, typed, problem } = column
  const typing: Command = {
    id: 'type',
    label: 'Type values by hand',
    checked: () => isTypedInto,
    enabled: () => !typed && !(added && added.formula === undefined),
    run: () => onType(!isTypedInto)
  }
  const own: Command[] = [
    { id: 'edit', label: 'Edit column…', run: () => setEditing(true) },
    {
      id: 'delete',
      label: 'Delete column',
      run: ({ document }) => document.edit('delete column', (e) => withoutColumn(e, place, added!))
    }
  ]
  return (
    <>
      <Menu label={text} sections={added ? [own, [typing]] : [[typing]]}>
        <Button className="column-heading" data-short={text.length <= 14 || undefined}>
          <span title={problem ?? added?.formula}>
            {problem && <TriangleAlert aria-label={problem} />}
            {text}
          </span>
        </Button>
      </Menu>
      {isEditing && <ColumnDialog {...{ table, place }} old={added} onClose={() => setEditing(false)} />}
    </>
  )
}
