import type { Ball, Experiment } from '../../experiment/experiment'
import { themeColor } from './theme'

const PALETTE = Array.from({ length: 7 }, (_, index) => `ball-${index}`)

/** Beyond this many balls a colour each tells nothing, so colours tell kinds apart. */
const MOST_TOLD_APART = 26

const kindsOfList = new WeakMap<readonly Ball[], Map<string | undefined, number>>()

/** A ball's colour, the same on the canvas, in plots and in tables, as #rrggbb. */
export function ballColor({ balls }: Pick<Experiment, 'balls'>, index: number): string {
  return balls[index].color ?? themeColor(PALETTE[paletteIndex(balls, index) % PALETTE.length])
}

function paletteIndex(balls: readonly Ball[], index: number): number {
  const { name, kind } = balls[index]
  if (kind !== undefined || balls.length > MOST_TOLD_APART) return kindsOf(balls).get(kind)!
  // By letter, so that B keeps its colour when A is deleted.
  return /^[A-Z]$/.test(name) ? name.charCodeAt(0) - 'A'.charCodeAt(0) : index
}

function kindsOf(balls: readonly Ball[]): Map<string | undefined, number> {
  let kinds = kindsOfList.get(balls)
  if (!kinds) {
    kinds = new Map()
    for (const { kind } of balls) if (!kinds.has(kind)) kinds.set(kind, kinds.size)
    kindsOfList.set(balls, kinds)
  }
  return kinds
}
