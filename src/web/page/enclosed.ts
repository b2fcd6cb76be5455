/** The build puts these before the app's script. */
declare const ENCLOSED_TEXTS: Record<'help' | 'workers', string>

export const enclosed = (name: 'help' | 'workers'): string => ENCLOSED_TEXTS[name]

let workers: string | undefined

/** The build calls this in place of each `new Worker`. From a disk, a module cannot be a worker. */
export function startEnclosedWorker(name: string): Worker {
  workers ??= URL.createObjectURL(new Blob([enclosed('workers')], { type: 'text/javascript' }))
  return new Worker(workers, { name })
}
