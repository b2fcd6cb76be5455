import { Copy } from 'lucide-react'
import { tabbedLines, type Row } from '../../experiment/tables/csv'
import { runCommand } from '../commands/table'
import type { Workspace } from '../workspace/workspace'
import { Button, type Props as ButtonProps } from './Button'
import { useWorkspace } from './useWorkspace'

/** The window draws itself, and hears the user, after each slice of this many rows. */
const SLICE = 2000

async function textOf(rows: Iterable<Row>, decimalComma: boolean): Promise<string> {
  const slice: Row[] = []
  let text = ''
  for (const row of rows) {
    if (slice.push(row) < SLICE) continue
    text += tabbedLines(slice.splice(0), decimalComma)
    await new Promise((resume) => setTimeout(resume))
  }
  return text + tabbedLines(slice, decimalComma)
}

/** Puts a table on the clipboard as a spreadsheet's cells: numbers in full, and text never as a formula. */
export function CopyTableButton({ rows, ...button }: { rows(): Iterable<Row> } & Partial<ButtonProps>) {
  const workspace = useWorkspace()
  async function run({ app, notices }: Workspace) {
    await app.host.copyText(textOf(rows(), app.preferences.state.decimalComma))
    notices.say('Copied. Paste it into a spreadsheet.')
  }
  const copy = () => void runCommand(workspace, { id: 'copyTable', label: 'Copy table', run })
  return <Button label="Copy table" icon={Copy} onPress={copy} {...button} />
}
