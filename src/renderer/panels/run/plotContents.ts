import type { Experiment } from '../../../experiment/experiment'
import type { BallQuantity } from '../../../experiment/recording/ballLines'
import type { Series } from '../../../experiment/recording/recording'
import type { TotalQuantity } from '../../../experiment/recording/totalLines'
import type { Curve } from '../../charts/timeChart'
import { chosenBalls, type PlotChoice, type PlotName } from '../../run/plotChoice'
import { ballColor } from '../../ui/ballColor'
import { themeColor } from '../../ui/theme'
import { traitsOf } from './sceneTraits'

/** An entry of a legend, which is also the switch for its lines. */
export interface Key extends Omit<Curve, 'points'> {
  readonly id: string
  readonly on: boolean
  readonly hint: string
}

export interface PlotContents {
  readonly keys: readonly Key[]
  /** The balls with lines of their own. */
  readonly balls: readonly number[]
  readonly curves: readonly Curve[]
}

export const PLOTS = {
  energy: { title: 'Energy', unit: 'J' },
  momentum: { title: 'Momentum', unit: 'kg·m/s' }
} as const

export function plotContents(
  plot: PlotName,
  experiment: Experiment,
  choice: PlotChoice,
  series: Series | undefined
): PlotContents {
  const balls = chosenBalls(plot, choice, experiment)
  const keys: Key[] = []
  const curves: Curve[] = []
  const builder: Builder = {
    key(id, label, color, stroke, hint, onByDefault = true) {
      const key = {
        id,
        label,
        color: themeColor(color),
        stroke,
        hint,
        on: choice.switched[id] ?? onByDefault
      }
      keys.push(key)
      return key
    },
    total(quantity, { on, label, color, stroke }) {
      if (on && series) curves.push({ label, color, stroke, points: series.totals[quantity] })
    },
    eachBall(quantity, suffix, stroke) {
      for (const ball of balls) {
        const points = series?.balls.get(ball)?.[quantity]
        const label = experiment.balls[ball].name + suffix
        if (points) curves.push({ label, color: ballColor(experiment, ball), stroke, points })
      }
    }
  }
  if (plot === 'energy') buildEnergy(builder, experiment, series)
  else buildMomentum(builder, experiment)
  return { keys, balls, curves }
}

interface Builder {
  key(id: string, label: string, color: string, stroke: Curve['stroke'], hint: string, on?: boolean): Key
  total(quantity: TotalQuantity, key: Key): void
  eachBall(quantity: BallQuantity, suffix: string, stroke: Curve['stroke']): void
}

function buildEnergy({ key, total, eachBall }: Builder, experiment: Experiment, series?: Series): void {
  const { gravity, bursts } = traitsOf(experiment)
  total('kinetic', key('kinetic', 'Kinetic', 'text', 'bold', 'The kinetic energy of all the balls'))
  if (gravity) {
    total(
      'potential',
      key('potential', 'Potential', 'ball-2', 'bold', 'Their potential energy under gravity')
    )
  }
  const { restitution, wallRestitution, stick } = experiment.physics
  const loses = restitution < 1 || wallRestitution < 1 || stick || series?.totals.dissipated.values.at(-1)
  if (loses) total('dissipated', key('lost', 'Lost', 'ball-3', 'thin', 'What collisions have taken', false))
  // Otherwise it would only lie hidden under the kinetic energy.
  if (loses || gravity || bursts) {
    const hint = 'The sum of the ledger, which stays constant'
    total('accountedEnergy', key('accounted', 'Accounted for', 'text-muted', 'dashed', hint))
  }
  eachBall('kinetic', '', 'thin')
}

function buildMomentum({ key, total, eachBall }: Builder, experiment: Experiment): void {
  const { track, gravity, walls } = traitsOf(experiment)
  const x = key('x', track ? 'Balls' : 'x', 'text', 'bold', 'The momentum of all the balls, along x')
  const y = !track && key('y', 'y', 'ball-2', 'bold', 'The momentum of all the balls, along y')
  const size = !track && key('size', 'Size', 'ball-3', 'thin', 'The magnitude of their total momentum')
  const label = gravity ? 'Accounted for' : 'Walls included'
  const hint = 'With what went to walls added, and what gravity gave taken off: this stays constant'
  const accounted = (walls || gravity) && key('accounted', label, 'text-muted', 'dashed', hint)
  const parts = [
    [x, 'momentumX', 'accountedX'],
    [y, 'momentumY', 'accountedY'],
    [size, 'momentumSize', 'accountedSize']
  ] as const
  for (const [part, quantity] of parts) if (part) total(quantity, part)
  for (const [part, , quantity] of parts) {
    if (!part || !accounted || !accounted.on) continue
    total(quantity, { ...part, label: `${part.label}, ${label.toLowerCase()}`, stroke: 'dashed' })
  }
  if (x.on) eachBall('momentumX', track ? '' : ' x', 'thin')
  if (y && y.on) eachBall('momentumY', ' y', x.on ? 'dotted' : 'thin')
}
