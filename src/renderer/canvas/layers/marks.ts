import { boxOf } from '../../../experiment/edits/bounds'
import { countOf, only, type Objects } from '../../../experiment/edits/objects'
import { ballAt } from '../../../experiment/setup/ball'
import { goneFrom } from '../../run/frames'
import { toScreen } from '../../state/view/camera'
import { CIRCLE } from '../../objects/circle'
import { DRAWN, DRAWN_LISTS } from '../../objects/looks'
import { withOpacity } from '../../state/colors'
import type { Painter, Picture } from '../picture'
import {
  clipToArena,
  drawDot,
  paint,
  toScreenBox,
  traceBox,
  traceCircle,
  traceLine,
  traceSegment,
  type Context
} from '../../objects/shapes'

/** More rings than this would slow every frame, and hide the balls. */
const MOST_RINGED = 500

export const paintOverlaps: Painter = (context, picture) => {
  const { balls } = picture.experiment
  const { overlapping, outside } = picture.overlaps
  const danger = picture.ink('danger')
  const style = { fill: withOpacity(danger, 0.2), stroke: danger, width: 2, dash: [5, 3] }
  clipToArena(context, picture)
  for (const i of [overlapping, outside].flatMap((some) => some.slice(0, MOST_RINGED))) {
    paint(context, style, () => traceCircle(context, picture, balls[i].position, balls[i].radius, 2))
  }
}

export const paintSelection: Painter = (context, picture) => {
  const { selection, feedback, experiment, camera, frame } = picture
  const accent = picture.ink('accent')
  for (const region of [feedback.box, picture.region]) {
    if (!region) continue
    const box = toScreenBox(camera, region)
    paint(context, { fill: withOpacity(accent, 0.08), stroke: accent }, () => traceBox(context, box))
  }
  clipToArena(context, picture)
  if (feedback.hovered) {
    const state = 'moving' in feedback.hovered ? picture.state : picture.balls.start
    ring(context, { ...picture, state }, only(feedback.hovered), withOpacity(accent, 0.4))
  }
  if (countOf(selection) - selection.walls.size <= MOST_RINGED)
    ring(context, picture, selection, withOpacity(accent, picture.collision ? 0.3 : 1))
  else if (!frame) {
    const box = toScreenBox(camera, boxOf(experiment, selection))
    paint(context, { stroke: accent, width: 1.5 }, () => traceBox(context, box))
  }
  if (feedback.ghost) {
    const { position, radius } = feedback.ghost
    const style = { fill: withOpacity(accent, 0.08), stroke: accent, width: 1.5, dash: [4, 4] }
    paint(context, style, () => traceCircle(context, picture, position, radius))
  }
}

/** What a point has snapped to, and the point itself. */
export const paintGuides: Painter = (context, picture) => {
  const {
    feedback: { guides, mark },
    camera
  } = picture
  const color = picture.ink('accent-text')
  for (const { from, to } of guides?.lines ?? []) {
    paint(context, { stroke: color, dash: [5, 3] }, () => traceSegment(context, picture, from, to))
    drawDot(context, toScreen(camera, from), 2.5, color)
  }
  for (const point of guides?.touches ?? []) drawDot(context, toScreen(camera, point), 4, color)
  if (!mark) return
  const { x, y } = toScreen(camera, mark)
  paint(context, { stroke: color, width: 1.5 }, () => {
    traceLine(context, { x: x - 7, y }, { x: x + 7, y })
    traceLine(context, { x, y: y - 7 }, { x, y: y + 7 })
  })
}

function ring(context: Context, picture: Picture, objects: Objects, color: string): void {
  const { experiment, state } = picture
  const gone = goneFrom(picture.frame)
  for (const i of objects.balls)
    if (!gone.has(i)) CIRCLE.ring(context, picture, ballAt(experiment.balls[i], state, i), color)
  context.lineCap = 'round'
  for (const list of DRAWN_LISTS)
    for (const i of objects[list]) DRAWN[list].ring(context, picture, experiment[list][i], color)
}
