import { isSealed, type Schoolwork } from '../../experiment/assignment/assignment'
import { SIDE_TABS } from '../panels/tabs'

/**
 * The side panel's tabs, apart from Assignment. A student who has yet to answer has only the notes, so that nothing
 * which a panel works out from the set-up, now or in a later release, can give an answer away.
 */
export const tabsBeside = (work: Schoolwork) =>
  isSealed(work) ? SIDE_TABS.filter(({ id }) => id === 'notes') : SIDE_TABS
