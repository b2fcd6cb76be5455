import { createStore } from 'zustand/vanilla'
import type { Experiment } from '../../experiment/experiment'
import { currentExperiment, documentStore } from '../state/document'

export type PlotName = 'energy' | 'momentum'

/** What the user has asked to see in one plot. */
export interface PlotChoice {
  /** By the id of a legend's entry: whether it was switched on or off. The others follow the scene. */
  readonly switched: Readonly<Record<string, boolean>>
  /** The names of the balls with lines of their own. Absent until the user chooses. */
  readonly balls?: readonly string[]
}

const UNCHOSEN = { energy: { switched: {} }, momentum: { switched: {} } }

/** From two balls up to this many, each has its line of energy from the start. */
const FEW_BALLS = 4

export const plotChoiceStore = createStore<Record<PlotName, PlotChoice>>(() => UNCHOSEN)

documentStore.subscribe((now, before) => now.opened !== before.opened && plotChoiceStore.setState(UNCHOSEN))

function choose(plot: PlotName, change: Partial<PlotChoice>): void {
  plotChoiceStore.setState((choices) => ({ [plot]: { ...choices[plot], ...change } }))
}

export function switchLine(plot: PlotName, id: string, on: boolean): void {
  choose(plot, { switched: { ...plotChoiceStore.getState()[plot].switched, [id]: on } })
}

export function switchBall(plot: PlotName, ball: number, on: boolean): void {
  const experiment = currentExperiment()
  const others = chosenBalls(plot, plotChoiceStore.getState()[plot], experiment).filter((i) => i !== ball)
  choose(plot, { balls: (on ? [...others, ball] : others).map((i) => experiment.balls[i].name) })
}

/** The indices of the balls that have lines of their own in a plot, in order. */
export function chosenBalls(plot: PlotName, choice: PlotChoice, { balls }: Experiment): number[] {
  if (!choice.balls) {
    return plot === 'energy' && balls.length > 1 && balls.length <= FEW_BALLS ? [...balls.keys()] : []
  }
  const indices = choice.balls.map((name) => balls.findIndex((ball) => ball.name === name))
  return indices.filter((index) => index >= 0).sort((a, b) => a - b)
}

export function followedBalls(): number[] {
  const { energy, momentum } = plotChoiceStore.getState()
  const experiment = currentExperiment()
  const balls = [
    ...chosenBalls('energy', energy, experiment),
    ...chosenBalls('momentum', momentum, experiment)
  ]
  return [...new Set(balls)].sort((a, b) => a - b)
}
