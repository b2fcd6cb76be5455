import { swingTo } from '../../../experiment/edits/swing'
import type { Experiment } from '../../../experiment/experiment'
import { angleAtHeight, pendulumOf, type Pendulum } from '../../../experiment/hanging'
import { asTyped } from '../../../experiment/roundNumbers'
import { indicesNow } from '../../../experiment/setup/ids'
import { magnitude } from '../../../physics/vector'
import { QuantityField } from '../../ui/QuantityField'
import { useWorkspace } from '../../ui/useWorkspace'
import { commonValue } from './Control'
import type { Picked } from './Values'

/** Where hanging balls start on their arcs. */
export function SwingFields({ experiment, indices }: Picked) {
  const { document } = useWorkspace()
  if (experiment.links.length === 0 || !indices.every((ball) => pendulumOf(experiment, ball))) return null
  const pendulums = indices.map((ball) => pendulumOf(experiment, ball)!)
  const shared = (read: (pendulum: Pendulum) => number) => commonValue(pendulums, read)
  const swing = (angleOf: (pendulum: Pendulum) => number) =>
    document.commit('pull aside', (now: Experiment) =>
      indicesNow(indices, experiment.balls, now.balls).reduce((swung, ball) => {
        const pendulum = pendulumOf(swung, ball)
        return pendulum ? swingTo(swung, [ball], angleOf(pendulum)) : swung
      }, now)
    )
  const limits = (side: number) =>
    pendulums.map(({ length, arm }) => asTyped(length + side * magnitude(arm), length))
  return (
    <div className="setup-pair">
      <QuantityField
        label="Angle aside"
        unit="°"
        min={-180}
        max={180}
        step={1}
        value={shared(({ angle }) => asTyped(angle, 180))}
        onCommit={(angle) => swing(() => angle)}
      />
      <QuantityField
        label="Height raised"
        unit="m"
        min={Math.max(...limits(-1))}
        max={Math.min(...limits(1))}
        value={shared(({ height, length }) => asTyped(height, length))}
        onCommit={(height) => swing((pendulum) => angleAtHeight(pendulum, height))}
      />
    </div>
  )
}
