import type { Experiment } from '../../../experiment/experiment'
import type { ErrorPoints } from '../../../experiment/recording/comparison'
import type { Focus } from '../../../experiment/recording/focus'
import type { Points } from '../../../experiment/recording/lines/line'
import type { Series } from '../../../experiment/recording/lines/series'
import type { Curve, Look } from '../../charts/drawing'
import type { Stroke } from '../../charts/strokes'
import type { PlotChoice } from '../../run/plotChoice'

/** An entry of a legend, which is also the switch for its lines. */
export interface Key extends Look {
  readonly id: string
  readonly on: boolean
  readonly hint: string
}

export interface PlotContents {
  readonly keys: readonly Key[]
  /** The balls with lines of their own. `twin` counts the earlier ones of the same colour. */
  readonly balls: readonly {
    readonly index: number
    readonly name: string
    readonly color: string
    readonly twin: number
  }[]
  readonly curves: readonly Curve[]
}

export interface PlotSource {
  readonly experiment: Experiment
  readonly choice: PlotChoice | undefined
  readonly series: Series | undefined
  readonly errors: ErrorPoints | undefined
  /** The soft collision that the plots are zoomed to. */
  readonly focus?: Focus
}

export interface Builder extends PlotSource {
  /** The totals would flatten the chosen balls' lines, so they start switched off. */
  readonly dwarfed: boolean
  readonly hasBallLines: boolean
  key(id: string, label: string, color: string, stroke: Stroke, hint: string, on?: boolean): Key
  line(points: Points | undefined, key: Key): void
  eachBall(quantity: string, suffix?: string, dotted?: boolean, more?: Partial<Curve>): void
}
