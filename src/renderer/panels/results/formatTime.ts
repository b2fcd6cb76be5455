import { timeAxis, unitSuffix } from '../../charts/axes'
import { formatShort, shownDigits } from '../../ui/numbers/formatNumber'

/** An instant, in a unit that suits the scene. It ends at the last digit of one second of playback at `speed`. */
export function formatTime(time: number, suitedSpeed: number, speed = suitedSpeed): string {
  const axis = timeAxis(2 * suitedSpeed)
  const resolution = Math.min(speed, suitedSpeed) / axis.unitSize / 10 ** (shownDigits() - 1)
  const decimals = Math.max(0, Math.ceil(-Math.log10(resolution) - 1e-9))
  const value = time / axis.unitSize
  const text = value.toFixed(Math.min(decimals, 12))
  return (value > 0 && Number(text) === 0 ? formatShort(value, 2) : text) + unitSuffix(axis)
}
