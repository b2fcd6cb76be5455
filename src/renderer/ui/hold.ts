/** A finger that rests for this many milliseconds is holding, and no longer tapping. */
export const HOLD_TIME = 450
