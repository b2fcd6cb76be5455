import { Crosshair } from 'lucide-react'
import { isSealed } from '../../../experiment/assignment/assignment'
import type { Reference } from '../../../physics/measure/reference'
import { referenceName } from '../../run/reference'
import { Button } from '../../ui/Button'
import { Menu } from '../../ui/Menu'
import { useReference, useRunExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'

const MOST_LISTED = 8

/** Chooses the frame of reference. Among many balls it offers those that are selected. */
export function ReferenceMenu() {
  const workspace = useWorkspace()
  const experiment = useRunExperiment()
  const reference = useReference()
  const selected = useStore(workspace.selection, ({ balls }) => balls)
  const choice = (offered: Reference) => ({
    id: `frame-${offered}`,
    label: referenceName(offered, experiment),
    checked: () => offered === reference,
    run: () => workspace.reference.set({ reference: offered })
  })
  const few = experiment.balls.length <= MOST_LISTED
  const listed = new Set(few ? experiment.balls.keys() : [...selected].slice(0, MOST_LISTED))
  if (typeof reference === 'number') listed.add(reference)
  const hint = { id: 'frame-hint', label: 'Select a ball to ride on it', enabled: () => false, run() {} }
  const name = referenceName(reference, experiment)
  return (
    <Menu
      label="Frame of reference"
      sections={[[choice('lab'), choice('centre')], listed.size > 0 ? [...listed].map(choice) : [hint]]}
    >
      <Button
        label={reference === 'centre' ? 'Centre frame' : name}
        aria-label={`Frame of reference: ${name}`}
        tooltip="Frame of reference"
        icon={Crosshair}
        isDisabled={isSealed(experiment)}
        pressed={reference === 'lab' ? undefined : true}
      />
    </Menu>
  )
}
