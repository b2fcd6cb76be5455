/** A text that the build put in the page. */
export const enclosed = (name: 'help' | 'workers'): string =>
  JSON.parse(document.getElementById(`enclosed-${name}`)!.textContent)

let workers: string | undefined

/** The build calls this in place of each `new Worker`. From a disk, a module cannot be a worker. */
export function startEnclosedWorker(name: string): Worker {
  workers ??= URL.createObjectURL(new Blob([enclosed('workers')], { type: 'text/javascript' }))
  return new Worker(workers, { name })
}
