import { isAlongY, type Analysis, type Column, type Table } from '../../experiment/analysis/analysis'
import { graphAxes } from '../../experiment/analysis/graphAxes'
import { Names } from '../../experiment/analysis/symbols'
import type { SheetChoices, Sweep } from '../../experiment/lab/records'
import { columnLabel } from '../../experiment/lab/sheet'
import { sweepTitle } from '../../experiment/lab/tables'
import type { Units } from '../../experiment/shownUnits'
import { valueAxis, zoomed, type Axis } from '../numbers/axes'
import { extentOf, type Curve } from './drawing'
import type { Plot } from './plotsOnShow'

/** Trials are separate readings, so they are not joined. */
export function sheetGraph(sheet: Table, choices: SheetChoices, units: Units): Plot {
  const [x, y] = graphAxes(sheet, choices)
  return graphOf(sheet, x, [y], false, units)
}

/** Until a column is chosen or added, y is the first result, with any others that have its unit. */
export function sweepAxes(table: Table, analysis: Analysis): [x: Column, ...ys: Column[]] {
  if (analysis.graph || analysis.added) return graphAxes(table, analysis)
  const [varied, ...results] = table.columns
  // What is done to a piston is done to see these two change together.
  const [area, pressure] = ['area', 'pressure'].map((key) => results.find(({ id }) => id === key))
  if (area && pressure && /^walls\.[^.]+\.force$/.test(varied.id)) return [area, pressure]
  return [varied, ...results.filter(({ unit }) => unit === results[0].unit)]
}

export function sweepGraph(table: Table, analysis: Analysis, units: Units): Plot {
  const [x, ...ys] = sweepAxes(table, analysis)
  return graphOf(table, x, ys, x.differed && !analysis.fit && !analysis.curve, units)
}

/** For a list to choose from. Two sweeps can have one title, so they are numbered. */
export const sweepOptions = (sweeps: readonly Sweep[]) =>
  sweeps.map((sweep, index) => ({ value: String(index), label: `${index + 1}. ${sweepTitle(sweep)}` }))

/** More dots than this would run together. */
const MOST_DOTS = 60

function graphOf(table: Table, x: Column, ys: readonly Column[], joined: boolean, units: Units): Plot {
  const across = units.of(x.unit)
  const up = units.of(ys[0].unit)
  const curves = ys.map((y, at): Curve => {
    const rows = [...y.values.keys()].filter(
      (i) => typeof y.values[i] === 'number' && typeof x.values[i] === 'number'
    )
    // Trials are played in any order, and a sweep can run downwards.
    const leftToRight = rows.toSorted((a, b) => (x.values[a] as number) - (x.values[b] as number))
    const pick = (column: readonly unknown[], { show } = up) =>
      Float64Array.from(leftToRight, (i) => show((column[i] as number | null) ?? 0))
    // A line would bridge a gap in the middle as if there had been results there.
    const hasLine = joined && !y.errors && rows.every((row, i) => row === rows[0] + i)
    return {
      label: columnLabel(y),
      color: at === 0 ? 'accent' : `ball-${at % 7}`,
      stroke: { width: hasLine ? 1.5 : 0, dash: [] },
      dots: rows.length <= MOST_DOTS || (!hasLine && 'small'),
      isSampled: true,
      points: { times: pick(x.values, across), values: pick(y.values) },
      errors: (x.errors ?? y.errors) && {
        x: x.errors && pick(x.errors, across),
        y: y.errors && pick(y.errors)
      }
    }
  })
  const ends = x.values.flatMap((value, row) =>
    typeof value === 'number' ? [-1, 1].map((sign) => across.show(value + sign * (x.errors?.[row] ?? 0))) : []
  )
  return {
    label: `${ys.map(columnLabel).join('; ')} against ${columnLabel(x)}`,
    drawing: {
      curves,
      x: acrossAxis(ends, across.unit),
      y: valueAxis(...extentOf(curves, 'values'), 0, up.unit)
    },
    xSize: units.of(x.unit, isAlongY(x)).size,
    scope() {
      const names = new Names(table.known())
      return { names, along: names.of(x) }
    }
  }
}

/** It takes in zero, unless that would squeeze the points into a corner. */
function acrossAxis(values: number[], unit: string): Axis {
  const [min, max] = [Math.min(...values), Math.max(...values)]
  const axis = valueAxis(min, max, 0, unit)
  const margin = (max - min) / 20
  // Values that differ only by rounding are one value.
  return margin > 1e-12 * Math.abs(max) && max - min < 0.4 * (axis.max - axis.min)
    ? zoomed(axis, { min: min - margin, max: max + margin })
    : // Rounding can put values just beyond the last tick, where they would not be drawn.
      { ...axis, min: Math.min(axis.min, min), max: Math.max(axis.max, max) }
}
