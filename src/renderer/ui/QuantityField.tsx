import { DraftField, type Commit } from './DraftField'
import { formatExact, formatSetting, formatShort } from './numbers/formatNumber'
import { parseNumber } from './numbers/parseNumber'

interface Props {
  label: string
  hideLabel?: boolean
  /** Undefined where the field stands for several values that differ. */
  value: number | undefined
  unit?: string
  /** Pads the value with zeros. It never hides a digit. */
  decimals?: number
  /** What an arrow key adds. By default, one in the last decimal, or else in the second digit. */
  step?: number
  min?: number
  max?: number
  /** Zero and below are refused. */
  positive?: boolean
  onCommit: Commit<number>
}

/** A number with its unit. React Aria's NumberField is not used: it reads `1e-3` as 13. */
export function QuantityField({ value, decimals, step, min, max, positive, onCommit, ...field }: Props) {
  function commit(entry: number) {
    if (positive && entry <= 0) return 'Must be more than 0.'
    if (min !== undefined && entry < min) return `Must be at least ${formatShort(min)}.`
    if (max !== undefined && entry > max) return `Must be at most ${formatShort(max)}.`
    return entry === value ? undefined : onCommit(entry)
  }

  function withEntry(text: string, take: Commit<number>) {
    const parsed = parseNumber(text, field.unit)
    return 'error' in parsed ? parsed.error : take(parsed.value)
  }

  function nudge(from: number, steps: number) {
    const exponent = decimals ? -decimals : Math.floor(Math.log10(Math.abs(from) || 1)) - 1
    const size = step ?? 10 ** exponent
    // Counted in steps and cut to 14 digits, so that 0.1 + 0.2 is 0.3, and 0.3 − 0.3 is 0.
    const next = Number(((Number((from / size).toPrecision(14)) + steps) * size).toPrecision(14))
    if (positive && next <= 0) return
    return commit(Math.min(Math.max(next, min ?? -Infinity), max ?? Infinity))
  }

  return (
    <DraftField
      {...field}
      isNumber
      placeholder={value === undefined ? 'Mixed' : undefined}
      text={value === undefined ? '' : formatSetting(value, decimals)}
      fullText={value === undefined ? '' : formatExact(value, decimals)}
      onCommit={(text) => withEntry(text, commit)}
      onNudge={(steps, text) => (text ? withEntry(text, (from) => nudge(from, steps)) : undefined)}
    />
  )
}
