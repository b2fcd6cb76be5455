import { setupOf } from '../../experiment/experiment'
import { keep } from '../lab/keeping'
import { runStore } from '../run/runState'
import { currentExperiment } from '../state/document'
import { showNotice } from '../state/notices'
import type { Command } from './command'

export const keepRunCommand: Command = {
  id: 'keepRun',
  label: 'Keep run',
  keys: ['K'],
  run() {
    const { end, collisionCount } = runStore.getState()
    if (end === 0 && collisionCount === 0) return showNotice('There is nothing to keep yet. Play first.')
    return keep(setupOf(currentExperiment()))
  }
}
