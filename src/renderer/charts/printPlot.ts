import { withUnitInBrackets } from '../../experiment/wording'
import { inkOf, type Ink } from '../state/colors'
import { FONT_FAMILY } from '../ui/theme'
import type { Axis } from '../numbers/axes'
import type { Curve } from './drawing'
import type { Plot } from './plotsOnShow'
import { LineChart } from './lineChart'

type Context = OffscreenCanvasRenderingContext2D

interface Layout {
  /** In pixels. The height is the chart's own: a heading and the legend add to it. */
  readonly width: number
  readonly height: number
  /** The canvas's pixels to one of the layout. */
  readonly density: number
  readonly heading?: { readonly title: string; readonly subtitle: string }
}

const MARGIN = 14
const AXIS_TITLE = 22
const HEADING = 48
const LINE = 16
const KEY = { height: 19, swatch: 24, gap: 6, after: 18, longest: 260 }
const KEY_FONT = `12px ${FONT_FAMILY}`

/** A plot on white, with its legend and the quantity and unit of each axis. */
export function printPlot({ label, drawing }: Plot, { width, height, density, heading }: Layout) {
  const ink = inkOf('#paper')
  const curves = drawing.curves.map((curve) => ({ ...curve, color: ink(curve.color) }))
  const canvas = new OffscreenCanvas(1, 1)
  const context = canvas.getContext('2d', { alpha: false })!
  const left = MARGIN + AXIS_TITLE
  const remarks = heading ? wrapped(context, heading.subtitle, width - 2 * MARGIN) : []
  const legendTop = heading ? MARGIN + HEADING + LINE * (remarks.length - 1) : MARGIN / 2
  const keys = layOutKeys(context, curves, width - 2 * MARGIN)
  const top = legendTop + (keys.at(-1)?.y ?? 0) + KEY.height + 8
  const bottom = top + height + AXIS_TITLE + MARGIN / 2
  Object.assign(canvas, { width: width * density, height: bottom * density })

  context.scale(density, density)
  context.fillStyle = ink('surface')
  context.fillRect(0, 0, width, bottom)
  const size = { width: width - left - MARGIN, height, density }
  // The unit stands in the axis's title.
  const chart = LineChart.print({ ...drawing, curves, x: { ...drawing.x, unit: '' } }, ink, size)
  context.drawImage(chart.picture, left, top, size.width, height)

  context.textBaseline = 'middle'
  if (heading) {
    write(context, heading.title, `650 16px`, ink('text'), [MARGIN, MARGIN + 10], width - 2 * MARGIN)
    remarks.forEach((line, at) =>
      write(context, line, '12px', ink('text-muted'), [MARGIN, MARGIN + 30 + LINE * at], width - 2 * MARGIN)
    )
  }
  for (const { curve, x, y } of keys) drawKey(context, ink, curve, MARGIN + x, legendTop + y + KEY.height / 2)

  const [yName, xName = ''] = label.split(' against ')
  const { area } = chart
  context.textAlign = 'center'
  const across = [left + area.left + area.width / 2, top + height + AXIS_TITLE / 2] as const
  write(context, axisTitle(xName, drawing.x), '500 12.5px', ink('text'), across, area.width)
  context.translate(MARGIN + 8, top + area.top + area.height / 2)
  context.rotate(-Math.PI / 2)
  write(context, axisTitle(yName, drawing.y), '500 12.5px', ink('text'), [0, 0], height)
  return canvas
}

/** Only a whole word gets a capital: `vx` and `e` mean something else with one. */
function axisTitle(name: string, { unit }: Axis): string {
  const words = name.replace(/^[a-z](?=[a-z]{2})/, (letter) => letter.toUpperCase())
  return withUnitInBrackets({ label: words, unit })
}

/** A fit's parameters can take more than one line. */
function wrapped(context: Context, text: string, room: number): string[] {
  context.font = KEY_FONT
  const [first, ...rest] = text.split(/(?<=[,;.·]) /)
  const lines = [first]
  for (const part of rest) {
    const longer = `${lines.at(-1)} ${part}`
    if (context.measureText(longer).width <= room) lines[lines.length - 1] = longer
    else lines.push(part)
  }
  return lines
}

function layOutKeys(context: Context, curves: readonly Curve[], room: number) {
  context.font = KEY_FONT
  let [x, y] = [0, 0]
  return curves.map((curve) => {
    const width = KEY.swatch + KEY.gap + Math.min(context.measureText(curve.label).width, KEY.longest)
    if (x + width > room) [x, y] = [0, y + KEY.height]
    const key = { curve, x, y }
    x += width + KEY.after
    return key
  })
}

function drawKey(
  context: Context,
  ink: Ink,
  { label, color, stroke, dots }: Curve,
  x: number,
  y: number
): void {
  context.strokeStyle = context.fillStyle = color
  context.lineWidth = stroke.width
  context.setLineDash([...stroke.dash])
  if (stroke.width > 0) context.stroke(new Path2D(`M${x} ${y}h${KEY.swatch}`))
  context.beginPath()
  if (dots) context.arc(x + KEY.swatch / 2, y, 3.5, 0, 2 * Math.PI)
  if (dots !== 'hollow') context.fill()
  else {
    context.lineWidth = 1
    context.stroke()
  }
  write(context, label, '12px', ink('text-soft'), [x + KEY.swatch + KEY.gap, y], KEY.longest)
}

function write(
  context: Context,
  text: string,
  font: string,
  color: string,
  [x, y]: readonly [number, number],
  room: number
): void {
  context.font = `${font} ${FONT_FAMILY}`
  context.fillStyle = color
  context.fillText(shortened(context, text, room), x, y, room)
}

/** Letters can be squeezed to this share of their width, and still be read. */
const SQUEEZE = 0.8

/** A text that cannot fit loses its middle, since its end has the unit, or tells an x from a y. */
function shortened(context: Context, text: string, room: number): string {
  const share = room / (SQUEEZE * context.measureText(text).width)
  if (share >= 1) return text
  const letters = [...text]
  const half = Math.floor((share * letters.length) / 2)
  return [...letters.slice(0, half), '…', ...letters.slice(letters.length - half)].join('')
}
