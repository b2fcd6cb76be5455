import { largestSize } from '../../../experiment/collections'
import type { Fit } from '../../../experiment/fit/fitCurve'
import { MODELS, type FitKind } from '../../../experiment/fit/models'
import { compoundUnit, enclosed } from '../../../experiment/formula/measure'
import { counted } from '../../../experiment/wording'
import type { Digits } from '../../numbers/digits'
import { formatShort, withoutNoise } from '../../numbers/formatNumber'
import { withError } from '../../numbers/withError'
import { inUnit } from './axisUnits'

export interface FitInWords {
  /** Its equation, and then each parameter with its standard error and unit. */
  readonly terms: readonly string[]
  /** How near the points are to it. */
  readonly quality: string
}

/** `x` and `y` are the units of its points. */
export function describeFit(digits: Digits, kind: FitKind, fit: Fit, x: string, y: string): FitInWords {
  const { equation, parameters } = MODELS[kind]
  const [wide, tall] = [largestSize(fit.points.map(({ x }) => x)), largestSize(fit.points.map(({ y }) => y))]
  const terms = parameters.map(({ name, unit: [ofY, ofX] }, at) => {
    const power = ofX === 'b' ? fit.parameters[1].value : ofX
    const halves = Math.round(2 * power) / 2
    const unit =
      Math.abs(power - halves) < 1e-6 || !x
        ? compoundUnit(ofY ? y : '', x, -halves)
        : `${enclosed(y) || 1}/${enclosed(x)}^b`
    return `${name} = ${inUnit(withError(digits, fit.parameters[at], tall ** ofY / wide ** power), unit)}`
  })
  const { scatter, chiSquared, isWeighted, points } = fit
  const quality = [
    counted(points.length, 'point') + (isWeighted ? ', weighted' : ''),
    Number.isNaN(scatter)
      ? 'none to spare'
      : `scatter ${inUnit(formatShort(withoutNoise(scatter, tall), 2), y)}`,
    chiSquared !== undefined && `χ²/ν = ${formatShort(withoutNoise(chiSquared, 1), 2)}`
  ]
  return { terms: [equation, ...terms], quality: quality.filter(Boolean).join(', ') }
}
