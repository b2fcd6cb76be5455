export const MAX_FILE_BYTES = 256 * 1024 * 1024
export const MAX_BALLS = 500_000
/** Walls and pegs together. */
export const MAX_FIXED = 20_000
export const MAX_BURSTS = 10_000
export const MAX_RUNS = 1000
export const MAX_SWEEPS = 100
export const MAX_SWEEP_VALUES = 10_000
/** Kept runs and sweeps together. The other half of a file is left for the set-up. */
export const MAX_KEPT_BYTES = MAX_FILE_BYTES / 2
/** In characters, for names, kinds and the title. */
export const MAX_LABEL_LENGTH = 200
export const MAX_NOTES_LENGTH = 100_000

/**
 * The time of an impact needs (distance × speed)², and the energy it loses needs (mass × speed²)², so
 * these bounds keep every such product well inside a double's 1e±308. They hold a proton and a galaxy.
 */
export const MAX_MAGNITUDE = 1e30
/** The least size, speed or gravity, apart from a speed or a gravity of zero. */
export const MIN_MAGNITUDE = 1e-30
/** Also bounds a density and a burst's energy. */
export const MAX_MASS = 1e60
export const MIN_MASS = 1e-60

/** A double has 16 digits, so a ball this many radii from (0, 0) is still placed to 1e-4 of its radius. */
export const MAX_RADII_FROM_ZERO = 1e12

export const FILE_TOO_LARGE = `The file is larger than the limit of ${MAX_FILE_BYTES / 1024 / 1024} MB.`
