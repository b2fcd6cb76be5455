import { useMemo, type ReactNode } from 'react'
import { useStore } from 'zustand'
import { magnitude, type Vector } from '../../../physics/vector'
import type { VectorForm } from '../../state/preferences'
import { ballColor } from '../../ui/ballColor'
import { Dot } from '../../ui/Dot'
import { formatNumber, formatShort } from '../../ui/formatNumber'
import { formatResult } from '../../ui/formatResult'
import { themeStore } from '../../ui/theme'
import type { Subject } from './solve'
import { MOST_LISTED } from './steps/writer'
import { partsOf, tabulate, type Change } from './tabulate'

interface Props {
  subject: Subject
  form: VectorForm | 'track'
  concealed: boolean
}

type Line = readonly [quantity: string, before: ReactNode, after: ReactNode]

const PARTS = { components: ' (x, y)', polar: ' (size, angle)', track: '' }

export function CollisionTable({ subject, form, concealed }: Props) {
  useStore(themeStore)
  const { experiment } = subject
  const { balls, total, scales } = useMemo(() => tabulate(subject), [subject])

  function vector(value: Vector, scale: number): ReactNode {
    const [first, second] = partsOf(value, scale, form)
    const start = formatResult(first!, scale)
    if (second === undefined) return start
    const end = form === 'polar' ? `${formatNumber(second, { scale: 180 })}°` : formatResult(second, scale)
    return `${start}, ${end}`
  }
  const vectors = (name: string, { before, after }: Change<Vector>, scale: number): Line => [
    name,
    vector(before, scale),
    vector(after, scale)
  ]
  const energy = (value: number) => formatResult(value, scales.energy)
  const kinetic = ({ before, after }: Change<number>): Line => ['KE (J)', energy(before), energy(after)]
  const momentum = (value: Change<Vector>) => vectors('p (kg·m/s)', value, scales.momentum)
  const change = (value: Vector): Line => ['Δp (kg·m/s)', '', vector(value, scales.momentum)]

  // Whether these two lines appear would give the result away.
  const gain = total.kinetic.after - total.kinetic.before
  const totalLines = [
    momentum(total.momentum),
    ...(!concealed && magnitude(total.momentumChange) > 1e-10 * scales.momentum
      ? [change(total.momentumChange)]
      : []),
    kinetic(total.kinetic),
    ...(!concealed && Math.abs(gain) > 1e-10 * scales.energy ? [['ΔKE (J)', '', energy(gain)] as const] : [])
  ]

  const group = (name: ReactNode, mass: number, lines: readonly Line[]) =>
    lines.map(([quantity, before, after], row) => (
      <tr key={quantity}>
        {row === 0 && (
          <th scope="rowgroup" rowSpan={lines.length}>
            <div>{name}</div>
            <small>{formatShort(mass, 4)} kg</small>
          </th>
        )}
        <th scope="row">{quantity}</th>
        <td>{before}</td>
        <td>{concealed ? '?' : after}</td>
      </tr>
    ))

  return (
    <>
      <table className="explain-table" aria-label="Before and after">
        <thead>
          <tr>
            <td colSpan={2} />
            <th scope="col">before{PARTS[form]}</th>
            <th scope="col">after{PARTS[form]}</th>
          </tr>
        </thead>
        {balls.slice(0, MOST_LISTED).map((ball) => (
          <tbody key={ball.index}>
            {group(
              <span title={experiment.balls[ball.index].name}>
                <Dot color={ballColor(experiment, ball.index)} />
                {experiment.balls[ball.index].name}
              </span>,
              ball.mass,
              [
                vectors('v (m/s)', ball.velocity, scales.speed),
                momentum(ball.momentum),
                change(ball.momentumChange),
                kinetic(ball.kinetic)
              ]
            )}
          </tbody>
        ))}
        <tbody className="explain-total">{group('Total', total.mass, totalLines)}</tbody>
      </table>
      {balls.length > MOST_LISTED && (
        <p>
          These are the first {MOST_LISTED} of its {balls.length.toLocaleString('en')} balls. The totals, and
          Copy table, take in them all.
        </p>
      )}
    </>
  )
}
