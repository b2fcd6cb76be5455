// What a lab varies of links, and of the balls that hang on them.
import { asTyped, setLinkLength } from '../edits/links'
import { swingTo } from '../edits/swing'
import type { Ball, Experiment, Link, Setup } from '../experiment'
import { pendulumOf } from '../hanging'
import { ballIn, nameOf } from '../names'
import { ballAtEnd, lengthOf, LINK } from '../setup/link'
import type { Setting } from './settings'

/** The first so many links have settings of their own. The others are compared as a whole. */
export const MOST_LINKS_APART = 6
export const LINK_SETTINGS = ['length', 'stiffness', 'damping'] as const

export const linkSettings = (setup: Setup): Setting[] =>
  Array.from({ length: MOST_LINKS_APART }, (_, index) => {
    const link: Link | undefined = setup.links[index]
    const values = link && {
      length: asTyped(lengthOf(setup.balls, link)),
      stiffness: link.stiffness,
      damping: link.stiffness && (link.damping ?? 0)
    }
    return LINK_SETTINGS.map((key) => ({
      id: `links.${index + 1}.${key}`,
      label: LINK.fields[key]!.label,
      part: link ? nameOf(setup, 'links', index) : `link ${index + 1}`,
      unit: LINK.fields[key]!.unit!,
      value: values?.[key],
      isOffered: values?.[key] !== undefined
    }))
  }).flat()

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
