import { paint } from '../../objects/shapes'
import { withOpacity } from '../../state/colors'
import { FONT_FAMILY } from '../../ui/theme'
import { fastestColored, SPEED_COLORS } from '../bySpeed'
import type { Annotation } from './labels'

/** In pixels. */
const [STEP, HEIGHT, MARGIN] = [6, 22, 6]

/** The scale of the colours, at the top of the canvas. */
export const annotateSpeedKey: Annotation = (context, { balls, experiment, camera, digits, ink }, labels) => {
  if (balls.palette !== SPEED_COLORS) return
  Object.assign(context, { font: `500 11px ${FONT_FAMILY}`, textAlign: 'left', textBaseline: 'middle' })
  const fastest = `${digits.givenQuantity(fastestColored(experiment), 'm/s')} and over`
  const bar = STEP * SPEED_COLORS.length
  const width = 32 + bar + context.measureText(fastest).width
  const [left, middle] = [(camera.width - width) / 2, MARGIN / 2 + HEIGHT / 2]
  paint(context, { fill: withOpacity(ink('surface'), 0.85) }, () =>
    context.roundRect(left, MARGIN / 2, width, HEIGHT, 5)
  )
  SPEED_COLORS.forEach((fill, i) =>
    paint(context, { fill }, () => context.rect(left + 19 + i * STEP, middle - 4, STEP + 0.5, 8))
  )
  context.fillStyle = ink('text-soft')
  context.fillText('0', left + 7, middle)
  context.fillText(fastest, left + 25 + bar, middle)
  labels.space.reserve({ x: left + width / 2, y: middle }, width, HEIGHT)
}
