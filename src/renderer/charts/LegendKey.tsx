import { ToggleButton } from 'react-aria-components'
import { cssColor } from '../state/colors'
import type { Look } from './drawing'
import './LegendKey.css'

interface Props extends Look {
  hint?: string
  on?: boolean
  /** With this, the key is also the switch for its lines. */
  onChange?(on: boolean): void
}

export function LegendKey({ label, color, stroke: { width, dash }, hint, on, onChange }: Props) {
  // Long enough for a whole pattern and the start of the next.
  const length = dash.reduce((sum, part) => sum + part, dash[0] ?? 0)
  const contents = (
    <>
      <svg width={Math.max(10, length)} aria-hidden>
        <line
          x2="100%"
          y1={2}
          y2={2}
          stroke={cssColor(color)}
          strokeWidth={width + 0.5}
          strokeDasharray={dash.join(' ')}
        />
      </svg>
      <span className="one-line" title={hint}>
        {label}
      </span>
    </>
  )
  if (!onChange) return <span className="legend-key">{contents}</span>
  return (
    <ToggleButton className="legend-key" isSelected={on} onChange={onChange}>
      {contents}
    </ToggleButton>
  )
}
