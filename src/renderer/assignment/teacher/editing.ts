import type { Assignment } from '../../../experiment/assignment/assignment'
import { withAssignment } from '../../../experiment/assignment/edits'
import { givensOf, MOST_OFFERED } from '../../../experiment/assignment/givens'
import type { Setup } from '../../../experiment/experiment'
import { resultsOf } from '../../../experiment/sweep/results'
import type { Workspace } from '../../workspace/workspace'

/** One undo step, or else the reason why not. Keystrokes of one `series` share a step. */
export const changeAssignment = (
  { document }: Workspace,
  label: string,
  change: (assignment: Assignment) => Partial<Assignment>,
  series?: string
): string | undefined =>
  document.commit(label, (experiment) => withAssignment(experiment, change(experiment.assignment!)), {
    series
  })

export interface Offered {
  readonly id: string
  readonly label: string
}

/** What can be asked for or quoted. */
export function offeredIn(setup: Setup): Record<string, readonly Offered[]> {
  const givens = givensOf(setup)
  const results = resultsOf(setup, setup.balls.slice(0, MOST_OFFERED)).filter(
    ({ id }) => !givens.some((given) => given.id === id)
  )
  return {
    Given: givens,
    'The first collision': results.filter(({ atEnd }) => !atEnd),
    'The whole run': results.filter(({ atEnd }) => atEnd)
  }
}
