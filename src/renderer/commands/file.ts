import { showGallery } from '../files/gallery'
import { chooseAndOpen, newExperiment } from '../files/opening'
import { saveExperiment } from '../files/saving'
import type { Command, CommandGroup } from './command'

export const examplesCommand: Command = {
  id: 'examples',
  label: 'Examples…',
  keys: ['CmdOrCtrl+E'],
  run: () => showGallery(true)
}

export const fileCommands: CommandGroup = {
  menu: 'File',
  sections: [
    [
      { id: 'new', label: 'New', keys: ['CmdOrCtrl+N'], run: newExperiment },
      {
        id: 'newWindow',
        label: 'New window',
        keys: ['CmdOrCtrl+Shift+N'],
        run: () => window.carom.newWindow()
      },
      { id: 'open', label: 'Open…', keys: ['CmdOrCtrl+O'], run: () => chooseAndOpen('experiment') },
      examplesCommand,
      { id: 'import', label: 'Import balls…', run: () => chooseAndOpen('import') }
    ],
    [
      { id: 'save', label: 'Save', keys: ['CmdOrCtrl+S'], run: () => saveExperiment({ chooseName: false }) },
      {
        id: 'saveAs',
        label: 'Save as…',
        keys: ['CmdOrCtrl+Shift+S'],
        run: () => saveExperiment({ chooseName: true })
      }
    ]
  ]
}
