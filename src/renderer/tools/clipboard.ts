import { doJob } from '../../experiment/edits/jobs'
import { countOf, everything, type List } from '../../experiment/edits/objects'
import type { Experiment } from '../../experiment/experiment'
import { tryEdit } from '../state/editing/checkedEdits'
import { currentExperiment } from '../state/document'
import { editInWorker, isSmall } from '../state/editing/longEdits'
import { showNotice } from '../state/notices'
import { select } from '../state/selection'

/** Adds the objects of another experiment to the open one, and selects them. */
export async function addCopy(label: string, copied: Experiment): Promise<void> {
  if (countOf(everything(copied)) === 0) return showNotice('There are no balls, walls or pegs to paste.')
  const before = currentExperiment()
  const refusal =
    isSmall(before) && isSmall(copied)
      ? tryEdit(label, (experiment) => doJob('paste', experiment, copied))
      : await editInWorker(label, 'paste', copied)
  if (refusal) showNotice(refusal)
  else selectAddedSince(before)
}

function selectAddedSince(before: Experiment): void {
  const added = (list: List) => new Set([...currentExperiment()[list].keys()].slice(before[list].length))
  select({ balls: added('balls'), walls: added('walls'), pegs: added('pegs') })
}
