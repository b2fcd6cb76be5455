// The build puts this in place of the renderer's own. From a disk, a module cannot be a worker.
import type { WorkerName } from '../../renderer/workers/startWorker'
import { enclosed } from './enclosed'

let script: string | undefined

export function startWorker(name: WorkerName): Worker {
  script ??= URL.createObjectURL(new Blob([enclosed('workers')], { type: 'text/javascript' }))
  return new Worker(script, { name })
}
