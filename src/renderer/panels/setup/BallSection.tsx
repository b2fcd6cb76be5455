import { useMemo, type ReactNode } from 'react'
import { listBalls } from '../../../experiment/edits/outcome'
import type { Experiment } from '../../../experiment/experiment'
import { MOST_NAMED } from '../../../experiment/wording'
import { ballColor } from '../../state/colors'
import { Checkbox } from '../../ui/Checkbox'
import { Fold } from '../../ui/Fold'
import { QuantityField } from '../../ui/QuantityField'
import { useStore, useWorkspace } from '../../ui/useWorkspace'
import { BallDetails } from './BallDetails'
import { BALL_QUANTITIES, editBalls } from './ballQuantities'
import { decimalsFor } from '../../numbers/formatNumber'
import { PairActions } from './PairActions'
import { Section } from '../../ui/Section'
import { sharedValue } from './sharedValue'

interface Props {
  experiment: Experiment
  indices: readonly number[]
  aside: ReactNode
}

type Key = keyof typeof BALL_QUANTITIES

function sharedBy(experiment: Experiment, indices: readonly number[]) {
  const balls = indices.map((index) => experiment.balls[index])
  const shared = (key: Key, among = balls) =>
    sharedValue(among, (ball) => BALL_QUANTITIES[key].read(ball, experiment.physics))
  const [x, y, vx, vy, radius, mass] = (['x', 'y', 'vx', 'vy', 'radius', 'mass'] as const).map((key) =>
    shared(key)
  )
  // These two are slow to work out, and one ball tells them where all have one velocity.
  const telling = vx === undefined || vy === undefined ? balls : [balls[0]]
  return {
    values: {
      x,
      y,
      vx,
      vy,
      radius,
      mass,
      speed: shared('speed', telling),
      direction: shared('direction', telling)
    },
    followsArea: sharedValue(balls, (ball) => ball.mass === undefined)
  }
}

/** The values of the selected balls. What is typed goes to them all. */
export function BallSection({ experiment, indices, aside }: Props) {
  const workspace = useWorkspace()
  const arrowTime = useStore(workspace.view, (view) => view.arrowTime)
  const { arena, physics, view } = experiment
  const { values, followsArea } = useMemo(() => sharedBy(experiment, indices), [experiment, indices])
  const sole = indices.length === 1
  const length = { decimals: decimalsFor(arena.width) }
  const rate = { decimals: decimalsFor(arena.width / arrowTime / 8) }

  function field(key: Key) {
    const { read, write, ...props } = BALL_QUANTITIES[key]
    return { ...props, value: values[key], onCommit: (value: number) => write(workspace, indices, value) }
  }
  const names = listBalls(experiment, indices)

  return (
    <Section
      title={sole ? `Ball ${names}` : indices.length > MOST_NAMED ? names : `Balls ${names}`}
      color={sole ? ballColor(experiment, indices[0]) : undefined}
      aside={aside}
    >
      {!sole && <PairActions indices={indices} />}
      <div className="setup-pair">
        <QuantityField {...field('x')} {...length} />
        {physics.track ? (
          <QuantityField {...field('vx')} {...rate} label="Velocity" />
        ) : (
          <>
            <QuantityField {...field('y')} {...length} />
            <QuantityField {...field('vx')} {...rate} />
            <QuantityField {...field('vy')} {...rate} />
            <QuantityField {...field('speed')} {...rate} />
            <QuantityField {...field('direction')} step={1} />
          </>
        )}
        <QuantityField {...field('radius')} {...length} />
        <QuantityField {...field('mass')} />
      </div>
      {!view.simple && (
        <div className="setup-folds">
          <Checkbox
            label="Mass follows area"
            checked={followsArea}
            onChange={(value) =>
              workspace.turns.inOrder(() =>
                editBalls(workspace, 'change mass', { indices, key: 'massFollowsArea', value })
              )
            }
          />
          <Fold title="Details" summary={sole ? 'Name, colour…' : 'Kind, colour…'}>
            <BallDetails experiment={experiment} indices={indices} />
          </Fold>
        </div>
      )}
    </Section>
  )
}
