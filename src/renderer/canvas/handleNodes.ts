import Konva from 'konva'
import { directionOf } from '../../experiment/edits/polar'
import { pixelsBetween, toScreen } from '../state/view/camera'
import { HANDLE_RADIUS, handlesOf, radiusOfHandle, type Handle } from '../tools/handles'
import type { Feedback } from '../workspace/toolState'
import { FONT_FAMILY } from '../ui/theme'
import { withOpacity } from '../state/colors'
import { colorOf, type Picture } from './picture'

/** Fills a group with what the pointer can take hold of, and the readout that follows it. */
export function showHandles(group: Konva.Group, picture: Picture): void {
  const { feedback } = picture
  group.destroyChildren()
  for (const handle of handlesOf(picture)) {
    group.add(...nodesOf(handle, picture))
  }
  if (feedback.readout) group.add(readoutNode(feedback.readout, picture))
}

function nodesOf(handle: Handle, picture: Picture): Konva.Shape[] {
  const { kind, index: ball, at } = handle
  const look = { fill: picture.ink('surface'), stroke: picture.ink('accent'), strokeWidth: 1.5 }
  if (kind === 'from' || kind === 'to' || kind === 'drive')
    return [new Konva.Circle({ ...at, radius: radiusOfHandle(handle), ...look })]
  if (kind === 'spin') {
    const ring = new Konva.Circle({ ...at, ...look, radius: radiusOfHandle(handle) })
    const turn = new Konva.Arc({ ...at, innerRadius: 2.5, outerRadius: 4, angle: 270, fill: look.stroke })
    // A ball that spins has its arrow's head there.
    return picture.experiment.balls[ball].spin && !picture.frame ? [ring.fillEnabled(false)] : [ring, turn]
  }
  if (kind === 'radius') {
    return [new Konva.Rect({ x: at.x - 4, y: at.y - 4, width: 8, height: 8, cornerRadius: 1, ...look })]
  }
  const stroke = withOpacity(colorOf(picture, ball), picture.frame ? 0.5 : 0.85)
  const ring = new Konva.Circle({ ...at, radius: HANDLE_RADIUS, stroke, strokeWidth: 1 })
  if (kind === 'velocity') return [ring]

  const { position, velocity, radius } = picture.experiment.balls[ball]
  const centre = toScreen(picture.camera, position)
  const gap = pixelsBetween(centre, at) - radius * picture.camera.pixelsPerMetre
  const line = { ...at, stroke, strokeWidth: 1.5 }
  const outward = directionOf([at.x - centre.x, at.y - centre.y])
  const stalk = new Konva.Line({
    ...line,
    rotation: outward,
    points: [-gap, 0, -HANDLE_RADIUS, 0],
    dash: [2, 3]
  })
  // Wherever the handle stands, only a ball that moves has an arrow in it, and that points the way it goes.
  const sign = velocity.some(Boolean)
    ? new Konva.Arrow({
        ...line,
        rotation: -directionOf(velocity),
        points: [-5, 0, 4, 0],
        pointerLength: 4,
        pointerWidth: 5,
        fill: stroke
      })
    : new Konva.Line({ ...line, points: [-4, 0, 4, 0, 0, 0, 0, -4, 0, 4] })
  return [stalk, ring.fill(picture.ink('surface')), sign]
}

function readoutNode({ text, at }: NonNullable<Feedback['readout']>, picture: Picture): Konva.Label {
  const { camera } = picture
  const label = new Konva.Label()
  label.add(
    new Konva.Tag({ fill: picture.ink('tooltip'), cornerRadius: 6 }),
    new Konva.Text({
      text,
      padding: 7,
      fontSize: 12,
      fontStyle: '500',
      fontFamily: FONT_FAMILY,
      fill: picture.ink('on-tooltip')
    })
  )
  const { width, height } = label.size()
  const above = at.y - height - 18
  return label.position({
    x: Math.round(Math.max(4, Math.min(at.x - width / 2, camera.width - width - 4))),
    y: Math.round(Math.min(above >= 4 ? above : Math.max(at.y + 24, 4), camera.height - height - 4))
  })
}
