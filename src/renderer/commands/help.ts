import type { Command, CommandGroup } from './command'

export const shortcutsCommand: Command = {
  id: 'shortcuts',
  label: 'Keyboard shortcuts',
  keys: ['?'],
  run: ({ dialog }) => dialog.replace({ open: 'shortcuts' })
}

export const helpCommands: CommandGroup = {
  menu: 'Help',
  sections: [
    [
      { id: 'userGuide', label: 'User guide', keys: ['F1'], run: ({ app }) => app.host.openHelp() },
      shortcutsCommand
    ],
    [{ id: 'about', label: 'About Carom', run: ({ app }) => app.host.showAbout() }]
  ]
}
