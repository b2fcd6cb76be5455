import { NamedDialog } from '../ui/Dialog'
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

export const AssignmentDialogs = () => (
  <>
    <NamedDialog name="preview" title="Preview" width={1180}>
      <Preview />
    </NamedDialog>
    <NamedDialog name="handOut" title="Hand out">
      <HandOutForm />
    </NamedDialog>
    <NamedDialog name="handIn" title="Hand in" width={520}>
      <HandInForm />
    </NamedDialog>
    <NamedDialog name="marking" title="Marking" width={1180}>
      <Marking />
    </NamedDialog>
  </>
)
