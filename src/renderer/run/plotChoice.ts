import { plotChoices } from '../../experiment/analysis/edits'
import type { Experiment } from '../../experiment/experiment'
import { regionRequest } from '../../experiment/gas/gauge'
import { isGas } from '../../experiment/gas/regions'
import { REGION_MEASURES } from '../../experiment/quantities/region'
import { groupsOf } from '../../experiment/recording/lines/gasLines'
import { mapValues } from '../../experiment/setup/field'
import { traitsOf } from '../../experiment/traits'
import { isKept } from '../../experiment/lab/runs'
import { BALL_QUANTITIES } from '../../experiment/quantities/ball'
import { FORCE_LINES, LINK_LINES, linesOf } from '../../experiment/quantities/lines'
import type { Following } from '../../experiment/recording/lines/viewLines'
import type { Reference } from '../../physics/measure/reference'
import type { OpenDocument } from '../state/document'
import type { Watching } from '../state/preferences'
import { Store } from '../state/store'

interface Plot {
  readonly title: string
  readonly unit: string
  /** What it can show of single balls: one quantity, or an x and a y. */
  readonly ofBall: readonly string[]
}

const plotOf = (key: string, title = BALL_QUANTITIES[key].label): Plot => ({
  title,
  unit: BALL_QUANTITIES[key].unit,
  ofBall: linesOf(key)
})

const REGION_PLOTS = {
  ...mapValues(REGION_MEASURES, ({ label, unit }): Plot => ({ title: label, unit, ofBall: [] })),
  pressureByArea: { title: 'Pressure against area', unit: REGION_MEASURES.pressure.unit, ofBall: [] }
}

export type RegionPlot = keyof typeof REGION_PLOTS

export const isOfRegions = (plot: string): plot is RegionPlot => plot in REGION_PLOTS

export const PLOTS = {
  energy: plotOf('kinetic', 'Energy'),
  momentum: plotOf('momentum'),
  position: plotOf('position'),
  velocity: plotOf('velocity'),
  residual: plotOf('position', 'Residual'),
  spin: plotOf('spin'),
  roll: plotOf('roll'),
  force: { title: 'Force', unit: 'N', ofBall: Object.keys(FORCE_LINES) },
  tension: { title: 'Tension', unit: 'N', ofBall: [] },
  length: { title: 'Length of links', unit: 'm', ofBall: [] },
  angular: { title: 'Angular momentum', unit: 'kg·m²/s', ofBall: [] },
  error: { title: 'Position error', unit: 'm', ofBall: [] },
  ...REGION_PLOTS
} satisfies Record<string, Plot>

export type PlotName = keyof typeof PLOTS

export const plotLabel = (plot: PlotName): string =>
  PLOTS[plot].title + (plot === 'pressureByArea' ? '' : ' against time')

/** Some would be empty without a ball. */
export const hasTotal = (plot: PlotName): boolean =>
  !['position', 'residual', 'velocity', 'spin', 'roll', 'force'].includes(plot)

/** What the user has asked to see in one plot. */
export interface PlotChoice {
  /** By the id of a legend's entry: whether it was switched on or off. The others follow the scene. */
  readonly switched?: Readonly<Record<string, boolean>>
  /** The ids of the balls with lines of their own. Absent until the user chooses. */
  readonly balls?: readonly string[]
}

export interface Chosen {
  /** From left to right. */
  readonly shown: readonly PlotName[]
  readonly choices: Readonly<Partial<Record<PlotName, PlotChoice>>>
}

/** Up to this many balls, each has its own lines from the start. */
const MOST_PLOTTED_UNASKED = 4

export const MEASURED_PLOTS = ['position', 'residual'] as const

/** Regions are drawn to be measured. A gas of several kinds is about who is where. */
function firstPlots(experiment: Experiment): PlotName[] {
  if (experiment.measured) return [...MEASURED_PLOTS]
  const isAboutForce = experiment.physics.stiffness && experiment.balls.length <= MOST_PLOTTED_UNASKED
  if (experiment.regions.length === 0 || !isGas(experiment))
    return ['energy', isAboutForce ? 'force' : 'momentum']
  return [!traitsOf(experiment).work && groupsOf(experiment).length > 1 ? 'count' : 'pressure', 'temperature']
}

/** Which plots are on show, and with which lines. */
export class PlotChoices extends Store<Chosen> {
  constructor(
    private readonly document: OpenDocument,
    private readonly watching: Store<Watching>
  ) {
    super({ shown: firstPlots(document.experiment), choices: {} })
  }

  get isComparing(): boolean {
    const { physics, stepped } = this.document.experiment
    return physics.solver === 'stepped' && (this.watching.state.compare ?? stepped.response === 'code')
  }

