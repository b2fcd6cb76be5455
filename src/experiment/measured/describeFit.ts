// A fit in words and cells, for the dialog, the report and the command line alike.
import { decadeOf } from '../roundNumbers'
import { MOMENTUM } from '../quantities/quantity'
import { plusOrMinus, withRealMinus } from '../wording'
import type { Estimate, Pair } from './fit/estimates'
import type { Fit } from './fit/fitCollision'
import { SIDES, type Stretches } from './motion'

interface FitRow {
  readonly label: string
  readonly unit: string
  /** Under `FIT_HEADINGS`. */
  readonly cells: readonly string[]
}

export const FIT_HEADINGS = ['Before', 'After', 'Change']

/** `0.4633 ± 0.0021`: the error has two digits, and the value ends where it does, or where `finest` would. */
function withError({ value, error }: Estimate, finest = 0): string {
  const place = decadeOf(Math.max(error, finest) || Math.abs(value) || 1) - 1
  const power = place < -9 || place > 3 ? decadeOf(Math.max(Math.abs(value), error)) : 0
  const size = Number(`1e${power}`)
  const text = plusOrMinus(value / size, error / size, Math.min(Math.max(power - place, 0), 20))
  return power === 0 ? text : `(${text})e${power}`
}

/** To a thousandth of the time that they span, wherever their clock began. */
export function timeIn({ before, after }: Stretches, time: number): string {
  const decimals = Math.min(Math.max(3 - decadeOf(after[1] - before[0]), 0), 30)
  return withRealMinus(String(Number(time.toFixed(decimals))))
}

export function describeStretches(stretches: Stretches): string {
  const [before, after] = SIDES.map((side) =>
    stretches[side].map((time) => timeIn(stretches, time)).join(' to ')
  )
  return `Fitted from ${before} s and from ${after} s.`
}

export function describeFit(fit: Fit) {
  const { time, restitution, isFlat, bodies, massRatio, momentum, energy } = fit
  const quantity = (estimate: Estimate, unit: string) => `${withError(estimate)} ${unit}`
  const rowsOf = (label: string, unit: string, pairs: readonly Pair[]): FitRow[] =>
    (isFlat ? ['x', 'y'] : ['']).map((part, axis) => ({
      label: (label + part).trim(),
      unit,
      cells: pairs.map((pair) => withError(pair[axis]))
    }))

  const rows = [
    ...bodies.flatMap(({ name, before, after, change }) =>
      rowsOf(`${name} v`, 'm/s', [before, after, change])
    ),
    ...(momentum ? rowsOf('Momentum ', MOMENTUM, [momentum.before, momentum.after, momentum.change]) : []),
    ...(energy ? [energy] : []).map(({ before, after, change }) => ({
      label: 'Kinetic energy',
      unit: 'J',
      // At rest its error all but vanishes, and would call for a string of zeros.
      cells: [before, after, change].map((each) => withError(each, change.error / 10))
    }))
  ]
  const facts: (readonly [label: string, text: string])[] = [
    ...(restitution ? [['Restitution', withError(restitution)] as const] : []),
    ...(!restitution && energy ? [['Energy released', quantity(energy.change, 'J')] as const] : []),
    [`Time of the ${restitution ? 'collision' : 'burst'}`, quantity(time, 's')],
    ...bodies.flatMap(({ name, drag }) =>
      drag ? [[`Drag on ${name}`, quantity(drag, 'm/s²')] as const] : []
    ),
    ...(massRatio && !momentum
      ? [[`Mass of ${bodies[1].name} ÷ ${bodies[0].name}`, withError(massRatio)] as const]
      : [])
  ]
  return {
    rows,
    facts,
    verdict: (restitution ? '' : 'They sprang apart, so there is no restitution. ') + verdictOn(fit)
  }
}

function verdictOn({ bodies, restitution, momentum, energy }: Fit): string {
  if (!momentum || !energy)
    return bodies.length > 1
      ? 'Give the masses to test momentum and energy. Their ratio here takes momentum to be kept.'
      : 'Give the mass to see its momentum and energy.'
  const share = Math.abs((100 * energy.change.value) / energy.before.value)
  const ofMomentum =
    bodies.length === 1
      ? 'Momentum went to whatever it struck.'
      : `Momentum was ${momentum.kept ? 'kept' : 'not kept'}, within two standard errors.`
  if (!restitution) return ofMomentum
  const ofEnergy = energy.kept
    ? 'Kinetic energy was kept, within two standard errors.'
    : `Kinetic energy was not kept: it ${energy.change.value < 0 ? 'fell' : 'rose'} by ${Number(share.toPrecision(2))}%.`
  return `${ofMomentum} ${ofEnergy}`
}
