import { aimBall, type AimKey } from '../../../experiment/edits/aim'
import type { Experiment } from '../../../experiment/experiment'
import { aimOf } from '../../../experiment/lab/settings'
import { asTyped } from '../../../experiment/roundNumbers'
import { QuantityField } from '../../ui/QuantityField'
import { useWorkspace } from '../../ui/useWorkspace'

/** For a ball that is closing on its nearest neighbour, in 2D. Either field moves it sideways. */
export function AimFields({ experiment, index }: { experiment: Experiment; index: number }) {
  const { document } = useWorkspace()
  const ball = experiment.balls[index]
  const aim = aimOf(experiment, ball)
  if (experiment.physics.track || !aim?.isClosing) return null
  const { target, offset, normalAngle } = aim
  const commit = (key: AimKey) => (value: number) =>
    document.commit('aim', (now) => {
      const at = now.balls.findIndex(({ id }) => id === ball.id)
      return aimBall(now, at, key, value)
    })
  return (
    <div className="setup-pair">
      <QuantityField
        label={`Offset from ${target.name}`}
        unit="m"
        value={asTyped(offset, ball.radius)}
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
        value={normalAngle === undefined ? undefined : asTyped(normalAngle, 90)}
        onCommit={commit('normalAngle')}
      />
    </div>
  )
}
