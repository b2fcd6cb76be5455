import type { Setup } from '../experiment'

const SPIN = { head: 'spin', at: 2 }
const ROLL = [
  { head: 'roll x', at: 0 },
  { head: 'roll y', at: 1 }
]

/** The columns that a ball's turning needs, each with its place among the solver's three numbers. */
export const turningParts = ({ physics, table }: Setup) =>
  physics.spin ? [SPIN, ...(table ? ROLL : [])] : []
