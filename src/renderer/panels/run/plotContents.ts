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
  readonly balls: readonly { readonly index: number; readonly name: string; readonly color: string }[]
  readonly curves: readonly Curve[]
}

const CROWD = 30
const SPARE_COLORS = ['ball-1', 'ball-4', 'ball-5', 'ball-3', 'ball-6']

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
  const balls = toldApart(chosenBalls(plot, choice, experiment), experiment)
  const dwarfed = balls.length > 0 && experiment.balls.length > CROWD
  const keys: Key[] = []
  const curves: Curve[] = []
  const builder: Builder = {
    dwarfed,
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
      for (const { index, name, color } of balls) {
        const points = series?.balls.get(index)?.[quantity]
        if (points) curves.push({ label: name + suffix, color, stroke, points })
      }
    }
  }
  if (plot === 'energy') buildEnergy(builder, experiment, series)
  else buildMomentum(builder, experiment)
  return { keys, balls, curves }
}

/** A ball keeps its own colour, unless an earlier line has that: a whole gas is of one colour. */
function toldApart(indices: readonly number[], experiment: Experiment): PlotContents['balls'] {
  const taken = new Set<string>()
  return indices.map((index) => {
    const own = ballColor(experiment, index)
    const color = [own, ...SPARE_COLORS.map(themeColor)].find((candidate) => !taken.has(candidate)) ?? own
    taken.add(color)
    return { index, name: experiment.balls[index].name, color }
  })
}

interface Builder {
  /** The totals would flatten the chosen balls' lines, so they start switched off. */
  readonly dwarfed: boolean
  key(id: string, label: string, color: string, stroke: Curve['stroke'], hint: string, on?: boolean): Key
  total(quantity: TotalQuantity, key: Key): void
  eachBall(quantity: BallQuantity, suffix: string, stroke: Curve['stroke']): void
}

function buildEnergy(
  { key, total, eachBall, dwarfed }: Builder,
  experiment: Experiment,
  series?: Series
): void {
  const { gravity, bursts } = traitsOf(experiment)
  total('kinetic', key('kinetic', 'Kinetic', 'text', 'bold', 'The kinetic energy of all the balls', !dwarfed))
  if (gravity) {
    total(
      'potential',
      key('potential', 'Potential', 'ball-2', 'bold', 'Their potential energy under gravity', !dwarfed)
    )
  }
  const { restitution, wallRestitution, stick } = experiment.physics
  const loses = restitution < 1 || wallRestitution < 1 || stick || series?.totals.dissipated.values.at(-1)
  if (loses) total('dissipated', key('lost', 'Lost', 'ball-3', 'thin', 'What collisions have taken', false))
  // Otherwise it would only lie hidden under the kinetic energy.
  if (loses || gravity || bursts) {
    const hint = 'The sum of the ledger, which stays constant'
    total('accountedEnergy', key('accounted', 'Accounted for', 'text-muted', 'dashed', hint, !dwarfed))
  }
  eachBall('kinetic', '', 'thin')
}

function buildMomentum({ key, total, eachBall, dwarfed }: Builder, experiment: Experiment): void {
  const { track, gravity, walls } = traitsOf(experiment)
  const x = key('x', track ? 'Balls' : 'x', 'text', 'bold', 'The momentum of all the balls, along x')
  const y = !track && key('y', 'y', 'ball-2', 'bold', 'The momentum of all the balls, along y')
  // Here x and y switch the single balls' lines too, so the totals need a switch of their own.
  if (!dwarfed || key('totals', 'Totals', 'text', 'bold', 'The lines of all the balls together', false).on) {
    const size = !track && key('size', 'Size', 'ball-3', 'thin', 'The magnitude of their total momentum')
    const label = gravity ? 'Accounted for' : 'Walls included'
    const hint = `With what went to walls added${gravity ? ', and gravity’s pull taken off' : ''}: it stays constant`
    const accounted = (walls || gravity) && key('accounted', label, 'text-muted', 'dashed', hint).on
    const parts = [
      [x, 'momentumX', 'accountedX'],
      [y, 'momentumY', 'accountedY'],
      [size, 'momentumSize', 'accountedSize']
    ] as const
    for (const [part, quantity] of parts) if (part) total(quantity, part)
    for (const [part, , quantity] of accounted ? parts : []) {
      if (part) total(quantity, { ...part, label: `${part.label}, ${label.toLowerCase()}`, stroke: 'dashed' })
    }
  }
  if (track || x.on) eachBall('momentumX', track ? '' : ' x', 'thin')
  if (y && y.on) eachBall('momentumY', ' y', x.on ? 'dotted' : 'thin')
}
