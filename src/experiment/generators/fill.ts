import { findFault } from '../check'
import { defined } from '../collections'
import { NO_OBJECTS } from '../defaults'
import type { Circle } from '../edits/geometry'
import { addObjects } from '../edits/objects'
import { isOutOfScale } from '../edits/units'
import { massOf, type Experiment } from '../experiment'
import { MAX_BALLS, MAX_FIXED } from '../limits'
import { freeNames } from '../names'
import { KT, unitsOf } from '../shownUnits'
import { plainNumber } from '../tables/plainNumber'
import { formatCount } from '../wording'
import { meanArea, placeGas } from './gas'
import { seededRandom } from './random'
import { checkRequest, FillError, type Filled, type FillRequest, type Pattern, type Region } from './request'
import { Room } from './room'
import { columnAt, freeSites, rack, rowAt, spreadSites, square, staggered, type Layout } from './sites'
import { atOneSpeed, thermal } from './velocities'

/** The new balls or pegs that fill a region, clear of all that is there. Throws a `FillError`. */
export function fill(experiment: Experiment, region: Region, request: FillRequest): Filled {
  checkRequest(request)
  const { pattern, radius, maxRadius = radius } = request
  const { balls, pegs, walls, physics } = experiment
  const isPegs = pattern === 'pegs'
  const line =
    physics.track && !isPegs ? (balls[0]?.position[1] ?? (region.bottom + region.top) / 2) : undefined
  if (line !== undefined && pattern === 'rack')
    throw new FillError('A rack does not fit on a track. A row does.')
  const room = new Room(
    experiment,
    line === undefined ? region : { ...region, bottom: line - 2 * maxRadius, top: line + 2 * maxRadius }
  )
  checkRoom(room, maxRadius, line)

  const things = isPegs ? 'pegs' : 'balls'
  const allowed = isPegs ? MAX_FIXED - pegs.length - walls.length : MAX_BALLS - balls.length
  const overLimit = () =>
    new FillError(`That is too many ${things}. The limit leaves room for ${formatCount(allowed)} more.`)
  const one = coverOfOne(room, request, line)
  const count =
    request.areaFraction === undefined ? request.count : Math.max(1, Math.round(request.areaFraction / one))
  if (count !== undefined && count > allowed) throw overLimit()

  const discs =
    pattern === 'gas'
      ? placeGas(room, request, count!, line)
      : placeInOrder(room, request, count, allowed + 1, line)
  if (discs.length > allowed) throw overLimit()
  if (discs.length === 0) throw new FillError(`There is no free place here for ${things} of this size.`, 0)
  if (count !== undefined && discs.length < count) {
    const fraction = Number((Math.floor(1000 * discs.length * one) / 1000).toPrecision(3))
    const share = request.areaFraction === undefined ? '' : `, an area fraction of ${fraction}`
    const advice = `${formatCount(discs.length)} would${share}. Ask for fewer or smaller ones, or take a larger region.`
    throw new FillError(`${formatCount(count)} ${things} do not fit here. ${advice}`, discs.length)
  }

  const filled = isPegs
    ? { balls: [], pegs: discs }
    : { balls: toBalls(experiment, discs, request), pegs: [] }
  // The balls are alike, so the first and the last stand for all.
  const ends = filled.balls.filter((_, i) => i === 0 || i === discs.length - 1)
  const sample = { balls: ends, pegs: filled.pegs.slice(0, 1) }
  const fault = findFault(withFilled({ ...experiment, ...NO_OBJECTS }, sample))
  if (fault) throw new FillError(fault.message)
  return filled
}

export const withFilled = (experiment: Experiment, { balls, pegs }: Filled): Experiment =>
  addObjects(addObjects(experiment, 'balls', balls), 'pegs', pegs)

function checkRoom({ region, width, height }: Room, radius: number, line: number | undefined): void {
  if (!(width > 0 && height > 0)) throw new FillError('The region must cover some of the arena.', 0)
  const across = line === undefined ? height / 2 : Math.min(line - region.bottom, region.top - line)
  const largest = Math.min(width / 2, across)
  if (radius <= largest * (1 + 1e-12)) return
  throw new FillError(`A radius of ${radius} m does not fit here. Up to ${plainNumber(largest)} m would.`, 0)
}

/** The area fraction that one ball makes. */
function coverOfOne(room: Room, request: FillRequest, line: number | undefined): number {
  const { radius, maxRadius = radius } = request
  const share = line === undefined ? meanArea(request) / room.height : radius + maxRadius
  return share / (room.width * room.freeShare(line))
}

function placeInOrder(
  room: Room,
  request: FillRequest,
  count: number | undefined,
  most: number,
  line: number | undefined
): Circle[] {
  const { pattern, radius, gap } = request
  const layout = line === undefined ? layoutOf(pattern, room) : rowAt(line)
  const sites =
    count !== undefined && gap === undefined && pattern !== 'rack'
      ? spreadSites(room, layout, radius, count).sites.slice(0, count)
      : freeSites(room, layout(room, 2 * radius + (gap ?? 0), radius), radius, count ?? most)
  return sites.map((position) => ({ position, radius }))
}

function layoutOf(pattern: Pattern, { region, width, height }: Room): Layout {
  if (pattern === 'row')
    return width >= height ? rowAt(region.bottom + height / 2) : columnAt(region.left + width / 2)
  return pattern === 'rack' ? rack : pattern === 'pegs' ? staggered : square
}

function toBalls({ balls, physics }: Experiment, discs: Circle[], request: FillRequest): Filled['balls'] {
  const { mass, kind, color, speed = 0, temperature, seed = 1 } = request
  const names = freeNames(balls)
  const given = defined({ mass, color, kind })
  // Not the stream that placed them, or a ball's heading would follow from its place.
  const random = seededRandom(~seed)
  const masses = discs.map(({ radius }) => massOf({ mass, radius }, physics))
  const velocities =
    temperature === undefined
      ? atOneSpeed(discs.length, speed, random, physics.track)
      : thermal(masses, temperature, random, physics.track)
  return discs.map(({ position, radius }, i) => ({
    name: names.next().value,
    position,
    velocity: velocities[i],
    radius,
    ...given
  }))
}

/** 40 u at 300 K. Molecules that took seconds to cross their box would be colder than any real gas. */
function warmArgon(experiment: Experiment) {
  const units = unitsOf(experiment)
  return { mass: 40 * units.of('kg').size, temperature: 300 * units.of(KT).size }
}

/** Values that look well in this region, for a form to start from. */
export function suggestFill(experiment: Experiment, region: Region, pattern: Pattern): FillRequest {
  const { physics, view } = experiment
  const [width, height] = [region.right - region.left, region.top - region.bottom]
  const [short, long] = [Math.min(width, height), Math.max(width, height)]
  const round = (value: number) => Number(value.toPrecision(1))
  const isLine = pattern === 'row' || (physics.track && pattern !== 'pegs')
  const usual = Math.min(Math.sqrt(width * height) / 50, short / 4)
  const radius = round(isLine ? Math.min(long / 30, short / 3) : pattern === 'rack' ? short / 15 : usual)
  if (pattern === 'gas') {
    const isOfMolecules = view.units === 'molecular' && !isOutOfScale(experiment)
    return {
      pattern,
      radius,
      areaFraction: 0.2,
      ...(isOfMolecules ? warmArgon(experiment) : { speed: round(long / 5) }),
      seed: 1
    }
  }
  if (pattern === 'rack') return { pattern, radius, count: 15, gap: 0 }
  return { pattern, radius, gap: { row: 0, lattice: radius, pegs: round(4 * radius) }[pattern] }
}
