import { arenaBox, trackLine } from '../../../experiment/edits/bounds'
import { screenY, toScreen, type ScreenPoint } from '../../state/view/camera'
import { handlesOf } from '../../tools/handles'
import { FONT_FAMILY, themeColor, withOpacity } from '../../ui/theme'
import { around, LabelSpace, type Size } from './labelSpace'
import { axisLabels } from '../layers/arena'
import type { Picture } from '../picture'
import { toScreenBox } from '../shapes'

/** Where labels compete for room, they win in this order. */
const RANKS = ['name', 'result', 'value', 'mass', 'aside'] as const

/** Among more walls and pegs than this, a label would find no place at all. */
const MOST_AVOIDED = 20

export interface Disc {
  readonly centre: ScreenPoint
  readonly rim: number
  /** The ball that it is, or is the ghost of. Absent for a peg. */
  readonly ball?: number
}

interface Label {
  readonly text: string
  /** What to write where the text finds no place, the best first. */
  readonly shorter?: readonly string[]
  readonly color: string
  readonly rank: (typeof RANKS)[number]
  readonly weight?: number
  readonly height?: number
  /** The one ball that it may lie on. */
  readonly within?: number
  /** Centres to try, the best first. */
  places(size: Size): ScreenPoint[]
}

/** Draws something that has labels, which are written once all such things are drawn. */
export type Annotation = (context: CanvasRenderingContext2D, picture: Picture, labels: Labels) => void

export class Labels {
  readonly space: LabelSpace
  /** Labels keep off these. */
  readonly discs: Disc[] = []
  private readonly waiting: Label[] = []

  /** The arena's edges, its numbers, fixed objects and the handles are taken from the start. */
  constructor(context: CanvasRenderingContext2D, picture: Picture) {
    const { experiment, selection, camera, frame } = picture
    const space = (this.space = new LabelSpace(camera))
    if (experiment.arena.boundary !== 'open') {
      const { left, top, right, bottom } = toScreenBox(camera, arenaBox(experiment.arena))
      for (const x of [left, right]) space.reserve({ x, y: (top + bottom) / 2 }, 4, bottom - top)
      for (const y of [top, bottom]) space.reserve({ x: (left + right) / 2, y }, right - left, 4)
    }
    if (experiment.physics.track) {
      space.reserve({ x: camera.width / 2, y: screenY(camera, trackLine(experiment)) }, camera.width, 3)
    }
    if (experiment.walls.length + experiment.pegs.length <= MOST_AVOIDED) {
      for (const { from, to } of experiment.walls)
        space.reserveLine(toScreen(camera, from), toScreen(camera, to))
      for (const { position, radius } of experiment.pegs) {
        this.discs.push({ centre: toScreen(camera, position), rim: radius * camera.pixelsPerMetre })
      }
    }
    for (const { at } of handlesOf(experiment, selection, picture, !frame)) space.reserve(at, 14)
    for (const { at, width } of axisLabels(context, picture)) space.reserve(at, width, 12)
  }

  add(label: Label): void {
    this.waiting.push(label)
  }

  write(context: CanvasRenderingContext2D): void {
    context.textAlign = 'center'
    context.textBaseline = 'middle'
    context.lineJoin = 'round'
    context.lineWidth = 3
    context.setLineDash([])
    context.strokeStyle = withOpacity(themeColor('surface'), 0.85)
    this.waiting.sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank))
    // A place is first held for the shortest form of each long name, so that none takes all its neighbour's room.
    const held = this.waiting.map(
      (label) => label.shorter?.length && this.place(context, label, label.shorter.slice(-1))
    )
    this.waiting.forEach((label, i) => {
      if (held[i]) this.space.release(held[i].at)
      const placed = this.place(context, label, [label.text, ...(label.shorter ?? [])])
      if (!placed) return
      const { text, at } = placed
      if (label.within === undefined || label.rank === 'aside') context.strokeText(text, at.x, at.y + 0.5)
      context.fillStyle = label.color
      context.fillText(text, at.x, at.y + 0.5)
    })
  }

  /** Sets the label's font, and takes a place for the first of these texts that finds one. */
  private place(context: CanvasRenderingContext2D, label: Label, texts: readonly string[]) {
    const { weight = 500, height = 11, within, places } = label
    context.font = `${weight} ${height}px ${FONT_FAMILY}`
    const obstacles = this.discs.filter(({ ball }) => within === undefined || ball !== within)
    for (const text of texts) {
      const size = { width: context.measureText(text).width + 4, height: height + 1 }
      const clear = places(size).filter((at) => !obstacles.some((disc) => touches(at, size, disc)))
      const at = this.space.place(clear, size)
      if (at) return { text, at }
    }
  }
}

/** Places round the tip of an arrow: straight ahead if there is room, and as near as there is. */
export const pastTip =
  (from: ScreenPoint, tip: ScreenPoint, gaps = [6, 18, 32, 48, 66]) =>
  (size: Size): ScreenPoint[] =>
    gaps.flatMap((gap) => around(tip, gap, size, Math.atan2(tip.y - from.y, tip.x - from.x)))

/** Places beside an arrow's shaft, for when its tip is out of view or has no room. */
export const alongShaft = (from: ScreenPoint, tip: ScreenPoint, size: Size): ScreenPoint[] =>
  [0.75, 0.5, 0.25].flatMap((share) =>
    pastTip(
      from,
      { x: from.x + share * (tip.x - from.x), y: from.y + share * (tip.y - from.y) },
      [8, 24, 48]
    )(size)
  )

/** Places round a point, below it if there is room. */
export const beside = (point: ScreenPoint, gaps?: number[]) =>
  pastTip({ x: point.x, y: point.y - 1 }, point, gaps)

function touches(at: ScreenPoint, { width, height }: Size, { centre, rim }: Disc): boolean {
  const x = Math.max(Math.abs(at.x - centre.x) - width / 2, 0)
  const y = Math.max(Math.abs(at.y - centre.y) - height / 2, 0)
  return Math.hypot(x, y) < rim
}
