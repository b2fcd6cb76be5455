import { createStore } from 'zustand/vanilla'
import type { Command, CommandGroup } from './command'

export const shortcutSheetStore = createStore(() => ({ open: false }))

export const shortcutsCommand: Command = {
  id: 'shortcuts',
  label: 'Keyboard shortcuts',
  keys: ['?'],
  run: () => shortcutSheetStore.setState({ open: true })
}

export const helpCommands: CommandGroup = {
  menu: 'Help',
  sections: [
    [
      { id: 'userGuide', label: 'User guide', keys: ['F1'], run: () => window.carom.openHelp() },
      shortcutsCommand
    ],
    [{ id: 'about', label: 'About Carom', run: () => window.carom.showAbout() }]
  ]
}
