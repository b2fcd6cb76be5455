import { reverseVelocities } from '../../experiment/edits/present'
import { isConcealed } from '../run/concealment'
import { presentState } from '../run/playback'
import { playbackStore } from '../run/runState'
import { currentExperiment, edit } from '../state/document'
import { isEditUnderWay, longEditOrSayWhy } from '../state/editing/longEdits'
import type { Command } from './command'

const isAtStart = () => playbackStore.getState().atStart
/** The new set-up would show the velocities that hidden results keep back. */
const mayAdopt = () => !isAtStart() && !isConcealed()

async function adoptPresent(label: string, job: 'startFromHere' | 'reverseFromHere'): Promise<void> {
  const before = currentExperiment()
  const present = await presentState()
  // Any other edit rewinds the run, and this present is then gone.
  if (present && currentExperiment() === before && !isEditUnderWay()) longEditOrSayWhy(label, job, present)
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
