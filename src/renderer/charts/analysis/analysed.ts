// A plot with the fit, the curve and the axes that the user chose. The window, pictures and the report all use it.
import type { GraphChoices } from '../../../experiment/analysis/analysis'
import { userCurve } from '../../../experiment/analysis/userCurve'
import { largestSize } from '../../../experiment/collections'
import { fitCurve, type Fit } from '../../../experiment/fit/fitCurve'
import { MODELS } from '../../../experiment/fit/models'
import { FormulaError } from '../../../experiment/formula/terms'
import { counted } from '../../../experiment/wording'
import { valueAxis, type Range } from '../../numbers/axes'
import type { Digits } from '../../numbers/digits'
import { formatShort, withoutNoise } from '../../numbers/formatNumber'
import { extentOf, type Curve, type Drawing, type Look } from '../drawing'
import type { Plot } from '../plotsOnShow'
import { DASHED, THIN } from '../strokes'
import { inUnit, logAxis, plainUnit } from './axisUnits'
import { describeFit, type FitInWords } from './describeFit'
import { dataCurves, heightAt, isDotted, pointsToFit, scaleOf } from './readings'

export interface Analysed {
  readonly drawing: Drawing
  readonly fit?: FitInWords & { readonly look: Look; readonly residuals: Drawing }
  readonly curve?: Look
  /** What could not be done, and what is left out. */
  readonly notes: readonly string[]
}

const SAMPLES = 160

/** The part of x that is fitted, in the plot's own numbers. */
export function rangeOf({ xSize = 1 }: Plot, { range }: GraphChoices): Range | undefined {
  const ends = range?.map((end) => end / xSize)
  return ends && { min: Math.min(...ends), max: Math.max(...ends) }
}

/** The user's formula, in the plot's own numbers. Throws a `FormulaError`. */
export function curveOn({ drawing, scope }: Plot, formula: string): (x: number) => number {
  const [x, y] = [drawing.x, drawing.y].map(plainUnit)
  const at = userCurve(formula, {
    x: x.unit,
    y: y.unit,
    ...(scope?.() ?? { along: /s$/.test(x.unit) ? 't' : undefined })
  })
  return (value) => y.size * at(value / x.size)
}

export function analysed(plot: Plot, choices: GraphChoices | undefined, digits: Digits): Analysed {
  if (!choices || dataCurves(plot.drawing).length === 0) return { drawing: plot.drawing, notes: [] }
  const notes: string[] = []
  const drawing = withLogAxes(plot.drawing, choices, notes)
  const models: Curve[] = []
  const fit = choices.fit && fitted(plot, choices, drawing, digits, notes)
  if (fit) models.push(fit.look)

  let curve: Curve | undefined
  try {
    const look = {
      label: `y = ${choices.curve?.replace(/^\s*y\s*=\s*/, '')}`,
      color: 'text-soft',
      stroke: DASHED
    }
    if (choices.curve) models.push((curve = sampled(drawing, look, curveOn(plot, choices.curve))))
    const { min, max } = drawing.y
    if (curve && !curve.points.values.some((value) => value >= min && value <= max))
      notes.push('The curve lies outside the graph.')
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error
    notes.push(`The curve cannot be drawn. ${error.message}`)
  }
  return {
    drawing: { ...drawing, curves: [...drawing.curves, ...models] },
    fit: fit || undefined,
    curve,
    notes
  }
}

/** All of that as sentences, for a picture or a report. */
export const inSentences = ({ fit, notes }: Analysed): string =>
  [fit && `${fit.look.label}: ${fit.terms.join(', ')}; ${fit.quality}.`, ...notes].filter(Boolean).join(' ')

function fitted(plot: Plot, choices: GraphChoices, shown: Drawing, digits: Digits, notes: string[]) {
  const lines = dataCurves(plot.drawing)
  const line = choices.line === undefined ? lines[0] : lines.find(({ label }) => label === choices.line)
  if (!line) return void notes.push(`The line that was fitted, ${choices.line}, is not on this plot.`)
  const [x, y] = [plot.drawing.x, plot.drawing.y].map(plainUnit)
  const range = rangeOf(plot, choices)
  const points = pointsToFit(line, range).map(({ xError = 0, yError = 0, ...point }) => ({
    ...{ x: point.x / x.size, xError: xError / x.size },
    ...{ y: point.y / y.size, yError: yError / y.size }
  }))
  const fit = fitCurve(choices.fit!, points)
  if (typeof fit === 'string') return void notes.push(fit)
  if (fit.points.length < points.length && isDotted(line))
    notes.push(`The fit leaves out ${counted(points.length - fit.points.length, 'point')} at x ≤ 0.`)
  if (MODELS[choices.fit!].grows && [1, -1].every((sign) => fit.points.some(({ y }) => sign * y > 0)))
    notes.push('The points lie on both sides of y = 0, which a curve of this kind never crosses.')
  if (!fit.isWeighted && points.some(({ xError, yError }) => xError || yError))
    notes.push('Some points have no error bar, so all count alike.')

  const end = (value: number) => formatShort(value / x.size, 4)
  const label = [
    `${MODELS[choices.fit!].label} fit`,
    lines.length > 1 && `to ${line.label}`,
    range && `from ${end(range.min)} to ${inUnit(end(range.max), x.unit)}`
  ]
  const color = line.color === 'accent' ? 'ball-1' : 'accent'
  const look = {
    label: label.filter(Boolean).join(' '),
    color,
    stroke: isDotted(line) ? THIN : { ...DASHED, width: 2.5 }
  }
  return {
    ...describeFit(digits, choices.fit!, fit, x.unit, y.unit),
    look: sampled(shown, look, (value) => y.size * fit.at(value / x.size), range),
    residuals: residualsOf(fit, shown, line)
  }
}

