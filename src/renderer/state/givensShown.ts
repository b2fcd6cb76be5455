import { mapValues } from '../../experiment/setup/field'
import { FIRST_SHOWN, type Shown } from './preferences'

/** What the canvas draws for a student who has yet to answer. A momentum or a centre of mass could be the answer. */
export const GIVENS_SHOWN: Shown = { ...mapValues(FIRST_SHOWN, () => false), velocities: true, values: true }
