import { diskProblem } from '../../experiment/diskProblem'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../experiment/limits'
import { asMine, EXTENSION, fileStem, FORMATS, versionOf } from '../../host/files'
import type { FileProblem } from '../../host/host'
import { aboutOutsideChange } from '../../host/questions'
import { ask } from '../frame/questions'
import { chooseDestination } from './choosers'
import { download } from './download'

/** A file, as the browser gave it. Only one with a handle can be written again. */
export interface Source {
  readonly name: string
  readonly handle?: FileSystemFileHandle
  readonly file?: Blob
}

/** What ties an experiment to its file. An untitled one has none of these. */
export interface Origin {
  readonly name?: string
  readonly handle?: FileSystemFileHandle
  /** A hash of what was last read through the handle, or written through it. */
  readonly version?: string
}

export async function readSource({
  name,
  handle,
  file
}: Source): Promise<{ bytes: Uint8Array; origin: Origin }> {
  if (handle) await getPermission(handle, 'read')
  const bytes = await bytesOf(file ?? (await handle!.getFile()))
  return { bytes, origin: { name, handle, version: handle && (await versionOf(bytes)) } }
}

/** Gives the experiment's new origin. Undefined if the user cancelled. */
export async function saveFile(
  bytes: Uint8Array,
  origin: Origin,
  chooseName: boolean,
  title: string
): Promise<(Origin & Source) | FileProblem | undefined> {
  let { name = `${fileStem(title)}.${EXTENSION}` } = origin
  try {
    const destination = await (chooseName || !origin.name
      ? chooseDestination(name)
      : usualDestination(name, origin))
    if (!destination) return
    name = destination.name
    const { handle } = destination
    if (!handle) {
      download(name, [bytes as BlobPart], FORMATS[EXTENSION].mediaType)
      return { name }
    }
    // The browser writes under another name, and renames at the close.
    await new Blob([bytes as BlobPart]).stream().pipeTo(await handle.createWritable())
    return { name, handle, version: await versionOf(bytes) }
  } catch (error) {
    return { name, problem: diskProblem(error) }
  }
}

async function usualDestination(name: string, { handle, version }: Origin): Promise<Source | undefined> {
  if (!handle) return { name }
  await getPermission(handle, 'readwrite')
  const file = await handle.getFile().catch(() => undefined)
  const onDisk = file && (await bytesOf(file).then(versionOf, () => 'unreadable'))
  const answer = onDisk && onDisk !== version ? await ask(aboutOutsideChange(name)) : 'overwrite'
  if (answer === 'overwrite') return { name, handle }
  if (answer === 'saveAs') return chooseDestination(asMine(name))
}

/** The browser asks the user, unless it has done so in this visit. */
async function getPermission(handle: FileSystemFileHandle, mode: FileSystemPermissionMode): Promise<void> {
  if ((await handle.requestPermission({ mode })) !== 'granted') throw new DOMException('', 'NotAllowedError')
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE)
  return new Uint8Array(await file.arrayBuffer())
}
