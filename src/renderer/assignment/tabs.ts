import { isSealed, type Schoolwork } from '../../experiment/assignment/assignment'
import { SIDE_TABS } from '../panels/tabs'

/** Only these are shown to a student who has yet to answer, so a tab that is added later gives nothing away. */
const OF_GIVENS = ['setup', 'notes']

/** The side panel's tabs, apart from Assignment. */
export const tabsBeside = (work: Schoolwork) =>
  SIDE_TABS.filter(
    ({ id }) => !isSealed(work) || (work.handIn!.student !== undefined && OF_GIVENS.includes(id))
  )
