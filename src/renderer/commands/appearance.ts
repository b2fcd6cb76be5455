import { currentExperiment, documentStore, edit } from '../state/document'
import { prefer, preferenceStore, type Theme } from '../state/preferences'
import type { Command, CommandGroup } from './command'

const preferences = preferenceStore.getState

const themeCommand = (theme: Theme, label: string): Command => ({
  id: `${theme}Theme`,
  label,
  checked: () => preferences().theme === theme,
  run: () => prefer({ theme })
})

const largeTypeCommand: Command = {
  id: 'largeType',
  label: 'Large type',
  keys: ['CmdOrCtrl+L'],
  checked: () => preferences().largeType,
  run: () => prefer({ largeType: !preferences().largeType })
}

export const simpleViewCommand: Command = {
  id: 'simpleView',
  label: 'Simple view',
  checked: () => currentExperiment().view.simple,
  run: () => edit('switch view', (e) => ({ ...e, view: { ...e.view, simple: !e.view.simple } }))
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
  ],
  stores: [preferenceStore, documentStore]
}

export const digitCommands: CommandGroup = {
  menu: 'View › Digits',
  sections: [
    [3, 4, 5, 6, 8].map((digits) => ({
      id: `digits${digits}`,
      label: `${digits} digits, as ${Math.PI.toPrecision(digits)}`,
      checked: () => preferences().digits === digits,
      run: () => prefer({ digits })
    }))
  ],
  stores: [preferenceStore]
}
