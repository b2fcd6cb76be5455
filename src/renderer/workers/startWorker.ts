export type WorkerName =
  `${'run' | 'preview' | 'lab' | 'overlap' | 'edit' | 'file' | 'check' | 'export' | 'assignment'}Worker`

/** Workers share most of their code, so all start from one script, and each knows its job by its name. */
export const startWorker = (name: WorkerName): Worker =>
  new Worker(new URL('../anyWorker.ts', import.meta.url), { type: 'module', name })
