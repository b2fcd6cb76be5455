import { contactTimeOf, setContactTime, typicalHit } from '../../../experiment/edits/soft'
import { QuantityField } from '../../ui/QuantityField'
import { useExperiment, useResults, useWorkspace } from '../../ui/useWorkspace'
import { Setting } from './Setting'

/** How soft contact is: by a stiffness, or by the time that it gives one hit. */
export function SoftFields() {
  const { document } = useWorkspace()
  const experiment = useExperiment((experiment) => experiment)
  // The time follows from the stiffness, and may be what a class is to find.
  const concealed = useResults((results) => results.concealed)
  const [hit, time] = [typicalHit(experiment), contactTimeOf(experiment)]
  return (
    <div className="setup-pair">
      <Setting path="physics.stiffness" />
      {hit && time && (
        <>
          <QuantityField
            label="Contact time"
            unit="s"
            positive
            placeholder="?"
            value={concealed ? undefined : Number(time.toPrecision(4))}
            onCommit={(time) => document.commit('change contact time', (e) => setContactTime(e, time))}
          />
          <p className="setup-note">
            That time is for {hit.names[0]} head-on with {hit.names[1] ?? 'a wall'}, at any speed.
          </p>
        </>
      )}
    </div>
  )
}
