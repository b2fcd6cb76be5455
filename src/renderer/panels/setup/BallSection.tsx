import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { listBalls, MOST_NAMED } from '../../../experiment/edits/outcome'
import type { Experiment } from '../../../experiment/experiment'
import { viewStore } from '../../state/view/view'
import { ballColor } from '../../ui/ballColor'
import { Checkbox } from '../../ui/Checkbox'
import { Fold } from '../../ui/Fold'
import { QuantityField } from '../../ui/QuantityField'
import { themeStore } from '../../ui/theme'
import { BallDetails } from './BallDetails'
import { BALL_QUANTITIES, editBalls, type BallQuantity } from './ballQuantities'
import { decimalsFor } from '../../ui/numbers/formatNumber'
import { PairActions } from './PairActions'
import { Section } from '../../ui/Section'
import { sharedValue } from './sharedValue'

interface Props {
  experiment: Experiment
  indices: readonly number[]
  aside: ReactNode
}

/** The values of the selected balls. What is typed goes to them all. */
export function BallSection({ experiment, indices, aside }: Props) {
  useStore(themeStore)
  const arrowTime = useStore(viewStore, (view) => view.arrowTime)
  const { arena, physics, view } = experiment
  const balls = indices.map((index) => experiment.balls[index])
  const sole = indices.length === 1
  const length = { decimals: decimalsFor(arena.width) }
  const rate = { decimals: decimalsFor(arena.width / arrowTime / 8) }
  const { x, y, vx, vy, speed, direction, radius, mass } = BALL_QUANTITIES

  const field = ({ read, write, ...rest }: BallQuantity) => ({
    ...rest,
    value: sharedValue(balls, (ball) => read(ball, physics)),
    onCommit: (value: number) => write(indices, value)
  })
  const names = listBalls(experiment, indices)

  return (
    <Section
      title={sole ? `Ball ${names}` : indices.length > MOST_NAMED ? names : `Balls ${names}`}
      color={sole ? ballColor(experiment, indices[0]) : undefined}
      aside={aside}
    >
      {!sole && <PairActions indices={indices} />}
      <div className="setup-pair">
        <QuantityField {...field(x)} {...length} />
        {physics.track ? (
          <QuantityField {...field(vx)} {...rate} label="Velocity" />
        ) : (
          <>
            <QuantityField {...field(y)} {...length} />
            <QuantityField {...field(vx)} {...rate} />
            <QuantityField {...field(vy)} {...rate} />
            <QuantityField {...field(speed)} {...rate} />
            <QuantityField {...field(direction)} step={1} />
          </>
        )}
        <QuantityField {...field(radius)} {...length} />
        <QuantityField {...field(mass)} />
      </div>
      {!view.simple && (
        <div className="setup-folds">
          <Checkbox
            label="Mass follows area"
            checked={sharedValue(balls, (ball) => ball.mass === undefined)}
            onChange={(value) => editBalls('change mass', { indices, key: 'massFollowsArea', value })}
          />
          <Fold title="Details" summary={sole ? 'Name, colour…' : 'Kind, colour…'}>
            <BallDetails experiment={experiment} indices={indices} />
          </Fold>
        </div>
      )}
    </Section>
  )
}
