import { dialog, type BrowserWindow } from 'electron'
import { existsSync } from 'node:fs'
import { basename, extname } from 'node:path'
import { IMPORT_EXTENSIONS } from '../../experiment/import/kinds'
import { EXTENSION, FORMATS, IMPORTS_NAME } from '../../host/files'
import type { FileKind } from '../../host/host'
import { askToReplace } from '../questions'

const EXPERIMENTS = { name: FORMATS[EXTENSION].name, extensions: [EXTENSION] }
const IMPORTS = { name: IMPORTS_NAME, extensions: IMPORT_EXTENSIONS }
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
    filters: [{ name: FORMATS[extension].name, extensions: [extension] }, ALL],
    properties: ['createDirectory']
  })
  if (canceled) return
  const isComplete = isTakenAsTyped(filePath) || extname(filePath).toLowerCase() === `.${extension}`
  const path = isComplete ? filePath : `${filePath}.${extension}`
  // A dialog asks only about replacing the name as typed. GTK's does not even do that, though told to.
  const hasAsked = isComplete && process.platform !== 'linux'
  return hasAsked || !existsSync(path) || (await askToReplace(window, basename(path))) ? path : undefined
}
