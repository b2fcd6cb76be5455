import type { Circle } from '../edits/geometry'
import { seededRandom, shuffled } from './random'
import type { FillRequest } from './request'
import type { Room } from './room'
import { scatter } from './scatter'
import { rowAt, spreadSites, staggered } from './sites'

/** The area fractions above which a disordered gas is not tried: equal discs freeze, and mixed ones jam. */
const FREEZING = 0.72
const JAMMING = 0.8
/** What is tried in turn, to tell how many balls of mixed sizes would fit. */
const LOOSER = [0.72, 0.6, 0.45]

/** The mean of r² for radii spread evenly from a to b is (a² + ab + b²)/3. */
export const meanArea = ({ radius: a, maxRadius: b = a }: FillRequest): number =>
  (Math.PI * (a * a + a * b + b * b)) / 3

/** The discs of a gas: `count` of them if they fit, and otherwise a smaller number that does. */
export function placeGas(room: Room, request: FillRequest, count: number, trackLine?: number): Circle[] {
  if (trackLine !== undefined) return onSites(room, request, count, trackLine)
  const isMixed = (request.maxRadius ?? request.radius) > request.radius
  const capacity = (room.freeShare() * room.width * room.height) / meanArea(request)
  const disordered = count <= (isMixed ? JAMMING : FREEZING) * capacity && scattered(room, request, count)
  if (disordered) return disordered

  const ordered = onSites(room, request, count)
  for (const fraction of isMixed ? LOOSER : []) {
    const fewer = Math.floor(fraction * capacity)
    const looser = ordered.length < fewer && fewer < count && scattered(room, request, fewer)
    if (looser) return looser
  }
  return ordered
}

/** Largest first, since small balls find gaps that large ones cannot. */
const radiiOf = ({ radius, maxRadius = radius }: FillRequest, count: number) =>
  new Float64Array(count).map((_, i) => maxRadius - ((maxRadius - radius) * (i + 0.5)) / count)

function scattered(room: Room, request: FillRequest, count: number): Circle[] | undefined {
  const radii = radiiOf(request, count)
  const places = scatter(room, radii, seededRandom(request.seed ?? 1))
  return places?.map((position, i) => ({ position, radius: radii[i] }))
}

/** Some of the sites of a lattice, with each ball shaken within the circle that is its own. */
function onSites(room: Room, request: FillRequest, count: number, trackLine?: number): Circle[] {
  const { left, bottom, right, top } = room.region
  const random = seededRandom(request.seed ?? 1)
  const layout = trackLine === undefined ? staggered : rowAt(trackLine)
  const { sites, pitch } = spreadSites(room, layout, request.maxRadius ?? request.radius, count)
  const chosen = shuffled(sites, random).slice(0, count)
  const radii = radiiOf(request, chosen.length)
  return chosen.map((site, i) => {
    const radius = radii[i]
    const shake = () =>
      (2 * random() - 1) * (pitch / 2 - radius) * (trackLine === undefined ? Math.SQRT1_2 : 1)
    const [x, y] = [site[0] + shake(), trackLine ?? site[1] + shake()]
    const isInside = Math.min(x - left, right - x, y - bottom, top - y) >= radius
    return { position: isInside && room.obstacles.isFree([x, y], radius) ? [x, y] : site, radius }
  })
}
