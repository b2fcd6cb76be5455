import { EMPTY_EXPERIMENT } from '../../experiment/defaults'
import { chooseAndOpen, openUntitled } from '../files/opening'
import { saveExperiment } from '../files/saving'
import { assignmentCommand } from './assignment'
import type { Command, CommandGroup } from './command'

export const examplesCommand: Command = {
  id: 'examples',
  label: 'Examples…',
  keys: ['CmdOrCtrl+E'],
  run: ({ dialog }) => dialog.replace({ open: 'examples' })
}

export const fileCommands: CommandGroup = {
  menu: 'File',
  sections: [
    [
      {
        id: 'new',
        label: 'New',
        keys: ['CmdOrCtrl+N'],
        run: ({ app }) => openUntitled(app, EMPTY_EXPERIMENT)
      },
      {
        id: 'newWindow',
        label: 'New window',
        keys: ['CmdOrCtrl+Shift+N'],
        run: ({ app }) => app.host.newWindow()
      },
      {
        id: 'open',
        label: 'Open…',
        keys: ['CmdOrCtrl+O'],
        run: ({ app }) => chooseAndOpen(app, 'experiment')
      },
      examplesCommand,
      { id: 'import', label: 'Import balls or measurements…', run: ({ app }) => chooseAndOpen(app, 'import') }
    ],
    [
      {
        id: 'save',
        label: 'Save',
        keys: ['CmdOrCtrl+S'],
        run: ({ app }) => saveExperiment(app, { chooseName: false })
      },
      {
        id: 'saveAs',
        label: 'Save as…',
        keys: ['CmdOrCtrl+Shift+S'],
        run: ({ app }) => saveExperiment(app, { chooseName: true })
      }
    ],
    [assignmentCommand]
  ]
}
