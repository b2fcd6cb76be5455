import type { ReactNode } from 'react'
import { Dialog } from '../ui/Dialog'
import { useStore, useWorkspace } from '../ui/useWorkspace'
import { Marking } from './marking/Marking'
import { HandInForm } from './student/HandInForm'
import { StudentPanel } from './student/StudentPanel'
import { HandOutForm } from './teacher/HandOutForm'
import { Preview } from './teacher/Preview'
import { TeacherPanel } from './teacher/TeacherPanel'
import './assignment.css'
import './student/student.css'
import './teacher/teacher.css'

export { collectFiles } from './marking/collecting'

export function AssignmentPanel() {
  const { document } = useWorkspace()
  const Content = useStore(
    document,
    ({ experiment: { assignment, handIn } }) => assignment && (handIn ? StudentPanel : TeacherPanel)
  )
  return Content && <Content />
}

const DIALOGS: Partial<Record<string, { title: string; width: number; content: ReactNode }>> = {
  preview: { title: 'Preview', width: 1180, content: <Preview /> },
  handOut: { title: 'Hand out', width: 560, content: <HandOutForm /> },
  handIn: { title: 'Hand in', width: 520, content: <HandInForm /> },
  marking: { title: 'Marking', width: 1180, content: <Marking /> }
}

export function AssignmentDialogs() {
  const { dialog } = useWorkspace()
  const { open = '' } = useStore(dialog)
  const shown = DIALOGS[open]
  return (
    shown && (
      <Dialog key={open} title={shown.title} width={shown.width} isOpen onClose={() => dialog.replace({})}>
        {shown.content}
      </Dialog>
    )
  )
}
