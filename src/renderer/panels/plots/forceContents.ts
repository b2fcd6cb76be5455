import type { Experiment } from '../../../experiment/experiment'
import { nameOf, targetName } from '../../../experiment/names'
import type { Focus } from '../../../experiment/recording/focus'
import { ballAtEnd } from '../../../experiment/setup/link'
import { ballStroke, BOLD, THIN, twinsBefore } from '../../charts/strokes'
import { linkKeys, type PlotChoice } from '../../run/plotChoice'
import { ballColor } from '../../state/colors'
import type { Builder, PlotContents } from './builder'

const HINT = 'of all that pushes or pulls a ball. Its weight is left out'

export function buildForce({ key, eachBall, experiment: { physics } }: Builder): void {
  const x = physics.track || key('x', 'x', 'text', THIN, `The x part ${HINT}`).on
  const y = !physics.track && key('y', 'y', 'text', ballStroke(0, x), `The y part ${HINT}`).on
  function add(axis: 'x' | 'y', dotted: boolean): void {
    const suffix = physics.track ? '' : ` ${axis}`
    eachBall(`force${axis.toUpperCase()}`, suffix, dotted, { shaded: physics.stiffness !== undefined })
    eachBall(`impulse${axis.toUpperCase()}`, `${suffix}, impulse`, dotted, { spikes: true })
  }
  if (x) add('x', false)
  if (y) add('y', x)
}

/**
 * The equal and opposite forces of one soft contact, along its normal. That counts as positive towards +x, or
 * towards +y if it is nearer that. What is fixed takes the second.
 */
export function contactContents(
  experiment: Experiment,
  { collision, force }: Focus,
  choice?: PlotChoice
): PlotContents {
  const [{ ball, other, normal }] = collision.contacts
  const sign = Math.sign(normal[Math.abs(normal[0]) >= Math.abs(normal[1]) ? 0 : 1])
  const curves = [{ kind: 'ball' as const, index: ball }, other].map((target, k) => ({
    label: `On ${targetName(experiment, target)}`,
    color: target.kind === 'ball' ? ballColor(experiment, target.index) : 'text-muted',
    stroke: BOLD,
    shaded: true,
    points: { times: force.times, values: force.values.map((value) => (k === 0 ? -sign : sign) * value + 0) }
  }))
  const hint = 'The force of this contact, along its normal'
  const keys = curves.map(({ label, color, stroke }) => ({
    id: label,
    label,
    color,
    stroke,
    hint,
    on: choice?.switched?.[label] ?? true
  }))
  return { balls: [], keys, curves: curves.filter((_, k) => keys[k].on) }
}

/** A link has the colour of the ball at its far end. */
export const buildLinks =
  (quantity: 'tension' | 'length') =>
  ({ key, line, choice, experiment, series }: Builder): void => {
    const { balls, links } = experiment
    const listed = linkKeys(choice, experiment)
    const colors = listed.map(({ index }) => {
      const { from, to } = links[index]
      return ballColor(experiment, ballAtEnd(balls, typeof to === 'string' ? to : from))
    })
    const hint = quantity === 'tension' ? 'Negative where it pushes' : 'The distance between its ends'
    listed.forEach(({ id, index }, at) => {
      const stroke = ballStroke(twinsBefore(colors, at), false)
      line(
        series?.links.get(index)?.[quantity],
        key(id, nameOf(experiment, 'links', index), colors[at], stroke, hint)
      )
    })
  }
