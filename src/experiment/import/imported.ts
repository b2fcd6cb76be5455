import { boxOfAll } from '../edits/bounds'
import { DEFAULT_ARENA } from '../defaults'
import { massOf, type Arena, type Ball, type Experiment, type Physics } from '../experiment'
import type { MotionFile } from '../measured/motion'
import { decadeOf, powerOfTen } from '../roundNumbers'

/** What was read, with a sentence for each thing that had to be assumed or was passed over. */
export interface Imported {
  readonly experiment: Experiment
  readonly remarks: readonly string[]
}

/** A set-up, or measurements that one can be fitted to. */
export type Decoded = Imported | MotionFile

export const isMotion = (decoded: Decoded): decoded is MotionFile => 'runs' in decoded

/** An open arena around the balls, with a margin, on round numbers. */
export function frameOf(experiment: Experiment): Arena {
  const { min, max } = boxOfAll(experiment)
  const [left, bottom, right, top] = [...min, ...max]
  const margin = Math.max(right - left, top - bottom) / 4
  const power = decadeOf(margin)
  const down = (value: number) => Math.floor((value - margin) / powerOfTen(power))
  const up = (value: number) => Math.ceil((value + margin) / powerOfTen(power))
  const metres = (steps: number) => Number(`${steps}e${power}`)
  return {
    ...DEFAULT_ARENA,
    boundary: 'open',
    origin: [metres(down(left)), metres(down(bottom))],
    width: metres(up(right) - down(left)),
    height: metres(up(top) - down(bottom))
  }
}

/** A table gives every mass as a number. One that is just what the area gives, to a spreadsheet's 15 digits, follows it again. */
export function withMassByArea<Read extends Pick<Ball, 'mass' | 'radius'>>(
  ball: Read,
  physics: Physics
): Read {
  const { mass, ...massless } = ball
  const isByArea = mass !== undefined && Math.abs(mass / massOf({ radius: ball.radius }, physics) - 1) < 1e-13
  return isByArea ? (massless as Read) : ball
}
