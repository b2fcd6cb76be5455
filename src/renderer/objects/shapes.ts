import { arenaBox, type Box } from '../../experiment/edits/bounds'
import { wrap } from '../../physics/periodic'
import type { Vector } from '../../physics/vector'
import {
  headingTo,
  pixelsBetween,
  screenX,
  screenY,
  toScreen,
  type Camera,
  type ScreenPoint
} from '../state/view/camera'
import type { Sight } from '../run/sight'

export type Context = CanvasRenderingContext2D

/** In pixels: a ball is never drawn smaller, so that it can be found in a vast arena. */
const LEAST_RADIUS = 1.5

interface ScreenBox {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

/** Cut off a little outside the canvas, which cannot place, or dash, lines of millions of pixels. */
export function toScreenBox(camera: Camera, { min, max }: Box): ScreenBox {
  const near = (pixels: number, size: number) => Math.min(Math.max(pixels, -20), size + 20)
  return {
    left: near(screenX(camera, min[0]), camera.width),
    right: near(screenX(camera, max[0]), camera.width),
    top: near(screenY(camera, max[1]), camera.height),
    bottom: near(screenY(camera, min[1]), camera.height)
  }
}

export function traceBox(context: Context, { left, top, right, bottom }: ScreenBox): void {
  context.rect(left, top, right - left, bottom - top)
}

export function traceLine(context: Context, from: ScreenPoint, to: ScreenPoint): void {
  context.moveTo(from.x, from.y)
  context.lineTo(to.x, to.y)
}

/** Calls back with each place that a circle is seen: in a periodic arena, also across the edges it cuts. */
export function forEachImage(
  { experiment: { arena }, camera }: Sight,
  x: number,
  y: number,
  radius: number,
  draw: (screenX: number, screenY: number) => void
): void {
  if (arena.boundary !== 'periodic') return draw(screenX(camera, x), screenY(camera, y))
  const { origin, width, height } = arena
  const firstX = wrap(x, origin[0] - radius, width)
  const firstY = wrap(y, origin[1] - radius, height)
  for (let imageX = firstX; imageX - radius < origin[0] + width; imageX += width) {
    for (let imageY = firstY; imageY - radius < origin[1] + height; imageY += height) {
      draw(screenX(camera, imageX), screenY(camera, imageY))
    }
  }
}

/** Adds a circle of the world to the path, `grown` pixels larger, wherever it can be seen. */
export function traceCircle(context: Context, sight: Sight, [x, y]: Vector, radius: number, grown = 0): void {
  const { width, height, pixelsPerMetre } = sight.camera
  const r = Math.max(radius * pixelsPerMetre + grown, LEAST_RADIUS)
  forEachImage(sight, x, y, radius, (x, y) => {
    if (x < -r - 2 || y < -r - 2 || x > width + r + 2 || y > height + r + 2) return
    context.moveTo(x + r, y)
    context.arc(x, y, r, 0, 2 * Math.PI)
  })
}

export function traceSegment(context: Context, { camera }: Sight, from: Vector, to: Vector): void {
  traceLine(context, toScreen(camera, from), toScreen(camera, to))
}

/** In a periodic arena, what leaves by one edge is cut off there. */
export function clipToArena(context: Context, { experiment: { arena }, camera }: Sight): void {
  if (arena.boundary !== 'periodic') return
  context.beginPath()
  traceBox(context, toScreenBox(camera, arenaBox(arena)))
  context.clip()
}

export interface Style {
  readonly fill?: string
  readonly stroke?: string
  readonly width?: number
  readonly dash?: readonly number[]
}

/** Fills and strokes the path that `trace` makes. */
export function paint(
  context: Context,
  { fill, stroke, width = 1, dash = [] }: Style,
  trace: () => void
): void {
  context.beginPath()
  trace()
  if (fill) {
    context.fillStyle = fill
    context.fill()
  }
  if (stroke) {
    context.strokeStyle = stroke
    context.lineWidth = width
    context.setLineDash(dash as number[])
    context.stroke()
  }
}

export function drawDot(context: Context, { x, y }: ScreenPoint, radius: number, color: string): void {
  paint(context, { fill: color }, () => context.arc(x, y, radius, 0, 2 * Math.PI))
}

/** Gives a direction, with no size. `angle` is on the screen, in radians. */
export function drawChevron(context: Context, { x, y }: ScreenPoint, angle: number, color: string): void {
  context.save()
  context.translate(x, y)
  context.rotate(angle)
  context.lineCap = context.lineJoin = 'round'
  paint(context, { stroke: color, width: 2 }, () => {
    traceLine(context, { x: -1.5, y: -4.5 }, { x: 3, y: 0 })
    context.lineTo(-1.5, 4.5)
  })
  context.restore()
}

/** Calls back in coordinates where an arrow runs from (0, 0) to (length, 0), unless it is too short to see. */
function alongArrow(
  context: Context,
  from: ScreenPoint,
  to: ScreenPoint,
  draw: (length: number) => void
): void {
  const length = pixelsBetween(from, to)
  if (length < 1) return
  context.save()
  context.translate(from.x, from.y)
  context.rotate(headingTo(from, to))
  draw(length)
  context.restore()
}

export function drawArrow(
  context: Context,
  from: ScreenPoint,
  to: ScreenPoint,
  color: string,
  { width = 2.25, dash }: Pick<Style, 'width' | 'dash'> = {}
): void {
  alongArrow(context, from, to, (length) => {
    const head = Math.min(3.5 + 3.3 * width, length)
    const neck = length - head
    paint(context, { stroke: color, width, dash }, () =>
      traceLine(context, { x: neck, y: 0 }, { x: 0, y: 0 })
    )
    paint(context, { fill: color }, () => {
      traceLine(context, { x: length, y: 0 }, { x: neck, y: 0.42 * head })
      context.lineTo(neck, -0.42 * head)
    })
  })
}

/** For momenta and impulses, which so cannot be taken for velocities. */
export function drawBroadArrow(context: Context, from: ScreenPoint, to: ScreenPoint, color: string): void {
  alongArrow(context, from, to, (length) => {
    const neck = Math.max(length - 14, 0)
    const half = [
      [0, 3.5],
      [neck, 3.5],
      [neck, 9],
      [length, 0]
    ]
    paint(context, { fill: color }, () => {
      for (const [x, y] of half) context.lineTo(x, y)
      for (const [x, y] of half.toReversed()) context.lineTo(x, -y)
    })
  })
}
