import { middleOf, type Box } from '../../../experiment/edits/bounds'
import type { Vector } from '../../../physics/vector'

/** CSS pixels from the canvas's top left corner. A point in the world is a `Vector`, in metres. */
export interface ScreenPoint {
  readonly x: number
  readonly y: number
}

/** The one map between the world and the screen. It alone knows that y is flipped. */
export interface Camera {
  readonly width: number
  readonly height: number
  readonly centre: Vector
  readonly pixelsPerMetre: number
}

/** Pixels left round a fitted scene, for the axis labels. */
const MARGIN = { x: 64, y: 30 }

export const screenX = (camera: Camera, x: number): number =>
  camera.width / 2 + (x - camera.centre[0]) * camera.pixelsPerMetre

export const screenY = (camera: Camera, y: number): number =>
  camera.height / 2 - (y - camera.centre[1]) * camera.pixelsPerMetre

export const toScreen = (camera: Camera, [x, y]: Vector): ScreenPoint => ({
  x: screenX(camera, x),
  y: screenY(camera, y)
})

export const toWorld = ({ width, height, centre, pixelsPerMetre }: Camera, { x, y }: ScreenPoint): Vector => [
  centre[0] + (x - width / 2) / pixelsPerMetre,
  centre[1] - (y - height / 2) / pixelsPerMetre
]

export const pixelsBetween = (a: ScreenPoint, b: ScreenPoint): number => Math.hypot(a.x - b.x, a.y - b.y)

/** In radians, clockwise on the screen. */
export const headingTo = (from: ScreenPoint, to: ScreenPoint): number =>
  Math.atan2(to.y - from.y, to.x - from.x)

/** By default, half of the way. */
export const partWay = (from: ScreenPoint, to: ScreenPoint, share = 0.5): ScreenPoint => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y)
})

export const visibleBox = (camera: Camera): Box => ({
  min: toWorld(camera, { x: 0, y: camera.height }),
  max: toWorld(camera, { x: camera.width, y: 0 })
})

/** Moves the camera so that a point of the world comes to lie at a point of the screen. */
export function pinned(camera: Camera, world: Vector, at: ScreenPoint): Camera {
  const [x, y] = toWorld({ ...camera, centre: [0, 0] }, at)
  return { ...camera, centre: [world[0] - x, world[1] - y] }
}

export function zoomed(camera: Camera, factor: number, at: ScreenPoint): Camera {
  const world = toWorld(camera, at)
  // Any closer, and doubles could no longer tell one pixel from the next.
  const closest = 1e13 / Math.max(Math.abs(world[0]), Math.abs(world[1]), 1e-21)
  const pixelsPerMetre = Math.min(Math.max(camera.pixelsPerMetre * factor, 1e-30), closest)
  return pinned({ ...camera, pixelsPerMetre }, world, at)
}

export function framing(camera: Camera, { min, max }: Box): Camera {
  const room = (pixels: number, margin: number) => Math.max(pixels - 2 * margin, pixels / 2, 1)
  return {
    ...camera,
    centre: middleOf({ min, max }),
    pixelsPerMetre: Math.min(
      room(camera.width, MARGIN.x) / (max[0] - min[0]),
      room(camera.height, MARGIN.y) / (max[1] - min[1])
    )
  }
}
