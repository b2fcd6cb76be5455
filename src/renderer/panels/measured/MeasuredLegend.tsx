import { X } from 'lucide-react'
import { unsealMeasured } from '../../../experiment/measured/measured'
import { fitAgain, removeMeasurements } from '../../files/measurements'
import { Button } from '../../ui/Button'
import { useExperiment, useReference, useWorkspace } from '../../ui/useWorkspace'

/** Beneath the plots, it says what the dots are. */
export function MeasuredLegend() {
  const workspace = useWorkspace()
  const measured = useExperiment((experiment) => experiment.measured)
  const reference = useReference()
  if (!measured) return null
  return (
    <div className="row plots-legend" role="group" aria-label="Measurements">
      <b>{reference === 'lab' ? 'Dots' : 'Dots, in the lab frame only'}</b>
      <span className="one-line">{unsealMeasured(measured).source}</span>
      <Button label="Fit…" tooltip="Show the fit of the measurements" onPress={() => fitAgain(workspace)} />
      <Button
        label="Remove the measurements"
        icon={X}
        iconOnly
        onPress={() => removeMeasurements(workspace)}
      />
    </div>
  )
}
