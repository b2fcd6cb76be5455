import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { LegendKey } from '../../charts/LegendKey'
import { PLOTS, type PlotName } from '../../run/plotChoice'
import { Button } from '../../ui/Button'
import { useWorkspace } from '../../ui/useWorkspace'
import { BallChooser } from '../results/BallChooser'
import type { PlotContents } from './builder'
import { ballStroke } from '../../charts/strokes'
import { PlotMenu } from './PlotMenu'

interface Props extends Pick<PlotContents, 'keys' | 'balls'> {
  plot: PlotName
  place: number
  unit: string
  /** What follows the keys. With `isFixed`, no ball can be added. */
  children?: ReactNode
  isFixed?: boolean
}

/** A plot's title, which chooses what is plotted, and its keys, which switch the lines. */
export function Legend({ plot, place, unit, keys, balls, children, isFixed }: Props) {
  const { plots } = useWorkspace()
  const { title, ofBall } = PLOTS[plot]
  const choices = plots.offered.map((offered) => ({
    id: `plot-${offered}`,
    label: PLOTS[offered].title,
    enabled: () => offered !== 'error' || plots.isComparing,
    checked: () => offered === plot,
    run: () => plots.show(place, offered)
  }))
  return (
    <header>
      <PlotMenu title={title} unit={unit} plots={choices} />
      {keys.map((key) => (
        <LegendKey key={key.id} {...key} onChange={(on) => plots.switchLine(plot, key.id, on)} />
      ))}
      {balls.map(({ index, name, color, twin }) => {
        const hint = `${title} of ${name}${ofBall.length > 1 ? ': y is dotted' : ''}`
        const entry = { label: name, hint, color, stroke: ballStroke(twin, false), on: true }
        return <LegendKey key={index} {...entry} onChange={() => plots.switchBall(plot, index, false)} />
      })}
      {ofBall.length > 0 && !isFixed && (
        <BallChooser
          chosen={balls.map(({ index }) => index)}
          onChange={(ball, on) => plots.switchBall(plot, ball, on)}
        >
          <Button label={`Plot a ball’s ${plot}`} icon={Plus} iconOnly />
        </BallChooser>
      )}
      {children}
    </header>
  )
}
