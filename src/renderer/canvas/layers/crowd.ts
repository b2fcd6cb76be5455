import { arenaBox } from '../../../experiment/edits/bounds'
import { differOnlyAt } from '../../../experiment/edits/room/obstacles'
import { STATE_SIZE } from '../../../physics/scene'
import { goneFrom } from '../../run/frames'
import { screenX, screenY } from '../../state/view/camera'
import { MOST_IN_DETAIL } from '../../tools/handles'
import type { Painter, Picture } from '../picture'
import { PixelSheet } from './pixelSheet'
import { forEachImage, toScreenBox } from '../../objects/shapes'

/** Beyond this many balls, the canvas's own arcs are too slow for a frame. */
const MOST_AS_ARCS = 400
/** In pixels. Few balls larger than this fit in the view, and each is quicker drawn as an arc. */
const LARGEST_AS_PIXELS = 10

/** The radius, in metres, up to which balls are drawn here as pixels. */
export const largestInCrowd = ({ balls, camera }: Picture): number =>
  balls.radius.length > MOST_AS_ARCS ? LARGEST_AS_PIXELS / camera.pixelsPerMetre : 0

const NONE: ReadonlySet<number> = new Set()

/** Left out: in a run, the pocketed balls; before it, those that may be dragged, so that the rest need no redrawing. */
export const liftedFromCrowd = ({ frame, selection }: Picture): ReadonlySet<number> =>
  frame ? goneFrom(frame) : selection.balls.size > MOST_IN_DETAIL ? NONE : selection.balls

/** For each canvas, its sheet, and what that holds while it is a set-up. */
const sheets = new WeakMap<object, { sheet: PixelSheet; onSheet?: OnSheet }>()

interface OnSheet {
  readonly picture: Picture
  readonly density: number
}

function isOnSheet(onSheet: OnSheet | undefined, picture: Picture, density: number): boolean {
  if (onSheet?.density !== density || picture.frame) return false
  const { camera, balls, selection, experiment, ink } = onSheet.picture
  return (
    camera === picture.camera &&
    ink === picture.ink &&
    balls.palette === picture.balls.palette &&
    selection === picture.selection &&
    experiment.arena === picture.experiment.arena &&
    differOnlyAt(experiment.balls, picture.experiment.balls, liftedFromCrowd(picture))
  )
}

/** Replaces the pixels under it, so it must come first on its layer. */
export const paintCrowd: Painter = (context, picture) => {
  const largest = largestInCrowd(picture)
  if (largest === 0) return
  const { state, balls, camera, experiment } = picture
  const density = context.getTransform().a
  const { sheet, onSheet } = sheets.get(context) ?? { sheet: new PixelSheet() }
  if (isOnSheet(onSheet, picture, density)) return sheet.putOn(context)
  sheets.set(context, { sheet, onSheet: picture.frame ? undefined : { picture, density } })
  const lifted = liftedFromCrowd(picture)
  const isPeriodic = experiment.arena.boundary === 'periodic'
  const { left, top, right, bottom } =
    experiment.arena.boundary === 'open'
      ? { left: 0, top: 0, right: camera.width, bottom: camera.height }
      : toScreenBox(camera, arenaBox(experiment.arena))
  // A ball outside the walls cannot run, but must be seen to be mended.
  if (isPeriodic || picture.frame)
    sheet.begin(left * density, top * density, right * density, bottom * density)
  else sheet.begin(0, 0, context.canvas.width, context.canvas.height)

  const inks = Int32Array.from(balls.palette, (color) => PixelSheet.ink(picture.ink(color)))
  const scale = camera.pixelsPerMetre * density
  const [centreX, centreY] = camera.centre
  const [middleX, middleY] = [screenX(camera, centreX) * density, screenY(camera, centreY) * density]
  const { min, max } = arenaBox(experiment.arena)
  // The camera's map is written out, and only balls on an edge take the slow way: this runs for every ball.
  for (let i = 0; i < balls.radius.length; i++) {
    const radius = balls.radius[i]
    if (radius > largest || (lifted.size > 0 && lifted.has(i))) continue
    const x = state[i * STATE_SIZE]
    const y = state[i * STATE_SIZE + 1]
    const ink = inks[balls.color[i]]
    if (isPeriodic && Math.min(x - min[0], max[0] - x, y - min[1], max[1] - y) < radius) {
      drawImages(sheet, picture, x, y, radius, ink, density)
    } else sheet.disc(middleX + (x - centreX) * scale, middleY - (y - centreY) * scale, radius * scale, ink)
  }
  sheet.putOn(context)
}

function drawImages(
  sheet: PixelSheet,
  picture: Picture,
  x: number,
  y: number,
  radius: number,
  ink: number,
  density: number
): void {
  const pixels = radius * picture.camera.pixelsPerMetre * density
  forEachImage(picture, x, y, radius, (x, y) => sheet.disc(x * density, y * density, pixels, ink))
}
