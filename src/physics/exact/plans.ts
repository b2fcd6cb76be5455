/**
 * What lies ahead of each ball, in four numbers: the time of its soonest impact, the other ball or
 * `NO_BALL`, that ball's stamp at the time of the prediction, and any passage that comes first.
 */
export const PLAN = 4
export const IMPACT = 0
export const PARTNER = 1
export const PARTNER_STAMP = 2
/** How it passes into another cell: ±1 along x, ±2 along y, or 0 if the impact comes before that. */
export const PASSAGE = 3

/** The partner in an impact with something fixed, and at the end of a step. */
export const NO_BALL = -1
