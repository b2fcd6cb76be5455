import { arenaBox, trackLine } from '../../../experiment/edits/bounds'
import { pathOf } from '../../objects/link'
import { headingTo, partWay, screenY, toScreen, type ScreenPoint } from '../../state/view/camera'
import { handlesOf, MOST_IN_DETAIL } from '../../tools/handles'
import { FONT_FAMILY } from '../../ui/theme'
import { withOpacity } from '../../state/colors'
import { around, LabelSpace, type Size } from './labelSpace'
import { axisLabels } from '../layers/arena'
import type { Picture } from '../picture'
import { lineFigure, wayTo, type Figure } from './nearness'
import { paint, toScreenBox, traceLine, type Context } from '../../objects/shapes'
import { figuresOf } from '../../objects/looks'
import { seenWall } from '../../objects/wall'

/** Where labels compete for room, they win in this order. */
const RANKS = ['name', 'result', 'value', 'mass', 'aside'] as const

/** Among more walls and pegs than this, a label would find no place at all. */
const MOST_AVOIDED = 20

/** In pixels. Any farther from what it names, a label needs a line to it. */
const NEAR = 14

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
  /** What it names. It stands by one of these, and no nearer to another ball or that ball's arrows. */
  readonly of?: readonly Figure[]
  /** Failing that, it may stand farther off with a line to it, and not be left out. */
  readonly hasLeader?: boolean
  /** Centres to try, the best first. */
  places(size: Size): ScreenPoint[]
}

/** Draws something that has labels, which are written once all such things are drawn. */
export type Annotation = (context: Context, picture: Picture, labels: Labels) => void

export class Labels {
  readonly space: LabelSpace
  /** Labels keep off these. */
  readonly discs: Figure[] = []
  /** The balls' arrows, which another ball's label must not seem to name. */
  private readonly arrows: Figure[] = []
  /** Whether there is too much to keep off, so that labels must cover it to be read. */
  private readonly isCrowded: boolean
  private readonly waiting: Label[] = []

  /** The arena's edges, fixed objects and the handles are taken from the start. */
  constructor(picture: Picture) {
    const { experiment, camera } = picture
    const space = (this.space = new LabelSpace(camera))
    if (experiment.arena.boundary !== 'open') {
      const { left, top, right, bottom } = toScreenBox(camera, arenaBox(experiment.arena))
      for (const x of [left, right]) space.reserve({ x, y: (top + bottom) / 2 }, 4, bottom - top)
      for (const y of [top, bottom]) space.reserve({ x: (left + right) / 2, y }, right - left, 4)
    }
    if (experiment.physics.track) {
      space.reserve({ x: camera.width / 2, y: screenY(camera, trackLine(experiment)) }, camera.width, 3)
    }
    const { circles, lines } = figuresOf({
      ...experiment,
      walls: experiment.walls.map((wall) => seenWall(picture, wall))
    })
    const fixedCount = circles.length + lines.length
    this.isCrowded =
      fixedCount > MOST_AVOIDED ||
      experiment.balls.length > MOST_IN_DETAIL ||
      (picture.shown.trails && picture.collision !== undefined)
    for (const link of experiment.links.length <= MOST_AVOIDED ? experiment.links : []) {
      const path = pathOf(picture, link).map((point) => toScreen(camera, point))
      path.slice(1).forEach((to, i) => space.reserveLine(path[i], to, 1))
    }
    if (fixedCount <= MOST_AVOIDED) {
      for (const { from, to } of lines) space.reserveLine(toScreen(camera, from), toScreen(camera, to))
      for (const { position, radius } of circles) {
        this.discs.push({ centre: toScreen(camera, position), rim: radius * camera.pixelsPerMetre })
      }
    }
    for (const { at } of handlesOf(picture)) space.reserve(at, 14)
  }

  /** Keeps labels off one of a ball's arrows, and gives its figure. */
  addArrow(from: ScreenPoint, to: ScreenPoint, ball: number): Figure {
    this.space.reserveLine(from, to)
    this.arrows.push(lineFigure(from, to, ball))
    return this.arrows.at(-1)!
  }

  add(label: Label): void {
    this.waiting.push(label)
  }

