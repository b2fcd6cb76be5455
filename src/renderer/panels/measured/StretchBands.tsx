import { useRef, type KeyboardEvent, type PointerEvent } from 'react'
import { rowAt, SIDES, type Stretches } from '../../../experiment/measured/motion'
import { capitalised } from '../../../experiment/wording'
import type { Range } from '../../numbers/axes'
import { formatShort } from '../../numbers/formatNumber'

interface Props {
  times: Float64Array
  range: Range
  stretches: Stretches
  onChange(stretches: Stretches): void
}

const ROWS_OF_KEY: Partial<Record<string, number>> = {
  ...{ ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 },
  ...{ PageDown: -10, PageUp: 10, Home: -Infinity, End: Infinity }
}

/** The two stretches, over a plot. Their four edges are times of rows, and keep their order. */
export function StretchBands({ times, range: { min, max }, stretches, onChange }: Props) {
  function nearestRow(time: number): number {
    const next = Math.min(rowAt(times, time), times.length - 1)
    return time - times[next - 1] < times[next] - time ? next - 1 : next
  }
  const edges = [...stretches.before, ...stretches.after].map(nearestRow)
  const area = useRef<HTMLDivElement>(null)
  const press = useRef<{ x: number; row: number }>(undefined)

  /** Takes some edges along together, as far as their neighbours allow. */
  function move(first: number, last: number, rows: number): void {
    const least = (edges[first - 1] ?? -1) + 1 - edges[first]
    const most = (edges[last + 1] ?? times.length) - 1 - edges[last]
    const by = Math.min(Math.max(rows, least), most)
    if (by === 0 || least > most) return
    const [a, b, c, d] = edges.map((row, edge) => times[edge >= first && edge <= last ? row + by : row])
    onChange({ before: [a, b], after: [c, d] })
  }

  const dragging = (first: number, last: number) => ({
    onPointerDown({ button, currentTarget, pointerId, clientX }: PointerEvent) {
      if (button !== 0) return
      currentTarget.setPointerCapture(pointerId)
      press.current = { x: clientX, row: edges[first] }
    },
    onPointerMove({ clientX }: PointerEvent) {
      if (!press.current) return
      const share = (clientX - press.current.x) / area.current!.getBoundingClientRect().width
      move(first, last, nearestRow(times[press.current.row] + share * (max - min)) - edges[first])
    },
    onLostPointerCapture: () => (press.current = undefined)
  })

  function onKey(edge: number, event: KeyboardEvent): void {
    const rows = ROWS_OF_KEY[event.key]
    if (!rows) return
    event.preventDefault()
    move(edge, edge, event.shiftKey ? 10 * rows : rows)
  }

  const percent = (edge: number) => (100 * (times[edges[edge]] - min)) / (max - min)
  return (
    <div className="stretches" ref={area}>
      {SIDES.map((side, at) => (
        <div
          key={side}
          className="stretch"
          style={{ left: `${percent(2 * at)}%`, right: `${100 - percent(2 * at + 1)}%` }}
        >
          <span {...dragging(2 * at, 2 * at + 1)}>{capitalised(side)}</span>
        </div>
      ))}
      {edges.map((row, edge) => (
        <div
          key={edge}
          className="stretch-edge"
          role="slider"
          tabIndex={0}
          aria-label={`${edge % 2 ? 'End' : 'Start'} of the stretch ${SIDES[edge >> 1]}`}
          aria-valuemin={times[0]}
          aria-valuemax={times.at(-1)}
          aria-valuenow={times[row]}
          aria-valuetext={`${formatShort(times[row], 6)} s`}
          data-end={edge % 2 === 1}
          style={{ left: `${percent(edge)}%` }}
          onKeyDown={(event) => onKey(edge, event)}
          {...dragging(edge, edge)}
        />
      ))}
    </div>
  )
}
