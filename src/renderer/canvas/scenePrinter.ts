import { circleBox, union, type Box } from '../../experiment/edits/bounds'
import { NOTHING } from '../../experiment/edits/objects'
import { frameShift } from '../../experiment/recording/paths/frameShift'
import { LAB, originOf, type Reference } from '../../physics/measure/reference'
import { add, magnitude, scale, subtract } from '../../physics/vector'
import { positionIn, velocityIn } from '../../experiment/setup/ball'
import type { Frame } from '../run/frames'
import { inkOf } from '../state/colors'
import { framing, visibleBox, type Camera } from '../state/view/camera'
import { sceneBox } from '../state/view/view'
import { MOST_IN_DETAIL } from '../tools/handles'
import { FONT_FAMILY } from '../ui/theme'
import type { Workspace } from '../workspace/workspace'
import { LAYERS } from './layers'
import { packedBalls } from './packedBalls'
import { pictureOf, seenFromFrame, type Picture } from './picture'

interface Caption {
  readonly title: string
  readonly clock: string
}

/** In pixels of the layout. */
export const CAPTION_HEIGHT = 40

/** What the canvas shows now, in the colours of paper and without the marks of editing. */
export function printablePicture(
  workspace: Workspace,
  width: number,
  height?: number,
  view = workspace.framing.usualView
): Picture {
  const balls = packedBalls(workspace.results.state.experiment)
  const picture = { ...pictureOf(workspace, balls, inkOf('#paper')), ...view }
  const { experiment, camera, fitted, frame, shown } = picture
  // In a film from a moving frame, the arena needs all the room there is to slide in.
  const slides =
    height !== undefined &&
    workspace.reference.state.reference !== 'lab' &&
    experiment.arena.boundary === 'walls'
  const isWhole = fitted && experiment.arena.boundary !== 'open' && !shown.momentumDiagram && !slides
  const seen = seenFromFrame(picture)
  const whole = height ? sceneBox(experiment) : withArrows(sceneBox(seen.experiment), seen)
  // The run writes its next frame into this one's memory.
  const kept = frame && { ...frame, balls: frame.balls.slice() }
  const box = isWhole ? whole : visibleBox(camera)
  return {
    ...picture,
    camera: cameraOn(box, width, height),

    frame: kept,
    state: kept?.balls ?? picture.state,
    selection: NOTHING,
    feedback: {},
    region: undefined
  }
}

/** Takes in the tips of the velocities' arrows too, if there are few enough balls to have them. */
export function withArrows(box: Box, { state, balls, arrowTime, viewpoint }: Picture): Box {
  if (balls.mass.length > MOST_IN_DETAIL) return box
  // One arrow that has outgrown its scale must not shrink the scene to nothing.
  const longest = Math.max(...subtract(box.max, box.min)) / 3
  return balls.mass.reduce((wider, _, ball) => {
    const arrow = scale(subtract(velocityIn(state, ball), viewpoint.velocity), arrowTime)
    return magnitude(arrow) <= longest ? union(wider, circleBox(add(positionIn(state, ball), arrow))) : wider
  }, box)
}

/** Without a height, it takes the one that suits the box. */
export function cameraOn(box: Box, width: number, height?: number, tallest = 0.8 * width): Camera {
  const of = (height: number) => framing({ width, height, centre: [0, 0], pixelsPerMetre: 1 }, box)
  const needed = (box.max[1] - box.min[1]) * of(tallest).pixelsPerMetre + 60
  return of(height ?? Math.ceil(Math.max(needed, width / 4)))
}

/** The same view at another instant of the run, or without a frame at its start. */
export function pictureAt(picture: Picture, frame: Frame | undefined, reference: Reference): Picture {
  const { experiment, balls, shown } = picture
  const setUp = { ...experiment, balls: { state: balls.start, mass: balls.mass } }
  const state = frame?.balls ?? balls.start
  const { velocity } = originOf(reference, state, balls.mass)
  const start = originOf(reference, balls.start, balls.mass).velocity
  const hasCentre = shown.centreOfMass && balls.mass.length > 0
  return {
    ...picture,
    frame,
    shift: frame ? frameShift(setUp, reference, frame.time, state) : LAB.position,
    state,
    collision: undefined,
    restOfInstant: [],
    preview: undefined,
    centreOfMass: hasCentre ? originOf('centre', state, balls.mass) : undefined,
    viewpoint: { velocity, start, before: velocity, after: velocity }
  }
}

/** Draws pictures of one size on a white canvas of its own, with a caption above if there is room for one. */
export class ScenePrinter {
  readonly canvas: OffscreenCanvas
  private readonly layer: CanvasRenderingContext2D

  /** `density` is the canvas's pixels to one of the layout. */
  constructor(
    { width, height }: Camera,
    private readonly density: number,
    hasCaption: boolean
  ) {
    const pixels = (size: number) => Math.round(size * density)
    this.canvas = new OffscreenCanvas(pixels(width), pixels(height + (hasCaption ? CAPTION_HEIGHT : 0)))
    const size = { width: pixels(width), height: pixels(height) }
    this.layer = Object.assign(document.createElement('canvas'), size).getContext('2d')!
  }

  draw(picture: Picture, caption?: Caption): OffscreenCanvas {
    const { canvas, layer, density } = this
    const seen = seenFromFrame(picture)
    const context = canvas.getContext('2d', { alpha: false })!

    context.resetTransform()
    context.fillStyle = picture.ink('surface')
    context.fillRect(0, 0, canvas.width, canvas.height)
    // Each layer is drawn apart, as in the window, since a crowd replaces the pixels under it.
    for (const { painters } of LAYERS) {
      layer.reset()
      layer.scale(density, density)
      for (const paint of painters) {
        layer.save()
        paint(layer, seen)
        layer.restore()
      }
      context.drawImage(layer.canvas, 0, canvas.height - layer.canvas.height)
    }
    context.scale(density, density)
    if (caption) writeCaption(context, caption, picture)
    return canvas
  }
}

function writeCaption(
  context: OffscreenCanvasRenderingContext2D,
  { title, clock }: Caption,
  picture: Picture
) {
  const { width } = picture.camera
  const [margin, baseline, clockRoom] = [20, 27, 150]
  context.fillStyle = picture.ink('text')
  context.font = `650 16px ${FONT_FAMILY}`
  context.fillText(title, margin, baseline, width - 2 * margin - clockRoom)
  // Set from the left, so that it holds still as its digits change.
  context.font = `500 15px ${FONT_FAMILY}`
  const clockWidth = context.measureText(clock.replace(/\d/g, '0')).width
  context.fillText(clock, width - margin - clockWidth, baseline)
}
