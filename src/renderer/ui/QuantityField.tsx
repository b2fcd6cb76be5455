import { tidySum } from '../../experiment/edits/geometry'
import { isEditUnderWay } from '../state/editing/longEdits'
import { DraftField, type Commit } from './DraftField'
import { whyOutOfBounds, type Bounds } from './numbers/bounds'
import { formatExact, formatSetting } from './numbers/formatNumber'
import { parseNumber } from './numbers/parseNumber'

interface Props extends Bounds {
  label: string
  hideLabel?: boolean
  /** Undefined where the field stands for several values that differ. */
  value: number | undefined
  /** Pads the value with zeros. It never hides a digit. */
  decimals?: number
  /** What an arrow key adds. By default, one in the last decimal, or else in the second digit. */
  step?: number
  onCommit: Commit<number>
}

/** A number with its unit. React Aria's NumberField is not used: it reads `1e-3` as 13. */
export function QuantityField({ value, decimals, step, min, max, positive, onCommit, ...field }: Props) {
  function commit(entry: number) {
    if (entry === value && !isEditUnderWay()) return
    return whyOutOfBounds(entry, { unit: field.unit, min, max, positive }) ?? onCommit(entry)
  }

  function withEntry(text: string, take: Commit<number>) {
    const parsed = parseNumber(text, field.unit)
    return 'error' in parsed ? parsed.error : take(parsed.value)
  }

  function nudge(from: number, steps: number) {
    const exponent = decimals ? -decimals : Math.floor(Math.log10(Math.abs(from) || 1)) - 1
    const next = tidySum(from, steps * (step ?? 10 ** exponent))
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
