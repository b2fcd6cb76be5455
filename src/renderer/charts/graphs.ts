import type { SheetChoices, Sweep } from '../../experiment/lab/records'
import { columnLabel, graphAxes, type Sheet } from '../../experiment/lab/sheet'
import { sweepTitle } from '../../experiment/lab/tables'
import { valueAxis, zoomed, type Axis } from '../numbers/axes'
import { extentOf, type Curve, type Drawing } from './drawing'

export interface Graph {
  /** `Y against X`. The units are the axes'. */
  readonly title: string
  readonly drawing: Drawing
}

interface Column {
  readonly label: string
  readonly unit: string
  readonly values: readonly unknown[]
}

/** Trials are separate readings, so they are not joined. */
export function sheetGraph(sheet: Sheet, choices: SheetChoices): Graph {
  const [x, y] = graphAxes(sheet, choices).map((column) => ({ ...column, label: columnLabel(column) }))
  return { title: `${y.label} against ${x.label}`, drawing: drawingOf(x, [y], false) }
}

export const sweepGraph = (sweep: Sweep): Graph => ({
  title: sweepTitle(sweep),
  drawing: drawingOf(sweep.varied, sweep.results, true)
})

/** For a list to choose from. Two sweeps can have one title, so they are numbered. */
export const sweepOptions = (sweeps: readonly Sweep[]) =>
  sweeps.map((sweep, index) => ({ value: String(index), label: `${index + 1}. ${sweepTitle(sweep)}` }))

/** More dots than this would run together. */
const MOST_DOTS = 60

function drawingOf(x: Column, ys: readonly Column[], joined: boolean): Drawing {
  const curves = ys.map(({ label, values }, at): Curve => {
    const rows = [...values.keys()].filter(
      (i) => typeof values[i] === 'number' && typeof x.values[i] === 'number'
    )
    // Trials are played in any order, and a sweep can run downwards.
    const leftToRight = rows.toSorted((a, b) => (x.values[a] as number) - (x.values[b] as number))
    const pick = (column: readonly unknown[]) => Float64Array.from(leftToRight, (i) => column[i] as number)
    // A line would bridge a gap in the middle as if there had been results there.
    const hasLine = joined && rows.every((row, i) => row === rows[0] + i)
    return {
      label,
      color: at === 0 ? 'accent' : `ball-${at % 7}`,
      stroke: { width: hasLine ? 1.5 : 0, dash: [] },
      dots: !hasLine || rows.length <= MOST_DOTS,
      points: { times: pick(x.values), values: pick(values) }
    }
  })
  const across = x.values.filter((value) => typeof value === 'number')
  return { curves, x: acrossAxis(across, x.unit), y: valueAxis(...extentOf(curves, 'values'), 0, ys[0].unit) }
}

/** It takes in zero, unless that would squeeze the points into a corner. */
function acrossAxis(values: number[], unit: string): Axis {
  const [min, max] = [Math.min(...values), Math.max(...values)]
  const axis = valueAxis(min, max, 0, unit)
  const margin = (max - min) / 20
  return margin > 0 && max - min < 0.4 * (axis.max - axis.min)
    ? zoomed(axis, { min: min - margin, max: max + margin })
    : // Rounding can put values just beyond the last tick, where they would not be drawn.
      { ...axis, min: Math.min(axis.min, min), max: Math.max(axis.max, max) }
}
