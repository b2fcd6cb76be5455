// What is drawn beneath the lines and dots: shading, error bars and spikes.
import type { Chart } from 'chart.js'
import type { Ink } from '../state/colors'
import type { Curve } from './drawing'

/** In pixels: half the width of an error bar's cap or an arrow's head. */
const CAP = 3
const TINT = 0.16

export function drawMarks({ ctx, scales, chartArea }: Chart, curves: readonly Curve[], ink: Ink): void {
  // Zero, and the end of a bar beyond it, are infinitely far down a logarithmic axis.
  const pixelAlong = (axis: 'x' | 'y') => (value: number) =>
    scales[axis].getPixelForValue(
      scales[axis].type === 'linear' ? value : Math.max(value, scales[axis].min / 1e3)
    )
  const [across, up] = [pixelAlong('x'), pixelAlong('y')]
  function line(x1: number, y1: number, x2: number, y2: number): void {
    ctx.moveTo(x1, y1)
    ctx.lineTo(x2, y2)
  }

  ctx.save()
  ctx.beginPath()
  ctx.rect(chartArea.left - CAP, chartArea.top - 1, chartArea.width + 2 * CAP, chartArea.height + 2)
  ctx.clip()
  for (const { points, color, stroke, errors, shaded, spikes } of curves) {
    const { times, values } = points
    if (times.length === 0 || !(errors || shaded || spikes)) continue
    ctx.strokeStyle = ctx.fillStyle = ink(color)
    if (shaded) {
      ctx.beginPath()
      ctx.moveTo(across(times[0]), up(0))
      times.forEach((time, i) => ctx.lineTo(across(time), up(values[i])))
      ctx.lineTo(across(times.at(-1)!), up(0))
      ctx.globalAlpha = TINT
      ctx.fill()
      ctx.globalAlpha = 1
    }
    ctx.beginPath()
    times.forEach((time, i) => {
      const [x, y] = [across(time), up(values[i])]
      const [wide, tall] = [errors?.x?.[i], errors?.y?.[i]]
      for (const sign of [-1, 1]) {
        if (wide) {
          const end = across(time + sign * wide)
          line(x, y, end, y)
          line(end, y - CAP, end, y + CAP)
        }
        if (tall) {
          const end = up(values[i] + sign * tall)
          line(x, y, x, end)
          line(x - CAP, end, x + CAP, end)
        }
        if (spikes) line(x, y, x + sign * CAP, y + 2 * CAP * Math.sign(values[i]))
      }
      if (spikes) line(x, up(0), x, y)
    })
    ctx.lineWidth = spikes ? stroke.width : 1
    ctx.stroke()
  }
  ctx.restore()
}
