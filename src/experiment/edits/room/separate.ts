import { powerOfTwoAbove } from '../../../physics/elementary'
import type { Vector } from '../../../physics/vector'
import { groupBy, sumOf } from '../../collections'
import { largestRadius, type Ball, type Experiment } from '../../experiment'
import { arenaBox, boxOf, withinArena, type Box } from '../bounds'
import { samePoint } from '../geometry'
import type { Progress } from '../outcome'
import { relax } from './relax'
import { FEW, overlapping, settle } from './makeRoom'
import { Obstacles } from './obstacles'

/** The share of the floor that a heap is spread out to cover. */
const SPREAD_FRACTION = 0.5
/** 1/p and 1/p² for the plastic number p. Their multiples cover a square evenly, however many are taken. */
const EVEN_STEPS = [0.7548776662466927, 0.5698402909980532]

/**
 * Moves balls until none overlaps anything, by the gentlest way that works: a few to the nearest free places,
 * or all a little, or all onto a lattice. Undefined if there is no room for them.
 */
export function separate(experiment: Experiment, progress?: Progress): Experiment | undefined {
  const culprits = overlapping(experiment)
  const settled = culprits.length <= FEW ? settle(experiment, culprits) : undefined
  if (settled || !mayFit(experiment)) return settled
  const relaxed = relax(withHeapsSpread(withinWalls(experiment)), progress)
  return relaxed && overlapping(relaxed).length === 0 ? relaxed : stacked(experiment)
}

const areaOf = ({ radius }: Ball) => Math.PI * radius * radius

function mayFit({ arena, balls, physics }: Experiment): boolean {
  if (arena.boundary === 'open') return true
  if (balls.some(({ radius }) => 2 * radius > Math.min(arena.width, arena.height) * (1 + 1e-9))) return false
  return physics.track || sumOf(balls, areaOf) < arena.width * arena.height
}

function withinWalls(experiment: Experiment): Experiment {
  if (experiment.arena.boundary !== 'walls') return experiment
  const balls = experiment.balls.map((ball) => {
    const position = withinArena(experiment.arena, ball.position)
    return samePoint(position, ball.position) ? ball : { ...ball, position }
  })
  return { ...experiment, balls }
}

/** Balls that lie several deep would each feel all the others, so they are first strewn over enough floor. */
function withHeapsSpread(experiment: Experiment): Experiment {
  const { arena, physics } = experiment
  const cells = groupBy(experiment.balls.keys(), (index) => {
    const { position, radius } = experiment.balls[index]
    // Cells of two to four radii, in a grid of their own for each size. At most nine fit in one.
    const size = powerOfTwoAbove(2 * radius)
    return `${size} ${Math.floor(position[0] / size)} ${Math.floor(position[1] / size)}`
  })
  const heaped = [...cells.values()].filter((cell) => cell.length > 12).flat()
  if (heaped.length === 0) return experiment

  const balls = [...experiment.balls]
  const heap = boxOf(experiment, { balls: heaped })
  const needed = sumOf(heaped, (i) => (physics.track ? 2 * balls[i].radius : areaOf(balls[i])))
  const [mostWide, mostHigh] = arena.boundary === 'open' ? [Infinity, Infinity] : [arena.width, arena.height]
  const area = needed / SPREAD_FRACTION
  const wide = Math.min(physics.track ? area : Math.max(Math.sqrt(area), area / mostHigh), mostWide)
  const [across, up] = [wide, area / wide].map((wanted, axis) => {
    const most = [mostWide, mostHigh][axis]
    const size = Math.min(Math.max(wanted, heap.max[axis] - heap.min[axis]), most)
    const centred = (heap.min[axis] + heap.max[axis] - size) / 2
    const edge = arena.origin[axis]
    const start = most === Infinity ? centred : Math.min(Math.max(centred, edge), edge + most - size)
    return (turn: number) => start + size * ((0.5 + turn * EVEN_STEPS[axis]) % 1)
  })
  heaped.forEach((i, turn) => {
    balls[i] = { ...balls[i], position: [across(turn), physics.track ? balls[i].position[1] : up(turn)] }
  })
  return { ...experiment, balls }
}

/** Discs at random jam when they cover about 84% of the floor, but in rows they can cover 90%. */
function stacked(experiment: Experiment): Experiment | undefined {
  const { arena, balls, physics } = experiment
  if (arena.boundary === 'open' || physics.track) return undefined
  const radius = largestRadius(balls)
  const fixed = new Obstacles(arena, [...experiment.pegs, ...experiment.walls])
  const byHeight = [...balls.keys()].sort((a, b) => balls[a].position[1] - balls[b].position[1])
  for (const [axis, staggered] of [
    [0, true],
    [1, true],
    [0, false]
  ] as const) {
    const sites = rowSites(arenaBox(arena), radius, axis, staggered, 4 * balls.length)
      .filter((site) => fixed.isFree(site, radius))
      .sort((a, b) => a[1] - b[1])
    if (sites.length < balls.length) continue
    const placed = [...balls]
    byHeight.forEach((i, rank) => (placed[i] = { ...balls[i], position: sites[rank] }))
    return { ...experiment, balls: placed }
  }
}

/** Centres of touching circles in rows along an axis. */
function rowSites(
  { min, max }: Box,
  radius: number,
  axis: 0 | 1,
  staggered: boolean,
  most: number
): Vector[] {
  const [length, depth] = [axis, 1 - axis].map((side) => (max[side] - min[side]) / radius + 1e-11)
  const sites: Vector[] = []
  for (let row = 0, down = 1; down + 1 <= depth && sites.length < most; row++) {
    for (let along = staggered && row % 2 ? 2 : 1; along + 1 <= length && sites.length < most; along += 2) {
      const [x, y] = axis === 0 ? [along, down] : [down, along]
      sites.push([min[0] + x * radius, min[1] + y * radius])
    }
    down += staggered ? Math.sqrt(3) : 2
  }
  return sites
}
