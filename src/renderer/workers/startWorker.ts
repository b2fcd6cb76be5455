// Workers share most of their code, so they are built as two scripts, and each knows its job by its name.

/** Those in `firstWorkers.ts`. */
const FIRST = ['runWorker', 'previewWorker', 'labWorker', 'overlapWorker'] as const

/** Those in `laterWorkers.ts`. */
type Later = 'editWorker' | 'fileWorker' | 'checkWorker' | 'exportWorker' | 'assignmentWorker'

export type WorkerName = (typeof FIRST)[number] | Later

export const startWorker = (name: WorkerName): Worker =>
  FIRST.some((first) => first === name)
    ? new Worker(new URL('../firstWorkers.ts', import.meta.url), { type: 'module', name })
    : new Worker(new URL('../laterWorkers.ts', import.meta.url), { type: 'module', name })
