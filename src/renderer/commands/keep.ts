import { keep } from '../lab/keeping'
import { hasBeenPlayed, trialSoFar } from '../lab/watchTrials'
import { showNotice } from '../state/notices'
import type { Command } from './command'

export const keepRunCommand: Command = {
  id: 'keepRun',
  label: 'Keep run',
  keys: ['K'],
  run() {
    if (!hasBeenPlayed()) return showNotice('There is nothing to keep yet. Play first.')
    return keep(trialSoFar()!)
  }
}
