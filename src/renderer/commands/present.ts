import { reverseVelocities, type Present } from '../../experiment/edits/present'
import { isConcealed } from '../run/concealment'
import { presentState } from '../run/playback'
import { playbackStore } from '../run/runState'
import { currentExperiment, differByEdit, edit } from '../state/document'
import { isEditUnderWay, longEditOrSayWhy } from '../state/editing/longEdits'
import { holdTurns } from '../state/editing/turns'
import type { Command } from './command'

const isAtStart = () => playbackStore.getState().atStart
/** The new set-up would show the velocities that hidden results keep back. */
const mayAdopt = () => !isAtStart() && !isConcealed()

/** In milliseconds. A run's worker that takes longer may be stuck, and must not hold up the Reset that frees it. */
const PATIENCE = 2000

function adoptPresent(label: string, job: 'startFromHere' | 'reverseFromHere'): Promise<void> {
  const before = currentExperiment()
  const asked = presentState()
  function adopt(present: Present | undefined): void {
    // Any other edit rewinds the run, and this present is then gone.
    if (present && !differByEdit(currentExperiment(), before) && !isEditUnderWay())
      longEditOrSayWhy(label, job, present)
  }
  const late = new Promise<'late'>((resolve) => setTimeout(resolve, PATIENCE, 'late'))
  return holdTurns(Promise.race([asked, late]), (first) =>
    first === 'late' ? asked.then(adopt) : adopt(first)
  )
}

export const startFromHereCommand: Command = {
  id: 'startFromHere',
  label: 'Start from here',
  keys: ['CmdOrCtrl+Enter'],
  enabled: mayAdopt,
  run: () => adoptPresent('start from here', 'startFromHere')
}

/** Its name says so when it will adopt the present state, as Start from here does. */
export const reverseCommand: Command = {
  id: 'reverse',
  label: () => (isAtStart() ? 'Reverse all velocities' : 'Reverse all velocities from here'),
  keys: ['R'],
  enabled: () => currentExperiment().balls.length > 0 && (isAtStart() || mayAdopt()),
  run: () =>
    isAtStart()
      ? edit('reverse velocities', reverseVelocities)
      : adoptPresent('reverse velocities', 'reverseFromHere')
}
