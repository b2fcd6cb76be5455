import { createStore } from 'zustand/vanilla'
import { timeSpan, type Range } from '../charts/axes'
import { overlaidEnd } from '../lab/overlays'
import { currentExperiment } from '../state/document'
import { playbackStore, runStore } from './runState'

/** The time that the plots show, while that is less than the whole run. */
export const plotZoomStore = createStore<{ readonly range: Range | undefined }>(() => ({ range: undefined }))

/** The narrowest view, as a share of the whole. */
export const DEEPEST_ZOOM = 1e-4

function wholeSpan(): number {
  const end = Math.max(runStore.getState().end, overlaidEnd(currentExperiment().runs))
  return timeSpan(end, playbackStore.getState().suitedSpeed)
}

export function zoomPlots(asked: Range | undefined): void {
  const whole = wholeSpan()
  const width = asked ? Math.max(asked.max - asked.min, DEEPEST_ZOOM * whole) : whole
  const min = Math.max(0, Math.min(asked?.min ?? 0, whole - width))
  const range = width < 0.999 * whole ? { min, max: min + width } : undefined
  if (range !== plotZoomStore.getState().range) plotZoomStore.setState({ range })
}

/** Centres on the playhead. */
export function zoomPlotsBy(factor: number): void {
  const { min, max } = plotZoomStore.getState().range ?? { min: 0, max: wholeSpan() }
  const { time } = runStore.getState()
  const half = Math.max((max - min) / factor, DEEPEST_ZOOM * wholeSpan()) / 2
  zoomPlots({ min: time - half, max: time + half })
}

// The view turns like a page when the playhead leaves it, and a new run is shown whole.
runStore.subscribe(({ id, time }, before) => {
  const { range } = plotZoomStore.getState()
  if (!range) return
  if (id !== before.id) return zoomPlots(undefined)
  if (time === before.time || (time >= range.min && time <= range.max)) return
  const width = range.max - range.min
  const min = time - (time > range.max ? 0.1 : 0.9) * width
  zoomPlots({ min, max: min + width })
})
