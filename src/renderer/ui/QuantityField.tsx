import { tidySum } from '../../experiment/edits/geometry'
import { decadeOf, powerOfTen } from '../../experiment/roundNumbers'
import type { Commit } from '../state/editing/entries'
import { DraftField } from './DraftField'
import { labelIn } from '../../experiment/shownUnits'
import { formatExact, formatSetting } from '../numbers/formatNumber'
import { parseInAny, parseShown, type Typeable } from '../numbers/parseShown'
import { useUnits, useWorkspace } from './useWorkspace'
import { offerPixels } from '../commands/units'

interface Props extends Typeable {
  label: string
  hideLabel?: boolean
  /** Undefined where the field stands for several values that differ. */
  value: number | undefined
  /** Pads the value with zeros, as if it were shown in SI. It never hides a digit. */
  decimals?: number
  /** What an arrow key adds. By default, one in the last decimal, or else in the second digit. */
  step?: number
  /** It takes only whole numbers, and an arrow key adds one. */
  isWhole?: boolean
  placeholder?: string
  onCommit: Commit<number>
  /** With this, the field may be left empty. */
  onClear?(): ReturnType<Commit<number>>
}

/**
 * A number with its unit. All that it is given and gives is in SI, and it shows that in the experiment's units.
 * React Aria's NumberField is not used: it reads `1e-3` as 13.
 */
export function QuantityField(props: Props) {
  const { label, hideLabel, value, min, max, positive, isWhole, onCommit, onClear } = props
  const { step = isWhole ? 1 : undefined, placeholder = 'Mixed' } = props
  const workspace = useWorkspace()
  const units = useUnits()
  const { unit, size, show } = units.of(props.unit, props.isY)
  const decimals = props.decimals && Math.max(0, props.decimals + decadeOf(Math.abs(size)))

  function commit(text: string) {
    if (onClear && text.trim() === '') return onClear()
    const parsed = parseShown(text, units, props)
    if ('error' in parsed) return parsed.error
    if (isWhole && !Number.isSafeInteger(parsed.value)) return 'Must be a whole number.'
    if (units.system !== 'pixels' && /px|pixel/i.test(text)) queueMicrotask(() => offerPixels(workspace))
    return onCommit(parsed.value)
  }

  function numberIn(text: string) {
    const parsed = parseInAny(text, units, props)
    return 'error' in parsed ? undefined : show(parsed.value)
  }

  function nudged(text: string, steps: number) {
    const from = numberIn(text)
    if (from === undefined) return
    const exponent = decimals ? -decimals : decadeOf(Math.abs(from) || 1) - 1
    const next = tidySum(from, steps * (step ? step / Math.abs(size) : powerOfTen(exponent)))
    if (positive && next <= 0) return
    const [least, most] = [show(min ?? -Infinity), show(max ?? Infinity)].sort((a, b) => a - b)
    return formatExact(Math.min(Math.max(next, least), most), decimals)
  }

  return (
    <DraftField
      label={labelIn(label, unit)}
      hideLabel={hideLabel}
      unit={unit || undefined}
      isNumber
      placeholder={value === undefined ? placeholder : undefined}
      text={value === undefined ? '' : formatSetting(show(value), decimals)}
      fullText={value === undefined ? '' : formatExact(show(value), decimals)}
      isUnchanged={(text) => value !== undefined && numberIn(text) === show(value)}
      onCommit={commit}
      nudged={nudged}
    />
  )
}
