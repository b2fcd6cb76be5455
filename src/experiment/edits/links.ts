import { square } from '../../physics/elementary'
import { add, scale, subtract } from '../../physics/vector'
import { sum } from '../collections'
import { massOf, type Experiment, type Setup } from '../experiment'
import { hangersOf } from '../hanging'
import { nameOf } from '../names'
import { asTyped } from '../roundNumbers'
import { ballsHeldBy, indexById } from '../setup/ids'
import {
  ballAtEnd,
  lengthOf,
  LINK_PLAY,
  placeOfEnd,
  reaches,
  spanOf,
  type End,
  type Link
} from '../setup/link'
import { capitalised, counted } from '../wording'
import { unit } from './geometry'
import { addObjects, updateMany, updateObject, type Objects } from './objects'
import type { Adjusted } from './outcome'
import { carryTo } from './swing'

/** Of the one ball or two at its ends. */
export const massesOn = ({ balls, physics }: Pick<Setup, 'balls' | 'physics'>, link: Link): number[] =>
  ballsOn(balls, link).map((ball) => massOf(balls[ball], physics))

const ballsOn = (balls: Setup['balls'], link: Link) =>
  ballsHeldBy('links', link).map((id) => ballAtEnd(balls, id))

/** What a link has by its kind alone. A spring is at rest as it is made, and swings about once a second. */
function ownFields(setup: Setup, link: Link): Partial<Link> {
  const bare = { stiffness: undefined, damping: undefined, restitution: undefined, length: undefined }
  if (link.kind !== 'spring') return bare
  const inverseMass = sum(massesOn(setup, link).map((mass) => 1 / mass))
  return { ...bare, stiffness: Number((square(2 * Math.PI) / inverseMass).toPrecision(1)) }
}

export function addLink(experiment: Experiment, kind: Link['kind'], from: End, to: End): Experiment {
  const added = addObjects(experiment, 'links', [{ kind, from, to }])
  return updateMany(added, 'links', [experiment.links.length], (link) => ownFields(added, link))
}

export const setLinkKind = (
  experiment: Experiment,
  indices: readonly number[],
  kind: Link['kind']
): Experiment =>
  updateMany(experiment, 'links', indices, (link) =>
    link.kind === kind ? {} : { ...ownFields(experiment, { ...link, kind }), kind }
  )

/** A string or a rod is made to fit its new end. A spring stretches. */
export function setLinkEnd(experiment: Experiment, index: number, key: 'from' | 'to', end: End): Experiment {
  const { balls, links } = experiment
  const link = links[index]
  const length = asTyped(
    link.kind === 'spring' ? lengthOf(balls, link) : spanOf(balls, { ...link, [key]: end })
  )
  return updateObject(experiment, 'links', index, { [key]: end, length: length || link.length })
}

/** By how much a string is longer than the way between its ends. */
export function slackIn({ balls }: Setup, link: Link): number {
  const length = lengthOf(balls, link)
  const slack = length - spanOf(balls, link)
  return slack > LINK_PLAY * length ? asTyped(slack, length) : 0
}

export const setSlack = (experiment: Experiment, indices: readonly number[], slack: number): Experiment =>
  updateMany(experiment, 'links', indices, (link) => ({
    length: slack > 0 ? asTyped(spanOf(experiment.balls, link) + slack) : undefined
  }))

/** A rod or a taut string takes its lower ball with it. A spring or a slack string only has another length. */
export function setLinkLength(experiment: Experiment, index: number, length: number): Experiment {
  const { balls, links, physics } = experiment
  const link = links[index]
  const changed = updateObject(experiment, 'links', index, { length })
  const isLoose = link.kind === 'spring' || (slackIn(experiment, link) > 0 && length >= spanOf(balls, link))
  if (isLoose) return changed
  const isFromLower =
    typeof link.to !== 'string' || hangersOf(experiment).get(link.from as string)?.link === index
  const [upper, lower] = isFromLower ? [link.to, link.from] : [link.from, link.to]
  const [pivot, place] = [upper, lower].map((end) => placeOfEnd(balls, end))
  const [x, y] = subtract(place, pivot)
  const [toX, toY] = physics.track
    ? [pivot[0] + (x < 0 ? -1 : 1) * Math.sqrt(Math.max(0, square(length) - square(y))), place[1]]
    : add(pivot, scale(unit([x, y]), length))
  const kept = (value: number, was: number) => (value === was ? value : Number(value.toPrecision(15)))
  return carryTo(changed, ballAtEnd(balls, lower), [kept(toX, place[0]), kept(toY, place[1])])
}

/**
 * Fits links to an edit that has moved their ends, as real ones would be: a spring stretches, and a string goes
 * slack. Only a rod, or a string that no longer reaches, takes another length.
 */
export function refitted(edited: Experiment, before: Setup): Adjusted {
  const { balls, links } = edited
  if (links.length === 0 || (balls === before.balls && links === before.links))
    return { experiment: edited, adjustments: [] }
  const indexBefore = indexById(before.links)
  const resized: number[] = []
  const experiment = updateMany(edited, 'links', links.keys(), (link) => {
    const old: Link | undefined = before.links[indexBefore(link.id)]
    if (old?.kind !== link.kind || old.length !== link.length)
      return reaches(balls, link) ? {} : { length: undefined }
    const length = lengthOf(before.balls, old)
    if (
      Math.abs(spanOf(balls, link) - spanOf(before.balls, old)) <= LINK_PLAY * length &&
      reaches(balls, link)
    )
      return {}
    if (reaches(balls, { ...link, length })) return { length: link.length ?? asTyped(length) }
    // What a run leaves over is no news.
    if (Math.abs(spanOf(balls, link) / length - 1) > 1e-4) resized.push(indexBefore(link.id))
    return { length: undefined }
  })
  if (resized.length === 0) return { experiment, adjustments: [] }
  const who =
    resized.length > 1
      ? `${counted(resized.length, 'link')} have`
      : `${capitalised(nameOf(before, 'links', resized[0]))} has`
  return { experiment, adjustments: [`${who} a new length, to fit.`] }
}

/** These objects, with the balls that their links hold. */
export function withEndBalls({ balls, links }: Setup, objects: Objects): Objects {
  const held = [...objects.links].flatMap((i) => ballsOn(balls, links[i]))
  return held.length === 0 ? objects : { ...objects, balls: new Set([...objects.balls, ...held]) }
}

/** These objects, with every link that holds no other balls than theirs. */
export function withLinksAmong(setup: Setup, picked: Objects): Objects {
  const objects = withEndBalls(setup, picked)
  const among = [...setup.links.keys()].filter((i) =>
    ballsOn(setup.balls, setup.links[i]).every((ball) => objects.balls.has(ball))
  )
  return { ...objects, links: new Set(among) }
}
