import { reverseVelocities, type Present } from '../../experiment/edits/present'
import type { Workspace } from '../workspace/workspace'
import type { Command } from './command'

const isAtStart = ({ playback }: Workspace) => playback.state.atStart
/** The new set-up would show the velocities that hidden results keep back. */
const mayAdopt = (workspace: Workspace) => !isAtStart(workspace) && !workspace.concealment.state.concealed

/** In milliseconds. A run's worker that takes longer may be stuck, and must not hold up the Reset that frees it. */
const PATIENCE = 2000

function adoptPresent(
  { document, run, edits, turns }: Workspace,
  label: string,
  job: 'startFromHere' | 'reverseFromHere'
): Promise<void> {
  const before = document.experiment
  const asked = run.present()
  function adopt(present: Present | undefined): void {
    // Any other edit rewinds the run, and this present is then gone.
    if (present && !document.isEditedSince(before) && !edits.isUnderWay) edits.askJob(label, job, present)
  }
  const late = new Promise<'late'>((resolve) => setTimeout(resolve, PATIENCE, 'late'))
  return turns.hold(Promise.race([asked, late]), (first) =>
    first === 'late' ? asked.then(adopt) : adopt(first)
  )
}

export const startFromHereCommand: Command = {
  id: 'startFromHere',
  label: 'Start from here',
  keys: ['CmdOrCtrl+Enter'],
  enabled: mayAdopt,
  run: (workspace) => adoptPresent(workspace, 'start from here', 'startFromHere')
}

/** Its name says so when it will adopt the present state, as Start from here does. */
export const reverseCommand: Command = {
  id: 'reverse',
  label: (workspace) =>
    isAtStart(workspace) ? 'Reverse all velocities' : 'Reverse all velocities from here',
  keys: ['R'],
  enabled: (workspace) =>
    workspace.document.experiment.balls.length > 0 && (isAtStart(workspace) || mayAdopt(workspace)),
  run: (workspace) =>
    isAtStart(workspace)
      ? workspace.document.edit('reverse velocities', reverseVelocities, { isWithinLimits: true })
      : adoptPresent(workspace, 'reverse velocities', 'reverseFromHere')
}
