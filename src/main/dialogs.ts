import { dialog, type BrowserWindow } from 'electron'
import { IMPORT_EXTENSIONS } from '../experiment/import/kinds'
import type { ChangesAnswer, FileKind } from '../preload/bridge'

export const EXTENSION = 'carom'
const EXPERIMENTS = { name: 'Carom experiments', extensions: [EXTENSION] }
const IMPORTS = { name: 'Tables of balls and particle lists', extensions: IMPORT_EXTENSIONS }
const ALL = { name: 'All files', extensions: ['*'] }

export async function askAboutChanges(window: BrowserWindow, name: string): Promise<ChangesAnswer> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Carom',
    message: `Save the changes to “${name}”?`,
    detail: 'They will be lost if you do not save them.',
    buttons: ['Save', 'Don’t Save', 'Cancel'],
    defaultId: 0,
    cancelId: 2,
    noLink: true
  })
  return (['save', 'discard', 'cancel'] as const)[response]
}

export async function askToReplace(window: BrowserWindow, name: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Carom',
    message: `“${name}” already exists. Replace it?`,
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
    noLink: true
  })
  return response === 0
}

export async function askWhatToOpen(
  window: BrowserWindow,
  folder: string,
  kind: FileKind
): Promise<string | undefined> {
  const answer = await dialog.showOpenDialog(window, {
    defaultPath: folder,
    filters: kind === 'import' ? [IMPORTS, ALL] : [EXPERIMENTS, IMPORTS, ALL],
    properties: ['openFile']
  })
  return answer.canceled ? undefined : answer.filePaths[0]
}

export async function askWhereToSave(window: BrowserWindow, suggestion: string): Promise<string | undefined> {
  const answer = await dialog.showSaveDialog(window, {
    defaultPath: suggestion,
    filters: [EXPERIMENTS, ALL],
    properties: ['createDirectory', 'showOverwriteConfirmation']
  })
  return answer.canceled ? undefined : answer.filePath
}
