import { useEffect, useRef } from 'react'
import { formatCount } from '../../../experiment/wording'
import type { LogPage } from '../../../experiment/recording/log/logPage'
import type { Vector } from '../../../physics/vector'
import { columnFormat } from '../../numbers/columnFormat'
import { useDigits, useResults, useRunExperiment, useWorkspace, useWriteTime } from '../../ui/useWorkspace'
import { describeEntry } from './describeEntry'

export function LogTable({ page: { entries }, live }: { page: LogPage; live: boolean }) {
  const digits = useDigits()
  const { run } = useWorkspace()
  const experiment = useRunExperiment()
  const writeTime = useWriteTime()
  const noise = useResults((state) => state.noise)
  const current = useResults((state) => state.collision?.number)
  const box = useRef<HTMLDivElement>(null)
  const last = entries.at(-1)?.number

  useEffect(() => void box.current!.scrollTo(0, live ? box.current!.scrollHeight : 0), [last, live])
  useEffect(
    () => void box.current!.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [current]
  )

  const motions = entries.flatMap(({ before, after }) => [before, after])
  const energies = motions.map(({ kinetic }) => kinetic)
  const impulses = entries.map(({ impulse }) => impulse)
  const momenta = [...motions.map((each) => each.momentum), ...entries.map((each) => each.fixedImpulse)]
  const energy = columnFormat(digits, energies, noise.energy, 'J')
  const impulse = columnFormat(digits, impulses, 0, 'kg·m/s')
  const momentum = columnFormat(digits, momenta.flat(), noise.momentum, 'kg·m/s')
  const { track } = experiment.physics
  const parts = (vector: Vector) =>
    (track ? [vector[0]] : digits.units.turned(vector)).map(momentum.format).join(', ')

  return (
    <div className="results-table log-table" ref={box}>
      <table aria-label="Collisions">
        <thead>
          <tr>
            <td colSpan={3} />
            <th>Impulse</th>
            <th colSpan={2}>Total kinetic energy ({energy.unit})</th>
            <th colSpan={3}>
              Total momentum{track ? '' : ' x, y'} ({momentum.unit})
            </th>
          </tr>
          <tr>
            <th>No.</th>
            <th>Time</th>
            <th className="who">Who</th>
            <th>({impulse.unit})</th>
            <th>before</th>
            <th>after</th>
            <th>before</th>
            <th>after</th>
            <th>given to walls</th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry, row) => (
            <tr
              key={row}
              aria-current={entry.number === current || undefined}
              onClick={() => run.goToCollision(entry.number)}
            >
              <td>
                <button aria-label={`Go to collision ${entry.number}`}>{formatCount(entry.number)}</button>
              </td>
              <td
                title={entry.exact ? undefined : 'Resolved at the edge of a time step, not at its exact time'}
              >
                {!entry.exact && '≈ '}
                {writeTime(entry.time)}
              </td>
              <td className="who">{describeEntry(entry, experiment)}</td>
              <td>{impulse.format(entry.impulse)}</td>
              <td>{energy.format(entry.before.kinetic)}</td>
              <td>{energy.format(entry.after.kinetic)}</td>
              <td>{parts(entry.before.momentum)}</td>
              <td>{parts(entry.after.momentum)}</td>
              <td>{parts(entry.fixedImpulse)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
