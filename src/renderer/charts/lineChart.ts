import {
  Chart,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  type ChartArea,
  type ChartDataset,
  type Scale
} from 'chart.js'
import zoomPlugin from 'chartjs-plugin-zoom'
import type { Ink } from '../state/colors'
import { FONT_FAMILY } from '../ui/theme'
import { tickLabel, unitSuffix, type Axis, type Range } from '../numbers/axes'
import type { Curve, Drawing } from './drawing'
import { drawMarks } from './marks'

interface Listeners {
  onLayout(area: ChartArea): void
  onZoom?(x: Range): void
}

/** `density` is the canvas's pixels to one of the layout. */
interface PrintSize {
  readonly width: number
  readonly height: number
  readonly density: number
}

/** Fixed, so that the plot does not shift as its labels change. */
const Y_AXIS_WIDTH = 42

/** Chart.js snaps an undashed line to whole pixels, which is quick but makes a smooth curve lumpy. */
const UNBROKEN = [1e7, 0]

/** A curve of many points that rises and falls this many plot heights is clearer, and quicker, as a hairline. */
const SCRIBBLE = 4
const MANY_POINTS = 800

/** A drawing, on a canvas that fills its parent. */
export class LineChart {
  private readonly chart: Chart<'line'>
  private drawing: Drawing

  /** Draws once, away from the page. `area` is the part between the axes. */
  static print(drawing: Drawing, ink: Ink, { width, height, density }: PrintSize) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height })
    const made = new LineChart(canvas, drawing, ink, { onLayout() {} }, density)
    made.draw(drawing)
    const picture = new OffscreenCanvas(canvas.width, canvas.height)
    picture.getContext('2d')!.drawImage(canvas, 0, 0)
    const area = made.chart.chartArea
    made.destroy()
    return { picture, area }
  }

  /** With a `density`, it keeps the canvas's own size. */
  constructor(
    canvas: HTMLCanvasElement,
    drawing: Drawing,
    private readonly ink: Ink,
    { onLayout, onZoom }: Listeners,
    density?: number
  ) {
    Chart.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale, zoomPlugin)
    this.drawing = drawing
    const ticks = { font: { family: FONT_FAMILY, size: 11 }, color: () => ink('text-muted') }
    // Chart.js cannot space its own ticks closer than 1e-14, and a molecule's energy is 1e-21 J.
    const ticksOf = (axis: 'x' | 'y') => (scale: Scale) => {
      scale.ticks = this.drawing[axis].ticks.map((value) => ({ value }))
    }
    const zooms = onZoom !== undefined
    const report = ({ chart: { scales } }: { chart: Chart }) =>
      onZoom?.({ min: scales.x.min, max: scales.x.max })
    this.chart = new Chart(canvas, {
      type: 'line',
      data: { datasets: [] },
      plugins: [
        { id: 'layout', afterLayout: ({ chartArea }) => onLayout(chartArea) },
        { id: 'marks', beforeDatasetsDraw: (chart) => drawMarks(chart, this.drawing.curves, ink) }
      ],
      options: {
        ...(density && { responsive: false, devicePixelRatio: density }),
        animation: false,
        parsing: false,
        maintainAspectRatio: false,
        events: [],
        plugins: {
          zoom: {
            zoom: {
              mode: 'x',
              wheel: { enabled: zooms, speed: 0.2 },
              onZoom: report
            },
            pan: {
              mode: 'x',
              enabled: zooms,
              modifierKey: 'shift',
              onPan: report,
              onPanStart: ({ event }) => event.srcEvent.shiftKey
            }
          }
        },
        layout: { autoPadding: false, padding: { right: 14 } },
        elements: { point: { radius: 0 }, line: { borderJoinStyle: 'round' } },
        scales: {
          x: {
            type: 'linear',
            afterBuildTicks: ticksOf('x'),
            grid: { display: false },
            border: { display: false },
            ticks: {
              ...ticks,
              autoSkip: false,
              maxRotation: 0,
              padding: 0,
              callback: (value, index, all) => {
                const { x } = this.drawing
                return tickLabel(Number(value), x) + (index === all.length - 1 ? unitSuffix(x) : '')
              }
            }
          },
          y: {
            type: 'linear',
            afterBuildTicks: ticksOf('y'),
            afterFit: (scale) => (scale.width = Math.max(scale.width, Y_AXIS_WIDTH)),
            grid: {
              drawTicks: false,
              color: ({ tick }) => ink(tick?.value === 0 ? 'border-strong' : 'grid-strong')
            },
            border: { display: false },
            ticks: {
              ...ticks,
              autoSkip: false,
              padding: 7,
              callback: (value) => tickLabel(Number(value), this.drawing.y)
            }
          }
        }
      }
    })
    // What a plot holds can then be read from its element, as in the developer tools.
    Object.assign(canvas, { chart: this.chart })
  }

  draw(drawing: Drawing): void {
    const { chart } = this
    const range = ({ min, max }: Axis, isLog = false) => ({
      min,
      max,
      type: isLog ? 'logarithmic' : 'linear'
    })
    this.drawing = drawing
    Object.assign(chart.options.scales!.x!, range(drawing.x, drawing.logX))
    Object.assign(chart.options.scales!.y!, range(drawing.y, drawing.logY))
    chart.options.plugins!.zoom!.limits = { x: drawing.xLimits ?? {} }
    // Chart.js builds its controller and every point anew for a dataset object that it has not seen.
    chart.data.datasets = drawing.curves.map((curve, i) =>
      Object.assign(
        chart.data.datasets[i] ?? {},
        toDataset({ ...curve, color: this.ink(curve.color) }, drawing.y)
      )
    )
    chart.update('none')
  }

  destroy(): void {
    this.chart.destroy()
  }
}

function toDataset(
  { label, color, stroke, points, dots, spikes, at }: Curve,
  { min, max }: Axis
): ChartDataset<'line'> {
  const { times, values } = points
  let travel = 0
  for (let i = 1; i < values.length; i++) travel += Math.abs(values[i] - values[i - 1])
  const scribble = times.length > MANY_POINTS && travel > SCRIBBLE * (max - min)
  // A run that is paused at a collision would have its jump hidden under the playhead.
  const beforeEnd = values[times.indexOf(times[times.length - 1])]
  const endsInJump =
    !scribble && !spikes && Math.abs(values[values.length - 1] - beforeEnd) > 1e-3 * (max - min)
  const { width, dash } = stroke
  return {
    label,
    data: Array.from(times, (x, i) => ({ x, y: values[i] })),
    borderColor: color,
    borderWidth: scribble ? 1 : width,
    borderDash: dash.length === 0 && !scribble ? UNBROKEN : [...dash],
    showLine: width > 0 && !spikes,
    pointRadius: dots
      ? dots !== true
        ? 1.75
        : 3.5
      : endsInJump
        ? Array.from(times, (_, i) => (i === times.length - 1 ? 2.75 : 0))
        : 0,
    backgroundColor: dots === 'hollow' ? 'transparent' : color,
    pointBorderWidth: 1,
    clip: dots ? 4 : at ? 0 : 3
  }
}
