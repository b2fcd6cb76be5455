import { dialog, type BrowserWindow } from 'electron'
import type { ChangesAnswer } from '../preload/bridge'

export const EXTENSION = 'carom'
const filters = [
  { name: 'Carom experiments', extensions: [EXTENSION] },
  { name: 'All files', extensions: ['*'] }
]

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

export async function askWhatToOpen(window: BrowserWindow, folder: string): Promise<string | undefined> {
  const answer = await dialog.showOpenDialog(window, {
    defaultPath: folder,
    filters,
    properties: ['openFile']
  })
  return answer.canceled ? undefined : answer.filePaths[0]
}

export async function askWhereToSave(window: BrowserWindow, suggestion: string): Promise<string | undefined> {
  const answer = await dialog.showSaveDialog(window, {
    defaultPath: suggestion,
    filters,
    properties: ['createDirectory', 'showOverwriteConfirmation']
  })
  return answer.canceled ? undefined : answer.filePath
}
