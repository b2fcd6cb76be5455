import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { setMassFollowsArea, setPosition, setRadius, setVelocity } from '../../../experiment/edits/balls'
import { updateObject } from '../../../experiment/edits/objects'
import { directionOf, fromPolar } from '../../../experiment/edits/polar'
import { massOf, type Experiment } from '../../../experiment/experiment'
import { magnitude, type Vector } from '../../../physics/vector'
import { editOrSayWhy, tryEdit } from '../../state/checkedEdits'
import { viewStore } from '../../state/view'
import { ballColor } from '../../ui/ballColor'
import { Checkbox } from '../../ui/Checkbox'
import { formatShort } from '../../ui/formatNumber'
import { QuantityField } from '../../ui/QuantityField'
import { themeStore } from '../../ui/theme'
import { decimalsFor } from './decimals'
import { Section } from './Section'

interface Props {
  experiment: Experiment
  index: number
  aside: ReactNode
}

/** Speed and direction are worked out from the components, and their last digits are rounding. */
const withoutNoise = (value: number) => Number(value.toPrecision(13))

export function BallSection({ experiment, index, aside }: Props) {
  useStore(themeStore)
  const arrowTime = useStore(viewStore, (view) => view.arrowTime)
  const { arena, physics } = experiment
  const ball = experiment.balls[index]
  const [x, y] = ball.position
  const [vx, vy] = ball.velocity
  const speed = withoutNoise(magnitude(ball.velocity))
  const direction = withoutNoise(directionOf(ball.velocity))
  const length = { unit: 'm', decimals: decimalsFor(arena.width) }
  const rate = { unit: 'm/s', decimals: decimalsFor(arena.width / arrowTime / 8) }

  const place = (position: Vector) => tryEdit('move', (e) => setPosition(e, index, position))
  const aim = (velocity: Vector) => tryEdit('change velocity', (e) => setVelocity(e, index, velocity))
  const turn = (degrees: number) =>
    speed === 0 ? 'Give the ball a speed first.' : aim(fromPolar(speed, degrees))

  return (
    <Section title={`Ball ${ball.name}`} color={ballColor(experiment, index)} aside={aside}>
      <div className="setup-pair">
        <QuantityField label="x" value={x} {...length} onCommit={(x) => place([x, y])} />
        {physics.track ? (
          <QuantityField label="Velocity" value={vx} {...rate} onCommit={(vx) => aim([vx, 0])} />
        ) : (
          <>
            <QuantityField label="y" value={y} {...length} onCommit={(y) => place([x, y])} />
            <QuantityField label="Velocity x" value={vx} {...rate} onCommit={(vx) => aim([vx, vy])} />
            <QuantityField label="Velocity y" value={vy} {...rate} onCommit={(vy) => aim([vx, vy])} />
            <QuantityField
              label="Speed"
              value={speed}
              {...rate}
              min={0}
              onCommit={(speed) => aim(fromPolar(speed, direction))}
            />
            <QuantityField label="Direction" value={direction} unit="°" step={1} onCommit={turn} />
          </>
        )}
        <QuantityField
          label="Radius"
          value={ball.radius}
          {...length}
          positive
          onCommit={(radius) => tryEdit('resize', (e) => setRadius(e, index, radius))}
        />
        <QuantityField
          label="Mass"
          value={massOf(ball, physics)}
          unit="kg"
          positive
          onCommit={(mass) => tryEdit('change mass', (e) => updateObject(e, 'balls', index, { mass }))}
        />
      </div>
      <Checkbox
        label="Mass follows area"
        checked={ball.mass === undefined}
        onChange={(follows) => editOrSayWhy('change mass', (e) => setMassFollowsArea(e, index, follows))}
      />
      {ball.restitution !== undefined && (
        <p>
          This ball has its own restitution, {formatShort(ball.restitution)}, in place of the one between
          balls.
        </p>
      )}
    </Section>
  )
}
