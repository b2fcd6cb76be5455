import { previewOf, type Preview, type PreviewRequest } from '../../../experiment/recording/paths/preview'
import { forbiddenOverlaps } from '../../../physics/overlaps'
import type { Scene } from '../../../physics/scene'
import { serve } from '../../workers/serve'
import { startRun, whenRunnable } from '../../../experiment/code/startRun'

/** As much of the preview as can be had in the time. A set-up that cannot run has none. */
function preview(scene: Scene, request: PreviewRequest, milliseconds: number): Preview | undefined {
  if (forbiddenOverlaps(scene).length > 0) return
  const simulation = startRun(scene)
  const deadline = performance.now() + milliseconds
  let best: Preview | undefined
  for (const step of previewOf(simulation, request)) {
    best = step ?? best
    if (performance.now() > deadline) break
  }
  return best
}

export type MakePreview = typeof preview

serve('previewWorker', (...asked: Parameters<MakePreview>) => whenRunnable(asked[0], () => preview(...asked)))
