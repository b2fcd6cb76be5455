import { KT } from './shownUnits'
import { formatCount } from './wording'

export const MAX_FILE_BYTES = 256 * 1024 * 1024
export const MAX_BALLS = 500_000
/** Walls and pegs together. */
export const MAX_FIXED = 20_000
/** Every ball's path is checked against each of them. */
export const MAX_MOVING_WALLS = 200
export const MAX_POCKETS = 1000
export const MAX_LINKS = 10_000
export const MAX_REGIONS = 32
export const MAX_BURSTS = 10_000
export const MAX_RUNS = 1000
/** Of the lab sheet. */
export const MAX_COLUMNS = 1000
export const MAX_SWEEPS = 100
export const MAX_SWEEP_VALUES = 10_000
/** For each list in a kept run. Carom itself writes far fewer. */
export const MAX_KEPT_ITEMS = 10_000
/** Kept runs and sweeps together. The other half of a file is left for the set-up. */
export const MAX_KEPT_BYTES = MAX_FILE_BYTES / 2
/** In characters, for names, kinds and the title. */
export const MAX_LABEL_LENGTH = 200
export const MAX_NOTES_LENGTH = 100_000
export const MAX_CODE_LENGTH = 100_000

/** A spreadsheet can save all of its 1,048,576 rows, however few are used. */
export const MAX_TABLE_LINES = 1_100_000
export const MAX_TABLE_CELLS = 20_000_000
/** In characters. */
export const MAX_CELL_LENGTH = 2000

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

/** What numbers a field takes. Its unit also sets the sizes that an experiment can hold. */
export interface Bounds {
  /** Absent from text, and empty for a pure number. */
  readonly unit?: string
  readonly min?: number
  readonly max?: number
  /** Zero and below are refused. */
  readonly positive?: boolean
}

const AS_WIDE_AS_MASS = ['kg', 'kg/m²', 'J', KT]
const ZERO_OR_MEASURABLE = ['m/s', 'm/s²']

/** The lowest and the highest number, and the least size that one other than 0 can have. */
export function limitsOf({ unit = '', min, max, positive }: Bounds) {
  const [least, most] = AS_WIDE_AS_MASS.includes(unit) ? [MIN_MASS, MAX_MASS] : [MIN_MAGNITUDE, MAX_MAGNITUDE]
  return {
    floor: min ?? (positive ? least : -most),
    ceiling: max ?? most,
    least: ZERO_OR_MEASURABLE.includes(unit) ? least : 0
  }
}

export const inMegabytes = (bytes: number): string => `${bytes / 1024 / 1024} MB`

export const FILE_TOO_LARGE = `The file is larger than the limit of ${inMegabytes(MAX_FILE_BYTES)}.`
export const TOO_MANY_BALLS = `There are more balls than the limit of ${formatCount(MAX_BALLS)}.`
export const KEPT_TOO_LARGE = `The kept runs and sweeps come to more than the limit of ${inMegabytes(MAX_KEPT_BYTES)}.`
