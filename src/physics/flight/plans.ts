/**
 * What lies ahead of each ball, in four numbers: the time of its soonest impact, its partner in that,
 * the partner's stamp at the time of the prediction, and any passage that comes first.
 */
export const PLAN = 4
export const IMPACT = 0
export const PARTNER = 1
export const PARTNER_STAMP = 2
/** How it passes into another cell: ±1 along x, ±2 along y, or 0 if the impact comes before that. */
export const PASSAGE = 3

/** A partner is a ball's index, `~index` of a fixed object, or this: the end of a step, or no impact. */
export const NOTHING = -0x3fffffff
