import { readlinkSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'

/** Where a path leads once all links are followed, even if nothing is there yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) return resolve(path)
  }
  const folder = realPath(dirname(path))
  const target = unlessItFails(() => readlinkSync(path))
  return target ? realPath(resolve(folder, target)) : join(folder, basename(path))
}

/** By any name or link. */
export function isSameFile(path: string, other: string | undefined): boolean {
  if (other === undefined) return false
  const [one, two] = [realPath(path), realPath(other)]
  if (one === two) return true
  const known = identity(one)
  return known !== undefined && known === identity(two)
}

/** What all the names of one file share. Some network drives give every file one inode, so that is too little. */
function identity(path: string): string | undefined {
  const [file, folder] = [path, dirname(path)].map((path) =>
    unlessItFails(() => statSync(path, { bigint: true }))
  )
  if (!file?.ino || (file.ino === folder?.ino && file.dev === folder.dev)) return
  return [file.dev, file.ino, file.size, file.mtimeNs, file.ctimeNs].join()
}

function unlessItFails<Found>(look: () => Found): Found | undefined {
  try {
    return look()
  } catch {
    return undefined
  }
}
