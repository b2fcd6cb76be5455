// All of assignments that every window loads. The rest comes once a document has one.
import { lazy, Suspense } from 'react'
import { isTeachers } from '../../experiment/assignment/assignment'
import type { TabEntry } from '../ui/Tabs'
import { useExperiment, useStore, useWorkspace } from '../ui/useWorkspace'
import type { Workspace } from '../workspace/workspace'
import { tabsBeside } from './tabs'

const Panel = lazy(async () => ({ default: (await import('./loaded')).AssignmentPanel }))
const Dialogs = lazy(async () => ({ default: (await import('./loaded')).AssignmentDialogs }))

function AssignmentTab() {
  return (
    <Suspense>
      <Panel key={useWorkspace().number} />
    </Suspense>
  )
}

const TAB: TabEntry = { id: 'assignment', label: 'Assignment', Content: AssignmentTab }

export function useSideTabs(): readonly TabEntry[] {
  const assignment = useExperiment(({ assignment }) => assignment)
  const handIn = useExperiment(({ handIn }) => handIn)
  return [...(assignment ? [TAB] : []), ...tabsBeside({ assignment, handIn })]
}

export function AssignmentDialog() {
  const workspace = useWorkspace()
  const { open } = useStore(workspace.dialog)
  const hasAssignment = useExperiment(({ assignment }) => assignment !== undefined)
  return <Suspense>{hasAssignment && open && <Dialogs key={workspace.number} />}</Suspense>
}

/** Opens a document on its assignment, and takes the hand-ins that are dropped on a teacher's. */
export function followAssignment(workspace: Workspace): void {
  const { app, document, dialog, signal } = workspace
  if (document.experiment.assignment) app.layout.setDock('side', { open: true, tab: TAB.id })

  function onDrop(event: DragEvent): void {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file')
    if (!isTeachers(document.experiment) || items.length === 0) return
    // They can be asked for only during the event.
    const dropped = items.map((item) => {
      const entry = item.webkitGetAsEntry()
      return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : item.getAsFile()!
    })
    const isOneFile = dropped.length === 1 && dropped[0] instanceof File && !/\.zip$/i.test(dropped[0].name)
    if (isOneFile && dialog.state.open !== 'marking') return
    event.preventDefault()
    event.stopPropagation()
    dialog.replace({ open: 'marking' })
    void import('./loaded').then(({ collectFiles }) => collectFiles(workspace, dropped))
  }
  addEventListener('drop', onDrop, { capture: true, signal })
}
