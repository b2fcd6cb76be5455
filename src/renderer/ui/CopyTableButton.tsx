import { Copy } from 'lucide-react'
import { tabbedLines, type Row } from '../../experiment/tables/csv'
import { runCommand } from '../commands/table'
import { showNotice } from '../state/notices'
import { preferenceStore } from '../state/preferences'
import { Button, type Props as ButtonProps } from './Button'

/** Puts a table on the clipboard as a spreadsheet's cells: numbers in full, and text never as a formula. */
export function CopyTableButton({ rows, ...button }: { rows(): Row[] } & Partial<ButtonProps>) {
  async function run() {
    await window.carom.copyText(tabbedLines(rows(), preferenceStore.getState().decimalComma))
    showNotice('Copied. Paste it into a spreadsheet.')
  }
  const copy = () => void runCommand({ id: 'copyTable', label: 'Copy table', run })
  return <Button label="Copy table" icon={Copy} onPress={copy} {...button} />
}
