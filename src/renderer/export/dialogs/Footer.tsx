import type { ReactNode } from 'react'
import { runCommand } from '../../commands/table'
import { Button, type Props as ButtonProps } from '../../ui/Button'
import { useWorkspace } from '../../ui/useWorkspace'

/** Closes the dialog and does the export. */
export function ExportAction({ run, ...button }: { run(): Promise<void> } & ButtonProps) {
  const workspace = useWorkspace()
  function act(): void {
    workspace.dialog.replace({})
    void runCommand(workspace, { id: 'export', label: button.label, run })
  }
  return <Button onPress={act} {...button} />
}

interface Props {
  /** What the settings come to. */
  summary?: string
  /** The summary says why they cannot be honoured. */
  refuses?: boolean
  run(): Promise<void>
  children?: ReactNode
}

export const Footer = ({ summary, refuses, run, children }: Props) => (
  <footer>
    <p role="status">{summary}</p>
    {children}
    <ExportAction label="Save…" variant="primary" autoFocus isDisabled={refuses} run={run} />
  </footer>
)
