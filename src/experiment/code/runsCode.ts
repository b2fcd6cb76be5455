import type { Setup } from '../experiment'

/** Code that is only kept, under another solver or response, does not count. */
export const runsCode = ({ physics, stepped }: Setup): boolean =>
  physics.solver === 'stepped' && stepped.response === 'code'
