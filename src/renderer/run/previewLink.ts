import { wrap } from 'comlink'
import type { MakePreview } from './worker/previewWorker'

/** Previews have a worker of their own, so that one never waits for a frame of the run, or a frame for it. */
export const linkToPreviewWorker = () =>
  wrap<MakePreview>(new Worker(new URL('./worker/previewWorker.ts', import.meta.url), { type: 'module' }))
