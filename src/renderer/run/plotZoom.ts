import type { Experiment } from '../../experiment/experiment'
import type { LabRun } from '../../experiment/lab/records'
import { isKept } from '../../experiment/lab/runs'
import { unseal } from '../../experiment/lab/sealed'
import { measuredEnd } from '../../experiment/measured/compare'
import { timeSpan, type Range } from '../numbers/axes'
import { Store, type Readable } from '../state/store'
import type { Results } from './results'
import type { PlaybackState } from './runState'

/** The narrowest view, as a share of the whole. */
export const DEEPEST_ZOOM = 1e-4

/** How far the overlaid runs reach. */
export const overlaidEnd = (runs: readonly LabRun[]): number =>
  Math.max(0, ...runs.filter(isKept).map(({ plotted, record }) => (plotted ? unseal(record).duration : 0)))

/** How far those and the measurements reach. */
export const comparedEnd = (experiment: Experiment): number =>
  Math.max(overlaidEnd(experiment.runs), measuredEnd(experiment))

/** The time that the plots show, while that is less than the whole run. */
export class PlotZoom extends Store<{ readonly range?: Range }> {
  constructor(
    private readonly results: Results,
    private readonly playback: Readable<PlaybackState>
  ) {
    super({})
    // The view turns like a page when the playhead leaves it, and a new run is shown whole.
    results.subscribe(({ id, time }, before) => {
      const { range } = this.state
      if (!range) return
      if (id !== before.id) return this.zoom(undefined)
      if (time === before.time || (time >= range.min && time <= range.max)) return
      const width = range.max - range.min
      const min = time - (time > range.max ? 0.1 : 0.9) * width
      this.zoom({ min, max: min + width })
    })
  }

  readonly zoom = (asked: Range | undefined): void => {
    const { whole } = this
    const width = asked ? Math.max(asked.max - asked.min, DEEPEST_ZOOM * whole) : whole
    const min = Math.max(0, Math.min(asked?.min ?? 0, whole - width))
    this.set({ range: width < 0.999 * whole ? { min, max: min + width } : undefined })
  }

  /** Centres on the playhead. */
  zoomBy(factor: number): void {
    const { min, max } = this.state.range ?? { min: 0, max: this.whole }
    const { time } = this.results.state
    const half = Math.max((max - min) / factor, DEEPEST_ZOOM * this.whole) / 2
    this.zoom({ min: time - half, max: time + half })
  }

  private get whole(): number {
    const { end, experiment } = this.results.state
    return timeSpan(Math.max(end, comparedEnd(experiment)), this.playback.state.suitedSpeed)
  }
}
