// Only Chromium lets a page keep hold of a file, and not over plain http or in another site's frame.
import { IMPORT_EXTENSIONS } from '../../experiment/import/kinds'
import { EXTENSION, FORMATS, IMPORTS_NAME } from '../../host/files'
import type { FileKind } from '../../host/host'
import { ask, askForText } from '../frame/questions'
import type { Source } from './tabFile'

const typeOf = (description: string, extensions: string[]): FilePickerAcceptType => ({
  description,
  accept: { [FORMATS[EXTENSION].mediaType]: extensions.map((extension) => `.${extension}` as const) }
})

const EXPERIMENTS = typeOf(FORMATS[EXTENSION].name, [EXTENSION])
const IMPORTS = typeOf(IMPORTS_NAME, IMPORT_EXTENSIONS)

/** Undefined if the user cancelled. `otherwise` serves where the browser has no such dialog, or refuses it. */
async function pick(
  picker: () => Promise<FileSystemFileHandle>,
  otherwise: () => Promise<Source | undefined>
) {
  try {
    const handle = await picker()
    return { name: handle.name, handle }
  } catch (error) {
    return (error as Error).name === 'AbortError' ? undefined : otherwise()
  }
}

export async function chooseFile(kind: FileKind): Promise<Source | undefined> {
  // A browser shows its dialog only just after a press, and a save may have come between.
  if (navigator.userActivation?.isActive === false) {
    const answers = { choose: 'Choose a file…', cancel: 'Cancel' }
    if ((await ask({ message: 'Which file do you want to open?', answers })) === 'cancel') return
  }
  const types = kind === 'import' ? [IMPORTS] : [EXPERIMENTS, IMPORTS]
  return pick(async () => (await showOpenFilePicker({ types }))[0], upload)
}

/** It lists all files, since an iPad would grey out a kind that it does not know. */
function upload(): Promise<Source | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true })
  document.body.append(input)
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      const file = input.files?.[0]
      input.remove()
      resolve(file && { name: file.name, file })
    }
    input.click()
  })
}

/** A file to write to, or else just a name to download under. */
export const chooseDestination = (suggestedName: string): Promise<Source | undefined> =>
  pick(
    () => showSaveFilePicker({ suggestedName, types: [EXPERIMENTS] }),
    () => askForName(suggestedName)
  )

async function askForName(suggestion: string): Promise<Source | undefined> {
  const { answer, text } = await askForText(
    {
      message: 'Save as',
      detail: 'The file goes to your browser’s downloads.',
      answers: { save: 'Save', cancel: 'Cancel' }
    },
    { label: 'Name', text: suggestion }
  )
  const name = text.trim() || suggestion
  if (answer === 'save')
    return { name: name.toLowerCase().endsWith(`.${EXTENSION}`) ? name : `${name}.${EXTENSION}` }
}
