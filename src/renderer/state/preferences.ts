import { usesDecimalComma, usesLetterPaper } from './region'

export type Theme = 'system' | 'light' | 'dark'
export type Notation = 'projection' | 'basis' | 'vector'
export type VectorForm = 'components' | 'polar'
export type Paper = 'A4' | 'letter'

/** The user's own habits. They outlast the window, and are no part of any experiment. */
interface Preferences {
  readonly theme: Theme
  readonly largeType: boolean
  /** How many digits a result is shown with. */
  readonly digits: number
  readonly notation: Notation
  readonly vectorForm: VectorForm
  /** For numbers in CSV files and copied tables. At first it follows the system's regional format. */
  readonly decimalComma: boolean
  /** For lab reports. */
  readonly author: string
  readonly paper: Paper
  /** Where links lead, if the host is no site itself. */
  readonly site: string
  /** Which folded sections stand open, by title. */
  readonly unfolded: Readonly<Record<string, boolean>>
}

export const firstPreferences = (): Preferences => ({
  theme: 'system',
  largeType: false,
  digits: 4,
  notation: 'projection',
  vectorForm: 'components',
  decimalComma: usesDecimalComma(),
  author: '',
  paper: usesLetterPaper() ? 'letter' : 'A4',
  site: '',
  unfolded: {}
})

/** What the canvas draws besides the objects themselves. */
export type Shown = Readonly<typeof FIRST_SHOWN>

export const FIRST_SHOWN = {
  velocities: true,
  momenta: false,
  values: true,
  speeds: false,
  trails: false,
  centreOfMass: false,
  momentumDiagram: false,
  /** At a collision: each velocity's normal and tangent parts, and the impulses. */
  parts: true,
  impulses: true,
  /** While editing: the paths up to the first contact, and those after it. */
  preview: true,
  laterPaths: false
}

/** How runs are watched. These last from one experiment to the next, but only as long as the window. */
export interface Watching {
  readonly pauseOnCollision?: boolean
  /** Whether the exact solver is to run beside the stepped one. Until asked, it does so beside a user's code. */
  readonly compare?: boolean
  /** Whether statistics are shown for each kind of ball. */
  readonly byKind?: boolean
  /** The plots that Statistics shows, and the bins of its averaged speeds. */
  readonly gasPlots?: readonly string[]
  readonly bins?: number
}
