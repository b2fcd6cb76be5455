import { aimBall, type AimKey } from '../../../experiment/edits/aim'
import type { Experiment } from '../../../experiment/experiment'
import { aimOf } from '../../../experiment/lab/settings'
import { QuantityField } from '../../ui/QuantityField'
import { useWorkspace } from '../../ui/useWorkspace'

/** Without the rounding of the way from the positions. */
const tidy = (value: number, scale: number) =>
  Number((value / scale).toFixed(12)) && Number(value.toPrecision(12))

/** For a ball that is closing on its nearest neighbour, in 2D. Either field moves it sideways. */
export function AimFields({ experiment, index }: { experiment: Experiment; index: number }) {
  const { document } = useWorkspace()
  const ball = experiment.balls[index]
  const aim = aimOf(experiment, ball)
  if (experiment.physics.track || !aim?.isClosing) return null
  const { target, offset, normalAngle } = aim
  const commit = (key: AimKey) => (value: number) =>
    document.commit('aim', (now) =>
      aimBall(
        now,
        now.balls.findIndex(({ id }) => id === ball.id),
        key,
        value
      )
    )
  return (
    <div className="setup-pair">
      <QuantityField
        label={`Offset from ${target.name}`}
        unit="m"
        value={tidy(offset, ball.radius)}
        onCommit={commit('offset')}
      />
      <QuantityField
        label="Angle of the normal"
        unit="°"
        isY
        min={-90}
        max={90}
        step={1}
        placeholder="It misses"
        value={normalAngle === undefined ? undefined : tidy(normalAngle, 90)}
        onCommit={commit('normalAngle')}
      />
    </div>
  )
}