  write(context: Context, picture: Picture): void {
    // A crowd has no labels, and its frames need not measure the axes' numbers.
    if (this.waiting.length === 0) return
    for (const { at, width } of axisLabels(context, picture)) this.space.reserve(at, width, 12)
    context.textAlign = 'center'
    context.textBaseline = 'middle'
    context.lineJoin = 'round'
    const backing = withOpacity(picture.ink('surface'), 0.85)
    this.waiting.sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank))
    // A place is first held for the shortest form of each long name, so that none takes all its neighbour's room.
    const held = this.waiting.map(
      (label) => label.shorter?.length && this.place(context, label, label.shorter.slice(-1))
    )
    this.waiting.forEach((label, i) => {
      if (held[i]) this.space.release(held[i].at)
      const placed = this.place(context, label, [label.text, ...(label.shorter ?? [])])
      if (!placed) return
      const { text, at, size, leader } = placed
      if (leader) {
        paint(context, { stroke: withOpacity(label.color, 0.6) }, () =>
          traceLine(context, leader.from, leader.to)
        )
        this.space.reserveLine(leader.from, leader.to, 1)
      }
      const isInside = this.discs.some((disc) => disc.ball === label.within && wayTo(at, size, disc).gap < 0)
      if (this.isCrowded && !isInside) {
        const { width, height } = size
        paint(context, { fill: backing }, () =>
          context.roundRect(at.x - width / 2, at.y - height / 2 - 1, width, height + 2, 3)
        )
      } else if (!isInside || label.rank === 'aside') {
        Object.assign(context, { lineWidth: 3, strokeStyle: backing }).setLineDash([])
        context.strokeText(text, at.x, at.y + 0.5)
      }
      context.fillStyle = label.color
      context.fillText(text, at.x, at.y + 0.5)
    })
  }

  /** Sets the label's font, and takes a place for the first of these texts that finds one. */
  private place(context: Context, label: Label, texts: readonly string[]) {
    const { weight = 500, height = 11, within, places } = label
    context.font = `${weight} ${height}px ${FONT_FAMILY}`
    const obstacles = this.discs.filter(({ ball }) => within === undefined || ball !== within)
    for (const text of texts) {
      const size = { width: context.measureText(text).width + 4, height: height + 1 }
      const centres = places(size)
      const isClear = (at: ScreenPoint) => obstacles.every((disc) => wayTo(at, size, disc).gap >= 0)
      const at = this.space.place(centres, size, (at) => this.isBeside(label, at, size) && isClear(at))
      if (at) return { text, at, size }
      if (!label.hasLeader) continue
      const way = (at: ScreenPoint) => nearestWay(at, size, label.of!)
      const byGap = centres.map((at) => ({ ...at, gap: way(at).gap })).sort((a, b) => a.gap - b.gap)
      const far = this.space.place(byGap, size, isClear)
      if (far) return { text, at: far, size, leader: way(far) }
    }
  }

  private isBeside({ of, within }: Label, at: ScreenPoint, size: Size): boolean {
    if (!of) return true
    const { gap } = nearestWay(at, size, of)
    const [{ ball: own }] = of
    // A name or a mass could be taken for another ball's, but not for an arrow's.
    const rivals =
      own === undefined ? [] : within === undefined ? [...this.discs, ...this.arrows] : this.discs
    const isNearer = (rival: Figure) =>
      rival.ball !== undefined && rival.ball !== own && wayTo(at, size, rival).gap < gap - 0.5
    return gap <= NEAR && !rivals.some(isNearer)
  }
}

/** Places round the tip of an arrow: straight ahead if there is room, and as near as there is. */
export const pastTip =
  (from: ScreenPoint, tip: ScreenPoint, gaps = [6, 18, 32, 48, 66]) =>
  (size: Size): ScreenPoint[] =>
    gaps.flatMap((gap) => around(tip, gap, size, headingTo(from, tip)))

/** Places beside an arrow's shaft, for when its tip is out of view or has no room. */
export const alongShaft = (from: ScreenPoint, tip: ScreenPoint, size: Size): ScreenPoint[] =>
  [0.75, 0.5, 0.25].flatMap((share) => pastTip(from, partWay(from, tip, share), [8, 24, 48])(size))

/** Places round a point, below it if there is room. */
export const beside = (point: ScreenPoint, gaps?: number[]) =>
  pastTip({ x: point.x, y: point.y - 1 }, point, gaps)

const nearestWay = (at: ScreenPoint, size: Size, figures: readonly Figure[]) =>
  figures.map((figure) => wayTo(at, size, figure)).reduce((a, b) => (b.gap < a.gap ? b : a))
