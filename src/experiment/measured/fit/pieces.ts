// Cuts a record into pieces in each of which every body has a steady acceleration: a wait, a push, a coast, a contact.
import { logarithm } from '../../../physics/elementary'
import { sum } from '../../collections'
import { rowsOf, type Stretch } from '../motion'
import { Moments } from './moments'
import type { Readings } from './noise'

/** A long record is taken in about this many blocks of rows, and in smaller ones wherever something happens. */
const BLOCKS = 300

interface Block {
  readonly stretch: Stretch
  /** One for each axis of each body, in units of its noise. */
  readonly moments: readonly Moments[]
}

const misfitOf = (moments: readonly Moments[]) => moments.reduce((total, each) => total + each.leftOver, 0)

export const momentsIn = (bodies: readonly Readings[], stretch: Stretch): Moments[] =>
  bodies.flatMap((body) => {
    const [from, to] = rowsOf(body.times, stretch)
    return body.axes.map((axis) => {
      const sums = new Moments()
      for (let row = from; row < to; row++) sums.addPoint(body.times[row], axis[row] / body.noise)
      return sums
    })
  })

function blocksOf(times: Float64Array, bodies: readonly Readings[], first: number, end: number): Block[] {
  const stretch = [times[first], times[end - 1]] as const
  const moments = momentsIn(bodies, stretch)
  const freedom = sum(moments.map(({ count }) => Math.max(count - 3, 0)))
  if (misfitOf(moments) <= freedom + 4 * Math.sqrt(2 * freedom)) return [{ stretch, moments }]
  const middle = (first + end) >> 1
  return [...blocksOf(times, bodies, first, middle), ...blocksOf(times, bodies, middle, end)]
}

/** What a cut must take off χ², for this many axes. Noise alone seldom offers so much. */
export const priceOfCut = (axes: number, rows: number): number => 10 + 6 * axes + logarithm(rows)

/**
 * The cuts that leave the least χ², at that price for each. It is the pruned dynamic programme of Killick, Fearnhead
 * and Eckley (2012): a start that has fallen behind the best by a cut's price can never catch up.
 */
export function piecesOf(times: Float64Array, bodies: readonly Readings[]): Stretch[] {
  const size = Math.ceil(times.length / BLOCKS)
  const blocks = Array.from({ length: Math.ceil(times.length / size) }, (_, at) =>
    blocksOf(times, bodies, at * size, Math.min(times.length, (at + 1) * size))
  ).flat()
  const price = priceOfCut(sum(bodies.map(({ axes }) => axes.length)), times.length)

  /** For each block, where the last piece begins in the best cutting up to it. */
  const lastStart: number[] = []
  let open: { start: number; earlier: number; moments: Moments[]; cost: number }[] = []
  let best = 0
  blocks.forEach((block, at) => {
    open.push({ start: at, earlier: best + price, moments: block.moments.map(() => new Moments()), cost: 0 })
    best = Infinity
    for (const piece of open) {
      piece.moments.forEach((sums, axis) => sums.add(block.moments[axis]))
      piece.cost = piece.earlier + misfitOf(piece.moments)
      if (!(piece.cost >= best)) [best, lastStart[at]] = [piece.cost, piece.start]
    }
    open = open.filter(({ cost }) => cost <= best + price)
    // Where noise has split many blocks of one long piece, only its likeliest starts are worth their time.
    if (open.length > 2 * BLOCKS) open = open.sort((a, b) => a.cost - b.cost).slice(0, BLOCKS)
  })

  const pieces: Stretch[] = []
  for (let end = blocks.length - 1; end >= 0; end = lastStart[end] - 1)
    pieces.push([blocks[lastStart[end]].stretch[0], blocks[end].stretch[1]])
  return pieces.reverse()
}
