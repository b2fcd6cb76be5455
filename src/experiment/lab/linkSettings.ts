// What a lab varies of the balls that hang on links.
import { setLinkLength } from '../edits/links'
import { swingTo } from '../edits/swing'
import type { Ball, Experiment, Setup } from '../experiment'
import { pendulumOf } from '../hanging'
import { ballIn } from '../names'
import { asTyped } from '../roundNumbers'
import { ballAtEnd } from '../setup/link'
import type { Setting } from './settings'

export function angleSetting(setup: Setup, name: string, ball: Ball | undefined): Setting {
  const pendulum =
    ball && setup.links.length > 0 ? pendulumOf(setup, ballAtEnd(setup.balls, ball.id)) : undefined
  const value = pendulum && asTyped(pendulum.angle, 180)
  return {
    id: `balls.${name}.angle`,
    label: 'Angle aside',
    part: name,
    unit: '°',
    value,
    isOffered: !!pendulum
  }
}

/** A pendulum's angle and a link's length move balls, as typing them does. Undefined for any other path. */
export function withLinkSetting(experiment: Experiment, path: string, value: number): Experiment | undefined {
  const { ball, rest } = ballIn(experiment, path) ?? {}
  const index = ball && rest === 'angle' ? ballAtEnd(experiment.balls, ball.id) : -1
  if (index >= 0) return pendulumOf(experiment, index) && swingTo(experiment, [index], value)
  const [, which] = /^links\.(.+)\.length$/.exec(path) ?? []
  const link = experiment.links.findIndex(
    ({ name }, i) => which !== undefined && (name === which || String(i + 1) === which)
  )
  return link >= 0 && value > 0 ? setLinkLength(experiment, link, value) : undefined
}
