import { createStore } from 'zustand/vanilla'
import type { Experiment } from '../../experiment/experiment'
import { isKept } from '../../experiment/lab/runs'
import type { BallQuantity, Following } from '../../experiment/recording/lines/viewLines'
import { currentExperiment, documentStore } from '../state/document'
import { currentReference } from './reference'
import { playbackStore } from './runState'

interface Plot {
  readonly title: string
  readonly unit: string
  /** What it can show of single balls: one quantity, or an x and a y. */
  readonly ofBall: readonly BallQuantity[]
}

export const PLOTS = {
  energy: { title: 'Energy', unit: 'J', ofBall: ['kinetic'] },
  momentum: { title: 'Momentum', unit: 'kg·m/s', ofBall: ['momentumX', 'momentumY'] },
  position: { title: 'Position', unit: 'm', ofBall: ['positionX', 'positionY'] },
  velocity: { title: 'Velocity', unit: 'm/s', ofBall: ['velocityX', 'velocityY'] },
  angular: { title: 'Angular momentum', unit: 'kg·m²/s', ofBall: [] },
  error: { title: 'Position error', unit: 'm', ofBall: [] }
} satisfies Record<string, Plot>

export type PlotName = keyof typeof PLOTS

/** What the user has asked to see in one plot. */
export interface PlotChoice {
  /** By the id of a legend's entry: whether it was switched on or off. The others follow the scene. */
  readonly switched?: Readonly<Record<string, boolean>>
  /** The names of the balls with lines of their own. Absent until the user chooses. */
  readonly balls?: readonly string[]
}

interface PlotChoices {
  /** From left to right. */
  readonly shown: readonly PlotName[]
  readonly choices: Readonly<Partial<Record<PlotName, PlotChoice>>>
}

const UNCHOSEN: PlotChoices = { shown: ['energy', 'momentum'], choices: {} }

/** Up to this many balls, each has its own lines from the start. */
const MOST_PLOTTED_UNASKED = 4

export const plotChoiceStore = createStore<PlotChoices>(() => UNCHOSEN)
const { getState, setState } = plotChoiceStore

export const isComparing = (): boolean =>
  playbackStore.getState().compare && currentExperiment().physics.solver === 'stepped'

documentStore.subscribe((now, before) => (now.opened === before.opened ? dropError() : setState(UNCHOSEN)))
playbackStore.subscribe(dropError)

/** The error has a plot only while there is an exact run to compare with. */
function dropError(): void {
  const { shown } = getState()
  if (!shown.includes('error') || isComparing()) return
  showPlot(shown.indexOf('error'), shown.includes('energy') ? 'momentum' : 'energy')
}

/** A plot that is on show elsewhere changes places with the one that it replaces. */
export function showPlot(place: number, plot: PlotName): void {
  const { shown } = getState()
  setState({ shown: shown.map((other, at) => (at === place ? plot : other === plot ? shown[place] : other)) })
}

function choose(plot: PlotName, change: PlotChoice): void {
  setState(({ choices }) => ({ choices: { ...choices, [plot]: { ...choices[plot], ...change } } }))
}

export function switchLine(plot: PlotName, id: string, on: boolean): void {
  choose(plot, { switched: { ...getState().choices[plot]?.switched, [id]: on } })
}

export function switchBall(plot: PlotName, ball: number, on: boolean): void {
  const experiment = currentExperiment()
  const others = chosenBalls(plot, getState().choices[plot], experiment).filter((i) => i !== ball)
  choose(plot, { balls: (on ? [...others, ball] : others).map((i) => experiment.balls[i].name) })
}

/** While kept runs are overlaid, the lines that are not compared start switched off. */
export const hasOverlay = ({ runs }: Experiment): boolean => runs.some((run) => run.plotted && isKept(run))

/** The indices of the balls that have lines of their own in a plot, in order. */
export function chosenBalls(
  plot: PlotName,
  choice: PlotChoice | undefined,
  experiment: Experiment
): number[] {
  const { balls } = experiment
  if (choice?.balls) {
    const indices = choice.balls.map((name) => balls.findIndex((ball) => ball.name === name))
    return indices.filter((index) => index >= 0).sort((a, b) => a - b)
  }
  const few = balls.length <= MOST_PLOTTED_UNASKED
  // These two have no total, and would be empty without a ball.
  if (plot === 'position' || plot === 'velocity') return few ? [...balls.keys()] : [0]
  const isShared = PLOTS[plot].ofBall.length > 0 && few && balls.length > 1
  return isShared && !hasOverlay(experiment) ? [...balls.keys()] : []
}

export function linesToFollow(): Following {
  const { shown, choices } = getState()
  const ballsOf = (plot: PlotName) => chosenBalls(plot, choices[plot], currentExperiment())
  return {
    reference: currentReference(),
    balls: [...new Set(shown.flatMap(ballsOf))].sort((a, b) => a - b),
    quantities: shown
      .flatMap((plot): readonly BallQuantity[] => (ballsOf(plot).length > 0 ? PLOTS[plot].ofBall : []))
      .sort(),
    angularMomentum: shown.includes('angular')
  }
}
