import { dialog, type BrowserWindow } from 'electron'
import { existsSync } from 'node:fs'
import { basename, extname } from 'node:path'
import { IMPORT_EXTENSIONS } from '../../experiment/import/kinds'
import type { FileKind } from '../../preload/bridge'
import { askToReplace } from '../questions'

export const EXTENSION = 'carom'
const FORMATS = {
  [EXTENSION]: 'Carom experiments',
  csv: 'CSV tables',
  png: 'PNG pictures',
  pdf: 'PDF documents',
  mp4: 'MP4 videos',
  xyz: 'Extended XYZ trajectories'
}
const EXPERIMENTS = { name: FORMATS[EXTENSION], extensions: [EXTENSION] }
const IMPORTS = { name: 'Tables, particle lists and trajectories', extensions: IMPORT_EXTENSIONS }
const ALL = { name: 'All files', extensions: ['*'] }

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

/** The path that the user chose, with the format's extension added if it lacks one. */
export async function askWhereToSave(
  window: BrowserWindow,
  suggestion: string,
  extension: keyof typeof FORMATS,
  isTakenAsTyped: (path: string) => boolean
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: suggestion,
    filters: [{ name: FORMATS[extension], extensions: [extension] }, ALL],
    properties: ['createDirectory']
  })
  if (canceled) return
  const isComplete = isTakenAsTyped(filePath) || extname(filePath).toLowerCase() === `.${extension}`
  const path = isComplete ? filePath : `${filePath}.${extension}`
  // A dialog asks only about replacing the name as typed. GTK's does not even do that, though told to.
  const hasAsked = isComplete && process.platform !== 'linux'
  return hasAsked || !existsSync(path) || (await askToReplace(window, basename(path))) ? path : undefined
}

/** Words as the name of a file on any system. */
export const fileStem = (words: string): string =>
  words
    .replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 60) || 'Untitled'
