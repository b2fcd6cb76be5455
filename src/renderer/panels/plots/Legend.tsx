import { ChevronDown, Plus } from 'lucide-react'
import { ToggleButton } from 'react-aria-components'
import { isComparing, PLOTS, showPlot, switchBall, switchLine, type PlotName } from '../../run/plotChoice'
import { Button } from '../../ui/Button'
import { Menu } from '../../ui/Menu'
import { BallChooser } from '../results/BallChooser'
import type { Key, PlotContents } from './plotContents'
import { ballStroke } from '../../charts/strokes'

interface Props extends Pick<PlotContents, 'keys' | 'balls'> {
  plot: PlotName
  place: number
  unit: string
}

/** A plot's title, which chooses what is plotted, and its keys, which switch the lines. */
export function Legend({ plot, place, unit, keys, balls }: Props) {
  const { title, ofBall } = PLOTS[plot]
  const choices = (Object.keys(PLOTS) as PlotName[]).map((offered) => ({
    id: `plot-${offered}`,
    label: PLOTS[offered].title,
    enabled: () => offered !== 'error' || isComparing(),
    checked: () => offered === plot,
    run: () => showPlot(place, offered)
  }))
  return (
    <header>
      <h3>
        <Menu label="Plot" sections={[choices]}>
          <Button label={`${title} (${unit})`} icon={ChevronDown} tooltip="Choose what to plot" />
        </Menu>
      </h3>
      {keys.map((key) => (
        <LegendKey key={key.id} entry={key} onChange={(on) => switchLine(plot, key.id, on)} />
      ))}
      {balls.map(({ index, name, color, twin }) => {
        const hint = `${title} of ${name}${ofBall.length > 1 ? ': y is dotted' : ''}`
        const entry = { label: name, hint, color, stroke: ballStroke(twin, false), on: true }
        return <LegendKey key={index} entry={entry} onChange={() => switchBall(plot, index, false)} />
      })}
      {ofBall.length > 0 && (
        <BallChooser
          chosen={balls.map(({ index }) => index)}
          onChange={(ball, on) => switchBall(plot, ball, on)}
        >
          <Button label={`Plot a ball’s ${plot}`} icon={Plus} iconOnly />
        </BallChooser>
      )}
    </header>
  )
}

function LegendKey({ entry, onChange }: { entry: Omit<Key, 'id'>; onChange(on: boolean): void }) {
  return (
    <ToggleButton className="legend-key" isSelected={entry.on} onChange={onChange}>
      <Swatch color={entry.color} stroke={entry.stroke} />
      <span title={entry.hint}>{entry.label}</span>
    </ToggleButton>
  )
}

export function Swatch({ color, stroke: { width, dash } }: Pick<Key, 'color' | 'stroke'>) {
  // Long enough for a whole pattern and the start of the next.
  const length = dash.reduce((sum, part) => sum + part, dash[0] ?? 0)
  return (
    <svg width={Math.max(10, length)} aria-hidden>
      <line
        x2="100%"
        y1={2}
        y2={2}
        stroke={color}
        strokeWidth={width + 0.5}
        strokeDasharray={dash.join(' ')}
      />
    </svg>
  )
}
