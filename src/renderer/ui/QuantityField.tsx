import { tidySum } from '../../experiment/edits/geometry'
import { decadeOf, powerOfTen } from '../../experiment/roundNumbers'
import type { Commit } from '../state/editing/entries'
import { DraftField } from './DraftField'
import { whyOutOfBounds } from '../numbers/bounds'
import { type Bounds } from '../../experiment/limits'
import { formatExact, formatSetting } from '../numbers/formatNumber'
import { parseNumber } from '../numbers/parseNumber'

interface Props extends Bounds {
  label: string
  hideLabel?: boolean
  /** Undefined where the field stands for several values that differ. */
  value: number | undefined
  /** Pads the value with zeros. It never hides a digit. */
  decimals?: number
  /** What an arrow key adds. By default, one in the last decimal, or else in the second digit. */
  step?: number
  placeholder?: string
  onCommit: Commit<number>
  /** With this, the field may be left empty. */
  onClear?(): ReturnType<Commit<number>>
}

/** A number with its unit. React Aria's NumberField is not used: it reads `1e-3` as 13. */
export function QuantityField(props: Props) {
  const {
    value,
    decimals,
    step,
    min,
    max,
    positive,
    placeholder = 'Mixed',
    onCommit,
    onClear,
    ...field
  } = props
  function commit(text: string) {
    if (onClear && text.trim() === '') return onClear()
    const parsed = parseNumber(text, field.unit)
    if ('error' in parsed) return parsed.error
    return whyOutOfBounds(parsed.value, { unit: field.unit, min, max, positive }) ?? onCommit(parsed.value)
  }

  function numberIn(text: string) {
    const parsed = parseNumber(text, field.unit)
    return 'error' in parsed ? undefined : parsed.value
  }

  function nudged(text: string, steps: number) {
    const from = numberIn(text)
    if (from === undefined) return
    const exponent = decimals ? -decimals : decadeOf(Math.abs(from) || 1) - 1
    const next = tidySum(from, steps * (step ?? powerOfTen(exponent)))
    if (positive && next <= 0) return
    return formatExact(Math.min(Math.max(next, min ?? -Infinity), max ?? Infinity), decimals)
  }

  return (
    <DraftField
      {...field}
      isNumber
      placeholder={value === undefined ? placeholder : undefined}
      text={value === undefined ? '' : formatSetting(value, decimals)}
      fullText={value === undefined ? '' : formatExact(value, decimals)}
      isUnchanged={(text) => value !== undefined && numberIn(text) === value}
      onCommit={commit}
      nudged={nudged}
    />
  )
}
