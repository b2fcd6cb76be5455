import { roundDown } from '../../experiment/roundNumbers'
import type { Workspace } from './workspace'

/** A soft collision and its margins take at least this many seconds to play. */
const SECONDS = 4

/** While the playhead is at a soft collision, slows the playback and zooms the plots to it. */
export function slowDownForSoftCollisions({ run, results, playback, plotZoom, plots }: Workspace): void {
  let speeds: { readonly usual: number; readonly slow: number } | undefined
  let hasShownForce = false
  results.subscribe(({ focus }, before) => {
    if (focus === before.focus) return
    // A speed that the user has chosen meanwhile stays.
    const { speed } = playback.state
    const usual = speed === speeds?.slow ? speeds.usual : speed
    speeds = focus && { usual, slow: Math.min(usual, roundDown((focus.to - focus.from) / SECONDS)) }
    run.setSpeed(speeds?.slow ?? usual)
    plotZoom.set({ range: focus && { min: focus.from, max: focus.to } })
    if (!focus || hasShownForce) return
    hasShownForce = true
    if (!plots.state.shown.includes('force')) plots.show(1, 'force')
  })
}
