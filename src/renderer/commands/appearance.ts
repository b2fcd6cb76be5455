import type { Theme } from '../state/preferences'
import type { Command, CommandGroup } from './command'

const themeCommand = (theme: Theme, label: string): Command => ({
  id: `${theme}Theme`,
  label,
  checked: ({ app }) => app.preferences.state.theme === theme,
  run: ({ app }) => app.preferences.set({ theme })
})

const largeTypeCommand: Command = {
  id: 'largeType',
  label: 'Large type',
  keys: ['CmdOrCtrl+L'],
  needs: 'largeType',
  checked: ({ app }) => app.preferences.state.largeType,
  run: ({ app }) => app.preferences.set({ largeType: !app.preferences.state.largeType })
}

export const simpleViewCommand: Command = {
  id: 'simpleView',
  label: 'Simple view',
  checked: ({ document }) => document.experiment.view.simple,
  run: ({ document }) =>
    document.edit('switch view', (e) => ({ ...e, view: { ...e.view, simple: !e.view.simple } }))
}

export const appearanceCommands: CommandGroup = {
  menu: 'View',
  sections: [
    [simpleViewCommand, largeTypeCommand],
    [
      themeCommand('system', 'Theme of the system'),
      themeCommand('light', 'Light theme'),
      themeCommand('dark', 'Dark theme')
    ]
  ]
}

export const digitCommands: CommandGroup = {
  menu: 'View › Digits',
  sections: [
    [3, 4, 5, 6, 8].map((digits) => ({
      id: `digits${digits}`,
      label: `${digits} digits, as ${Math.PI.toPrecision(digits)}`,
      checked: ({ app }) => app.preferences.state.digits === digits,
      run: ({ app }) => app.preferences.set({ digits })
    }))
  ]
}
