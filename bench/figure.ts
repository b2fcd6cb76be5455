import type { OtherBuild } from './otherBuild'

/** One line of the benchmark's table. Without a bound it is there for comparison. */
export interface Figure {
  readonly name: string
  readonly value: number
  readonly unit?: string
  readonly atLeast?: number
  readonly atMost?: number
}

/** Figures that can be measured alone. `other` is the build to compare with, if git has it. */
export type Group = (settings: { tries: number; other?: OtherBuild }) => Promise<Figure[]>

/** Simulated seconds in each second of CPU time. */
export const PACE = 's per CPU s'

/** Written so that NaN misses. */
export const meetsTarget = ({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean =>
  value >= atLeast && value <= atMost

export function tableLine(figure: Figure): string {
  const { name, value, unit = '', atLeast, atMost } = figure
  const target = [atLeast !== undefined && `≥ ${atLeast}`, atMost !== undefined && `≤ ${atMost}`].filter(
    Boolean
  )
  const verdict = !meetsTarget(figure) ? 'MISSED' : target.length > 0 ? 'met' : ''
  const shown = String(Number(value.toPrecision(3))).padStart(9)
  return `  ${name.padEnd(62)}${shown} ${unit.padEnd(16)}${target.join(', ').padEnd(10)}${verdict}`.trimEnd()
}
