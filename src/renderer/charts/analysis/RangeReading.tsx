import { X } from 'lucide-react'
import type { GraphChoices } from '../../../experiment/analysis/analysis'
import { largestSize } from '../../../experiment/collections'
import { compoundUnit } from '../../../experiment/formula/measure'
import type { Range } from '../../numbers/axes'
import { formatShort } from '../../numbers/formatNumber'
import { Button } from '../../ui/Button'
import { useDigits } from '../../ui/useWorkspace'
import type { Drawing } from '../drawing'
import type { Plot } from '../plotsOnShow'
import { inUnit, plainUnit } from './axisUnits'
import { dataCurves, readRange, scaleOf } from './readings'

/** A part of x, in the numbers of the plot with that label, and the line that is read over it. */
export interface Marked extends Range {
  readonly plot: string
  readonly line?: string
}

export interface Marking {
  plot: Plot
  marked: Marked | undefined
  mark(marked: Marked | undefined): void
  choices: GraphChoices | undefined
  choose(change: GraphChoices): string | undefined
}

/** The choices that fit what is marked. */
export const fitting = ({ xSize = 1 }: Plot, { min, max, line }: Marked): GraphChoices => ({
  range: [min * xSize, max * xSize],
  line
})

/** A band over the marked range, and a card with one line's change, mean, slope and area there. */
export function RangeReading({
  plot,
  drawing,
  marked,
  mark,
  choices,
  choose
}: Marking & { drawing: Drawing; marked: Marked }) {
  const digits = useDigits()
  const lines = dataCurves(plot.drawing)
  const line = lines.find(({ label }) => label === marked.line) ?? lines[0]
  const reading = readRange(
    line,
    marked,
    plot.drawing.curves.find(({ spikes, label }) => spikes && label.startsWith(`${line.label},`))
  )
  const [x, y] = [drawing.x, drawing.y].map(plainUnit)
  const { from = marked.min, to = marked.max } = reading ?? {}
  const [tall, wide] = [largestSize([plot.drawing.y.min, plot.drawing.y.max]) / y.size, (to - from) / x.size]
  /** Of y times a power of x. */
  const write = (value: number, power: number) =>
    inUnit(
      digits.result(value / y.size / x.size ** power, tall * wide ** power),
      compoundUnit(y.unit, x.unit, power)
    )
  const [start, end] = [marked.min, marked.max].map(
    (value) => Math.max(0, 100 * scaleOf(drawing.x, drawing.logX).shareOf(value)) || 0
  )
  function fit(): void {
    choose({
      ...fitting(plot, { ...marked, line: lines.length > 1 ? line.label : undefined }),
      fit: choices?.fit ?? 'line'
    })
    mark(undefined)
  }
  return (
    <>
      <div className="plot-range" style={{ left: `${start}%`, width: `${end - start}%` }} />
      <section className="plot-reading" aria-label="Range" data-left={start > 100 - end || undefined}>
        <header>
          {lines.length > 1 && (
            <select
              aria-label="Line to read"
              value={line.label}
              onChange={({ target }) => mark({ ...marked, line: target.value })}
            >
              {lines.map(({ label }, at) => (
                <option key={at}>{label}</option>
              ))}
            </select>
          )}
          <Button label="Fit" tooltip="Fit this range" onPress={fit} />
          <Button label="Clear the range" icon={X} iconOnly onPress={() => mark(undefined)} />
        </header>
        <p>
          {formatShort(from / x.size, 4)} to {inUnit(formatShort(to / x.size, 4), x.unit)}
        </p>
        {reading ? (
          <dl>
            <dt>Change</dt>
            <dd>{write(reading.change, 0)}</dd>
            <dt>Mean</dt>
            <dd>{write(reading.mean, 0)}</dd>
            <dt>Slope</dt>
            <dd>{write(reading.slope, -1)}</dd>
            <dt>Area</dt>
            <dd>{write(reading.area, 1)}</dd>
          </dl>
        ) : (
          <p>Too few points here.</p>
        )}
      </section>
    </>
  )
}
