import { useMemo, type ReactNode } from 'react'
import type { Result } from '../../../experiment/sweep/results'
import { formatCount } from '../../../experiment/wording'
import type { OwnTurning } from '../../../physics/explain/mover'
import { magnitude, type Vector } from '../../../physics/vector'
import { unitFor } from '../../numbers/axes'
import type { Digits } from '../../numbers/digits'
import { knownSides } from '../../run/veil'
import type { VectorForm } from '../../state/preferences'
import { ballColor } from '../../state/colors'
import { Dot } from '../../ui/Dot'
import { useDigits } from '../../ui/useWorkspace'
import { Askable, useAskable } from './Askable'
import type { Subject } from './solve'
import { MOST_LISTED } from './writer/symbols'
import { partsOf, tabulate, type Change } from './tabulate'

interface Props {
  subject: Subject
  form: VectorForm | 'track'
}

/** `result` is the key of the result that it shows, but for a last Before or After. */
type Line = readonly [quantity: string, before: string, after: string, result?: string]

const PARTS = { components: ' (x, y)', polar: ' (size, angle)', track: '' }

type Measure = ReturnType<typeof measure>

/** Writes quantities of about this size. Those of molecules and planets put their power of ten in the unit. */
function measure(digits: Digits, size: number, siUnit: string, form: Props['form']) {
  const { unit: shownUnit, show } = digits.units.of(siUnit)
  const { unit, unitSize } = unitFor(show(size) || 1, shownUnit)
  const number = (value: number) => digits.result(show(value), show(size), unitSize)
  function vector(value: Vector): string {
    const [first, second] = partsOf(digits.units.turned(value), size, form)
    if (second === undefined) return number(first!)
    return `${number(first!)}, ${form === 'polar' ? `${digits.degrees(second)}°` : number(second)}`
  }
  return { unit, number, vector }
}

export function CollisionTable({ subject, form }: Props) {
  const digits = useDigits()
  const { experiment, scene, collision } = subject
  const sides = knownSides(collision)
  const askable = useAskable(collision)
  const { balls, total, scales } = useMemo(() => tabulate(subject), [subject])

  const speeds = measure(digits, scales.speed, 'm/s', form)
  const momenta = measure(digits, scales.momentum, 'kg·m/s', form)
  const energies = measure(digits, scales.energy, 'J', form)
  const vectors = (
    name: string,
    { before, after }: Change<Vector>,
    { unit, vector }: Measure,
    result?: string
  ): Line => [`${name} (${unit})`, vector(before), vector(after), result]
  const kinetic = ({ before, after }: Change<number>): Line => [
    `KE (${energies.unit})`,
    energies.number(before),
    energies.number(after),
    'kinetic'
  ]
  const momentum = (value: Change<Vector>) => vectors('p', value, momenta, 'momentum')
  const change = (value: Vector): Line => [
    `Δp (${momenta.unit})`,
    '',
    momenta.vector(value),
    'momentumChange'
  ]

  const rates = measure(digits, scales.spin, 'rad/s', form === 'track' ? 'components' : form)
  const turningLines = ({ before, after }: Change<OwnTurning>): Line[] => [
    [`spin (${rates.unit})`, rates.number(before.spin), rates.number(after.spin), 'spin'],
    ...(scene.table ? [vectors('roll', { before: before.roll, after: after.roll }, rates)] : [])
  ]

  const gain = total.kinetic.after - total.kinetic.before
  const energyChange: Line[] =
    Math.abs(gain) > 1e-10 * scales.energy
      ? [[`ΔKE (${energies.unit})`, '', energies.number(gain), 'energyLost']]
      : []
  const changesMomentum = magnitude(total.momentumChange) > 1e-10 * scales.momentum
  const totalLines = [
    momentum(total.momentum),
    ...(changesMomentum ? [change(total.momentumChange)] : []),
    kinetic(total.kinetic),
    ...energyChange
  ]
  // One ball against a wall is its own total.
  const isAlone = balls.length === 1

  const listed = balls.slice(0, MOST_LISTED)
  const massOf = (mass: number) => digits.givenQuantity(mass, 'kg')
  // A long name or mass gets a line of its own, which leaves the width to the numbers.
  const stacked = listed.some(
    ({ index, mass }) => experiment.balls[index].name.length > 4 || massOf(mass).length > 8
  )

  /** The results that the numbers of a cell are: of one ball, or else of them all. */
  function resultsIn(ball: string | undefined, stem: string | undefined, side: 'Before' | 'After') {
    const isOf = (key: string) => (result: Result) =>
      result.ball === ball && !result.atEnd && result.key.toLowerCase() === key.toLowerCase()
    const named = (key: string) =>
      askable.filter((result) => isOf(key)(result) || isOf(`total${key}`)(result))
    if (stem === 'velocity' && form === 'polar')
      return [named(`speed${side}`)[0], named(`direction${side}`)[0]]
    const results = stem ? [...named(stem + side), ...named(stem)] : []
    return results.filter(({ axis }) => !axis || form !== 'polar')
  }

  function group(name: ReactNode, mass: number, lines: readonly Line[], ball?: string) {
    const cell = (text: string, result: string | undefined, side: 'Before' | 'After') => (
      <Askable
        text={sides.includes(side === 'Before' ? 'before' : 'after') ? text : '?'}
        results={resultsIn(ball, result, side)}
      />
    )
    const head = (
      <th scope="rowgroup" {...(stacked ? { colSpan: 3 } : { rowSpan: lines.length })}>
        <div className="one-line">{name}</div> <small>{massOf(mass)}</small>
      </th>
    )
    return (
      <>
        {stacked && <tr>{head}</tr>}
        {lines.map(([quantity, before, after, result], row) => (
          <tr key={quantity}>
            {!stacked && row === 0 && head}
            <th scope="row">{quantity}</th>
            <td>{before && cell(before, result, 'Before')}</td>
            <td>{cell(after, result, 'After')}</td>
          </tr>
        ))}
      </>
    )
  }

  return (
    <>
      {askable.length > 0 && <p>Choose a number, to ask students for it.</p>}
      <table className="explain-table" aria-label="Before and after" data-stacked={stacked}>
        <thead>
          <tr>
            <td colSpan={stacked ? 1 : 2} />
            <th scope="col">before{PARTS[form]}</th>
            <th scope="col">after{PARTS[form]}</th>
          </tr>
        </thead>
        {listed.map((ball) => (
          <tbody key={ball.index}>
            {group(
              <span title={experiment.balls[ball.index].name}>
                <Dot color={ballColor(experiment, ball.index)} />
                {experiment.balls[ball.index].name}
              </span>,
              ball.mass,
              [
                vectors('v', ball.velocity, speeds, 'velocity'),
                ...(ball.turning ? turningLines(ball.turning) : []),
                momentum(ball.momentum),
                change(ball.momentumChange),
                kinetic(ball.kinetic),
                ...(isAlone ? energyChange : [])
              ],
              experiment.balls[ball.index].name
            )}
          </tbody>
        ))}
        {!isAlone && <tbody className="explain-total">{group('Total', total.mass, totalLines)}</tbody>}
      </table>
      {balls.length > MOST_LISTED && (
        <p>
          These are {MOST_LISTED} of its {formatCount(balls.length)} balls. The totals, and Copy table, take
          in them all.
        </p>
      )}
    </>
  )
}
