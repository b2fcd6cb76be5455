import { arenaBox } from '../../../experiment/edits/bounds'
import { STATE_SIZE } from '../../../physics/scene'
import { screenX, screenY } from '../../state/camera'
import type { Painter, Picture } from '../picture'
import { PixelSheet } from '../pixelSheet'
import { forEachImage, toScreenBox } from '../shapes'

/** Beyond this many balls, the canvas's own arcs are too slow for a frame. */
const MOST_AS_ARCS = 400
/** In pixels. Few balls larger than this fit in the view, and each is quicker drawn as an arc. */
const LARGEST_AS_PIXELS = 10

/** The radius, in metres, up to which balls are drawn here as pixels. */
export const largestInCrowd = ({ balls, camera }: Picture): number =>
  balls.radius.length > MOST_AS_ARCS ? LARGEST_AS_PIXELS / camera.pixelsPerMetre : 0

const sheet = new PixelSheet()

/** Replaces the pixels under it, so it must come first on its layer. */
export const paintCrowd: Painter = (context, picture) => {
  const largest = largestInCrowd(picture)
  if (largest === 0) return
  const { state, balls, camera, experiment } = picture
  const density = context.getTransform().a
  const isPeriodic = experiment.arena.boundary === 'periodic'
  const { left, top, right, bottom } =
    experiment.arena.boundary === 'open'
      ? { left: 0, top: 0, right: camera.width, bottom: camera.height }
      : toScreenBox(camera, arenaBox(experiment.arena))
  // A ball outside the walls cannot run, but must be seen to be mended.
  if (isPeriodic || picture.frame)
    sheet.begin(left * density, top * density, right * density, bottom * density)
  else sheet.begin(0, 0, context.canvas.width, context.canvas.height)

  const inks = Int32Array.from(balls.palette, PixelSheet.ink)
  let radius = 0
  let ink = 0
  const draw = (x: number, y: number) => sheet.disc(x * density, y * density, radius, ink)
  for (let i = 0; i < balls.radius.length; i++) {
    if (balls.radius[i] > largest) continue
    radius = balls.radius[i] * camera.pixelsPerMetre * density
    ink = inks[balls.color[i]]
    const x = state[i * STATE_SIZE]
    const y = state[i * STATE_SIZE + 1]
    if (isPeriodic) forEachImage(picture, x, y, balls.radius[i], draw)
    else sheet.disc(screenX(camera, x) * density, screenY(camera, y) * density, radius, ink)
  }
  sheet.putOn(context)
}