  compare(compare: boolean): void {
    this.watching.set({ compare })
    if (compare) this.show(0, 'error')
    else this.follow()
  }

  /** Spin and roll have plots only where the balls have them, and pressure and the like only in a gas. */
  get offered(): PlotName[] {
    const { experiment } = this.document
    const plots = (Object.keys(PLOTS) as PlotName[]).filter(
      (plot) => plot !== 'residual' || experiment.measured
    )
    return plots.filter((plot) =>
      isOfRegions(plot)
        ? isGas(experiment)
        : plot in LINK_LINES
          ? experiment.links.length > 0
          : !BALL_QUANTITIES[plot]?.idle?.(experiment)
    )
  }

  /** Puts away a plot that has lost its subject. The error has one only while there is an exact run to compare with. */
  follow(): void {
    this.state.shown.forEach((plot, place) => {
      if (plot === 'error' ? this.isComparing : this.offered.includes(plot)) return
      this.show(place, this.state.shown.includes('energy') ? 'momentum' : 'energy')
    })
  }

  /** A plot that is on show elsewhere changes places with the one that it replaces. */
  show(place: number, plot: PlotName): void {
    const { shown } = this.state
    this.set({
      shown: shown.map((other, at) => (at === place ? plot : other === plot ? shown[place] : other))
    })
  }

  showMeasured(): void {
    this.set({ shown: MEASURED_PLOTS })
  }

  switchLine(plot: PlotName, id: string, on: boolean): void {
    this.choose(plot, { switched: { ...this.state.choices[plot]?.switched, [id]: on } })
  }

  switchBall(plot: PlotName, ball: number, on: boolean): void {
    const others = this.ballsOf(plot).filter((i) => i !== ball)
    const { balls } = this.document.experiment
    this.choose(plot, { balls: (on ? [...others, ball] : others).map((i) => balls[i].id) })
  }

  /** Those on show, and any other that has a fit, a curve or a logarithmic axis. */
  get toReport(): PlotName[] {
    const isAnalysed = (plot: PlotName) => plotChoices(this.document.experiment, plotLabel(plot))
    return [...new Set([...this.state.shown, ...this.offered.filter(isAnalysed)])]
  }

  linesToFollow(reference: Reference, shown = this.state.shown): Following {
    return {
      reference,
      balls: [...new Set(shown.flatMap((plot) => this.ballsOf(plot)))].sort((a, b) => a - b),
      quantities: shown.flatMap((plot) => (this.ballsOf(plot).length > 0 ? PLOTS[plot].ofBall : [])).sort(),
      links: [
        ...new Set(
          shown.flatMap((plot) =>
            plot in LINK_LINES
              ? linkKeys(this.state.choices[plot], this.document.experiment).flatMap(({ index, on }) =>
                  on ? index : []
                )
              : []
          )
        )
      ],
      angularMomentum: shown.includes('angular'),
      ...(shown.some(isOfRegions) && { regions: regionRequest(this.document.experiment) })
    }
  }

  private ballsOf(plot: PlotName): number[] {
    return chosenBalls(plot, this.state.choices[plot], this.document.experiment)
  }

  private choose(plot: PlotName, change: PlotChoice): void {
    const { choices } = this.state
    this.set({ choices: { ...choices, [plot]: { ...choices[plot], ...change } } })
  }
}

/** While kept runs are overlaid, the lines that are not compared start switched off. */
export const hasOverlay = ({ runs }: Experiment): boolean => runs.some((run) => run.plotted && isKept(run))

/** The links that have keys in a plot: the first few, and any that the user has asked for. */
export const linkKeys = (choice: PlotChoice | undefined, { links }: Experiment) =>
  links.flatMap(({ id }, index) => {
    const switched = choice?.switched?.[id]
    return index < MOST_PLOTTED_UNASKED + 1 || switched !== undefined
      ? { id, index, on: switched ?? true }
      : []
  })

/** The indices of the balls that have lines of their own in a plot, in order. */
export function chosenBalls(
  plot: PlotName,
  choice: PlotChoice | undefined,
  experiment: Experiment
): number[] {
  const { balls } = experiment
  if (choice?.balls) {
    const indices = choice.balls.map((id) => balls.findIndex((ball) => ball.id === id))
    return indices.filter((index) => index >= 0).sort((a, b) => a - b)
  }
  const few = balls.length <= MOST_PLOTTED_UNASKED
  if (!hasTotal(plot)) return few ? [...balls.keys()] : [0]
  const isShared = PLOTS[plot].ofBall.length > 0 && few && balls.length > 1
  return isShared && !hasOverlay(experiment) ? [...balls.keys()] : []
}
