import { NEW_ASSIGNMENT } from '../../experiment/assignment/edits'
import type { Command } from './command'

export const assignmentCommand: Command = {
  id: 'assignment',
  label: ({ document }) => (document.experiment.assignment ? 'Show the assignment' : 'Set an assignment'),
  run({ app, document }) {
    if (!document.experiment.assignment)
      document.edit('set an assignment', (experiment) => ({ ...experiment, assignment: NEW_ASSIGNMENT }))
    app.layout.setDock('side', { open: true, tab: 'assignment' })
  }
}