function sampled(drawing: Drawing, look: Look, at: (x: number) => number, range: Range = drawing.x): Curve {
  const { x, y, logX, logY } = drawing
  const ends = { min: Math.max(range.min, x.min), max: Math.min(range.max, x.max) }
  const { valueAt } = scaleOf(ends, logX)
  const times = Float64Array.from({ length: ends.min < ends.max ? SAMPLES + 1 : 0 }, (_, i) =>
    valueAt(i / SAMPLES)
  )
  // Far outside the graph the line is broken, so that it does not cross it at a pole.
  const isNear = (value: number) => Math.abs(scaleOf(y, logY).shareOf(value)) < 20
  return {
    ...look,
    points: { times, values: times.map(at).map((value) => (isNear(value) ? value : NaN)) },
    at
  }
}

function residualsOf({ points, residuals }: Fit, shown: Drawing, line: Curve): Drawing {
  const [x, y] = [shown.x, shown.y].map(plainUnit)
  const tall = largestSize(points.map(({ y }) => y))
  const curve: Curve = {
    ...{ label: 'Residual', color: line.color, stroke: { width: 0, dash: [] } },
    dots: line.dots === true || 'small',
    points: {
      times: Float64Array.from(points, (point) => point.x * x.size),
      values: Float64Array.from(residuals, (value) => withoutNoise(value, tall))
    },
    errors: { y: points.map(({ yError = 0 }) => yError) }
  }
  const reach = largestSize(extentOf([curve], 'values')) || tall / 10
  const { max, ...axis } = valueAxis(0, reach, 0, y.unit)
  const drawing = {
    curves: [curve],
    x: shown.x,
    y: { ...axis, min: -max, max, ticks: [-max, 0, max] },
    logX: shown.logX
  }
  return shown.logX ? { ...drawing, curves: [forLogAxes(curve, drawing)] } : drawing
}

function withLogAxes(drawing: Drawing, { logX, logY }: GraphChoices, notes: string[]): Drawing {
  if (!logX && !logY) return drawing
  const lines = dataCurves(drawing)
  const all = (part: 'times' | 'values') => lines.flatMap(({ points }) => [...points[part]])
  const x = logX ? logAxis(drawing.x, all('times')) : drawing.x
  const y = logY ? logAxis(drawing.y, all('values')) : drawing.y
  const isOff = ({ points }: Curve) =>
    points.values.filter((value, i) => (logY && value <= 0) || (logX && points.times[i] <= 0)).length
  const dots = lines.filter(isDotted).reduce((sum, line) => sum + isOff(line), 0)
  if (dots > 0) notes.push(`A logarithmic axis cannot show ${counted(dots, 'point')} at 0 or below.`)
  else if (logY && all('values').some((value) => value < 0))
    notes.push('A logarithmic axis cannot show what is below 0.')
  const axes = { x, y, logX, logY }
  return {
    ...axes,
    curves: drawing.curves.map((curve) => forLogAxes(curve, axes)),
    xLimits: logX ? undefined : drawing.xLimits
  }
}

/** A line begins where x's axis does, and is broken where it is not above zero. */
function forLogAxes(curve: Curve, { x, logX, logY }: Omit<Drawing, 'curves'>): Curve {
  const { points, errors } = curve
  const kept = [...points.times.keys()].filter((i) => !logX || points.times[i] >= x.min * (1 - 1e-9))
  const start = kept[0] > 0 && !isDotted(curve) && !curve.spikes ? [x.min] : []
  const pick = (values: ArrayLike<number>) => kept.map((i) => values[i])
  const values = Float64Array.from([...start.map((time) => heightAt(points, time)), ...pick(points.values)])
  return {
    ...curve,
    whole: curve.whole ?? (errors ? undefined : points),
    points: {
      times: Float64Array.from([...start, ...pick(points.times)]),
      values: logY ? values.map((value) => (value > 0 ? value : NaN)) : values
    },
    errors: errors && { x: errors.x && pick(errors.x), y: errors.y && pick(errors.y) }
  }
}
